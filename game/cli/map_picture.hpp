// The one thing that `map` needs from the graphical half of the program, as in window.hpp.
#pragma once

#include <string>

#include "content/maps/map.hpp"

namespace perennial {

// The bytes of a PNG of the whole map, with a whole number of pixels to each tile.
std::string png_of(const maps::Map& map);

}  // namespace perennial
