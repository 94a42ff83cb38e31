#include "content/catalog.hpp"

#include <vector>

#include "content/hop/mode.hpp"
#include "content/orbit/mode.hpp"

namespace perennial {

Catalog catalog() {
    static const std::vector<Mode> modes{
        hop::mode(),
        orbit::mode(),
    };
    return modes;
}

}  // namespace perennial
