// The box that a level's contents fill.
#pragma once

#include "content/orbit/level.hpp"

namespace perennial::orbit {

struct Extent {
    Vector least;
    Vector most;

    [[nodiscard]] Vector size() const { return most - least; }
    [[nodiscard]] Vector centre() const { return (least + most) * 0.5F; }
};

// The level must have a body.
Extent extent_of(const Level& level);

}  // namespace perennial::orbit
