#include "content/catalog.hpp"

#include <vector>

#include "content/atom/mode.hpp"
#include "content/delve/mode.hpp"
#include "content/hop/mode.hpp"
#include "content/orbit/mode.hpp"

namespace perennial {

Catalog catalog() {
    static const std::vector<Mode> modes{
        hop::mode(),
        delve::mode(),
        orbit::mode(),
        atom::mode(),
    };
    return modes;
}

}  // namespace perennial
