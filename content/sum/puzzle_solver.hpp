// Solves a puzzle as an exact cover: first the sets of tiles that match each target, then a choice
// of one set a target that leaves no tile over.
#pragma once

#include <vector>

#include "content/sum/puzzle.hpp"
#include "engine/search/budget.hpp"

namespace perennial::sum {

// The most that a search keeps, which bounds its memory.
inline constexpr int most_matches = 100'000;

struct Match {
    Move move;  // One of the ways to trace these tiles.
    TileSet tiles;
};

struct Matches {
    std::vector<Match> found{};  // Each pair of target and tiles once.
    bool is_complete = true;     // Or else a limit was reached.
};

Matches find_matches(const Puzzle& puzzle, const Position& left, const Budget& budget);

// True only if that is certain within the budget.
bool has_no_match(const Puzzle& puzzle, const Position& left, const Budget& budget);

struct Cover {
    Verdict verdict = Verdict::impossible;
    std::vector<Move> moves{};  // In the order of the targets.
    // Another way to assign sets of tiles to the targets was found.
    bool has_second_solution = false;
};

Cover find_cover(const Puzzle& puzzle, const Position& left, const Matches& matches,
                 const Budget& budget);

// The difficulty of a puzzle with this many matching chains.
int band_of(int chains);

}  // namespace perennial::sum
