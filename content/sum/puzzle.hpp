// The `puzzle` variant's level and state.
#pragma once

#include <bitset>
#include <vector>

#include "content/sum/move.hpp"
#include "content/sum/target.hpp"

namespace perennial::sum {

// To an editor, target i is at [i, lantern_row].
inline constexpr int lantern_row = -1;

struct Puzzle {
    Board board;
    std::vector<Target> targets{};

    [[nodiscard]] int target_count() const { return static_cast<int>(targets.size()); }

    [[nodiscard]] int tiles_asked_for() const {
        int tiles = 0;
        for (const Target& target : targets) tiles += target.length;
        return tiles;
    }
};

// What remains to be done.
struct Position {
    TileSet tiles;
    std::bitset<max_targets> targets;

    static Position opening(const Puzzle& puzzle) {
        return {TileSet::all_of(puzzle.board), (std::uint64_t{1} << puzzle.targets.size()) - 1};
    }

    [[nodiscard]] Position after(int target, TileSet taken) const {
        return {tiles.without(taken), std::bitset(targets).reset(target)};
    }

    [[nodiscard]] bool is_cleared() const { return tiles.empty() && targets.none(); }

    // `max_targets` when none is left.
    [[nodiscard]] int first_target() const {
        return std::countr_zero(static_cast<std::uint32_t>(targets.to_ullong()));
    }

    [[nodiscard]] std::uint64_t hash() const {
        return Hasher().add(tiles.bits(), targets.to_ullong()).value();
    }

    bool operator==(const Position&) const = default;
};

struct PuzzleState {
    Position left;
    bool is_in_order = true;  // Each target so far was the first one left.
    bool is_stuck = false;
};

}  // namespace perennial::sum
