// The fewest swipes, by breadth-first search.
#pragma once

#include <limits>

#include "content/pairs/tray.hpp"
#include "engine/search/search.hpp"

namespace perennial::pairs {

struct Route : Path<Direction> {
    int positions = 0;  // That the search met.
};

// A way of more than `most_swipes` counts as none.
Route shortest_route(const Tray& tray, const Position& from, const Budget& budget,
                     int most_swipes = std::numeric_limits<int>::max());

}  // namespace perennial::pairs
