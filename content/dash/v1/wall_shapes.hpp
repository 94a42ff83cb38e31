// The shapes of a maze's walls: its outline, and a measure of how ragged they are.
#pragma once

#include "content/dash/maze.hpp"
#include "engine/core/random.hpp"

namespace perennial::dash::v1 {

// Floor of this size, with a wall all round it.
Maze walled_floor(int width, int height);
// Any cell within that wall.
Cell draw_inner_cell(const Maze& maze, Rng& rng);

// A hall with notches in its corners and sides, which mirror each other or turn about the middle.
Maze draw_outline(int width, int height, Rng& rng);

// A penalty for lone blocks, walls that touch only at a corner, jagged edges, one-cell dead ends
// and wide empty floor.
int raggedness(const Maze& maze);
// The part of it that can depend on the cells between these corners.
int raggedness_near(const Maze& maze, Cell one, Cell other);

// Walls up the floor that is cut off from the start and the gates, and returns how many cells that
// was.
int fill_pockets(Maze& maze);

}  // namespace perennial::dash::v1
