// The fewest slides from any position.
#pragma once

#include "content/dash/slide.hpp"
#include "engine/search/search.hpp"

namespace perennial::dash {

Path<Direction> shortest_route(const Maze& maze, Kind kind, const Position& from,
                               const Budget& budget);

// 0 where no route is found.
int par_of(const Maze& maze, Kind kind);

}  // namespace perennial::dash
