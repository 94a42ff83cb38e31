// A level of Glean from a small picture.
#pragma once

#include <string_view>
#include <vector>

#include "content/glean/level.hpp"

namespace perennial::glean {

// The picture lies in the top left corner of solid concrete.
inline Level drawn_level(const std::vector<std::string_view>& rows) {
    Field field(field_width, field_height, Tile::concrete);
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            field[{x, y}] = static_cast<Tile>(std::string_view(".#XHZ-$@EC").find(rows[y][x]));
    }
    return level_of(field);
}

}  // namespace perennial::glean
