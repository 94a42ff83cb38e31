// A Crates level: walls, goals, and where the crates and their keeper stand.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/grid.hpp"
#include "engine/search/budget.hpp"

namespace perennial::crates {

inline constexpr int max_side = 64;
inline constexpr int max_crates = 500;
inline constexpr Cell nowhere{-1, -1};

// Floor and goals lie within the walls, so never on the grid's edge. The keeper cannot get to the
// last two, which some authors decorate.
enum class Tile : std::uint8_t { wall, floor, goal, outside, outside_goal };

constexpr bool is_inside(Tile tile) {
    return tile == Tile::floor || tile == Tile::goal;
}

constexpr bool is_goal(Tile tile) {
    return tile == Tile::goal || tile == Tile::outside_goal;
}

struct Placement {
    std::vector<Cell> crates{};  // Each keeps its index as it moves.
    Cell keeper = nowhere;

    bool operator==(const Placement&) const = default;
};

// While it is being generated, it may lack goals, crates and keeper.
struct Yard {
    Grid<Tile> tiles;
    Placement start{};
};

// A box line: one crate pushed some way in one direction.
struct Line {
    Cell from;
    Direction direction = Direction::up;
    int pushes = 1;
};

// The way with the fewest pushes, if a search found it.
struct PushSolution {
    Verdict verdict = Verdict::out_of_budget;
    std::vector<Line> lines{};

    [[nodiscard]] int pushes() const;
};

struct Level {
    Yard yard;
    PushSolution best{};
};

// Tells floor and goals that the keeper can get to from those that are outside.
void mark_outside(Yard& yard);

// A cell on the grid's edge that is not outside, if the walls leave one; otherwise `nowhere`.
Cell leak_in(const Yard& yard);

// The part of this size that begins at `first`. What lies beyond the old grid is outside.
Yard reframed(const Yard& yard, Cell first, Cell size);

// Without rows and columns at the edges that hold nothing.
Yard cropped(const Yard& yard);

// Cropped, and with only those walls that touch the floor.
Yard with_thin_walls(Yard yard);

int crates_home(const Grid<Tile>& tiles, const Placement& placement);

}  // namespace perennial::crates
