// Finds the fewest pushes, and sees when there is no way at all.
// It is frozen, pruning and order of search included: `grown` keeps only what it solves within a
// budget. A search that prunes more must be a new objective.
#pragma once

#include <cstdint>
#include <vector>

#include "content/crates/yard.hpp"

namespace perennial::crates {

inline constexpr int max_crates_solved = 100;

enum class Objective : std::uint8_t {
    pushes,
    pushes_then_lines,  // Of the ways with the fewest pushes, one with the fewest lines. Slower.
    // The same in far fewer positions, since its bound counts the turns that each crate must make.
    // It finds no way of over 240 pushes.
    pushes_then_lines_bounded,
};

// A position on a large board or with many crates counts as several against the budget.
PushSolution search(const Grid<Tile>& tiles, const Placement& from, Objective objective,
                    const Budget& budget);

// The fewest pushes, and in as few lines as can be if that takes little more work.
PushSolution best_solution(const Grid<Tile>& tiles, const Placement& from, const Budget& budget);

// Crates that a quick test shows can never reach a goal: no pushes lead there from their cell, or
// walls and other crates block them.
std::vector<Cell> stuck_crates(const Grid<Tile>& tiles, const Placement& now);

}  // namespace perennial::crates
