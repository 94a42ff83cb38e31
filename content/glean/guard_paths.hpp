// Which way a guard goes: along a shortest path to the hero on the undug map.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "content/glean/level.hpp"

namespace perennial::glean {

// Keeps the distances to each goal, since a search asks about it again and again.
class GuardPaths {
public:
    explicit GuardPaths(const Level& level) : level_(&level) {}

    // Of equal ways the first of left, right, up and down. Empty if there is no path.
    std::optional<Direction> way(Cell from, Cell goal, bool shows_hidden);

private:
    // A breadth-first search back from one goal, which goes only as far as it is asked to.
    struct Search {
        explicit Search(int goal);

        void reach(int cell, const Entries& entries);
        // A Direction, or `no_step`.
        std::int8_t way_from(int cell, const Entries& entries);

        std::array<std::int16_t, field_cells> steps;
        std::array<std::int16_t, field_cells> met;
        std::array<std::int8_t, field_cells> ways;  // Those that have been asked for.
        int count = 1;                              // Of those met,
        int done = 0;                               // and of those whose neighbours are.
    };

    const Level* level_;
    std::vector<Search> known_;
    // By map and goal, the place in `known_` plus one.
    std::array<std::array<std::int16_t, field_cells>, 2> places_{};
};

}  // namespace perennial::glean
