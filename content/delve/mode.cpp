#include "content/delve/mode.hpp"

#include "content/delve/rooms/rules.hpp"
#include "engine/play/adapter.hpp"

namespace perennial::delve {

Mode mode() {
    return {"delve", 4, {variant_of<Rules>("rooms", "Rooms grow as you explore")}};
}

}  // namespace perennial::delve
