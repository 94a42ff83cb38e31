// An endless run: one seed, from which each level's own code follows.
#pragma once

#include <cstdint>

#include "engine/play/code.hpp"
#include "engine/play/status.hpp"

namespace perennial {

// Rungs 1 to 10 are the difficulties. The top one mixes the hardest four.
inline constexpr int top_rung = max_difficulty + 1;
inline constexpr int easiest_in_mix = 7;
inline constexpr int wins_to_climb = 3;
inline constexpr int skips_to_fall = 2;

struct Run {
    const Mode* mode = nullptr;
    int variant_index = 0;
    int version = 1;  // Of the present level, so that an update does not swap it in mid-play.
    std::uint32_t seed = 0;
    int level = 1;
    int rung = min_difficulty;
    int wins = 0;  // On this rung.
    int skips = 0;
    bool held = false;  // The player keeps it on this rung.
    Carry carry = 0;

    static Run begin(const Mode& mode, int variant_index, std::uint32_t seed);

    [[nodiscard]] Code code() const;
    [[nodiscard]] Run after_win(Carry carried_out) const;
    [[nodiscard]] Run after_skip() const;
    // The run that takes this one's place when it ends.
    [[nodiscard]] Run afresh(std::uint32_t new_seed) const;
    [[nodiscard]] Run on_rung(int new_rung) const;

    bool operator==(const Run&) const = default;
};

}  // namespace perennial
