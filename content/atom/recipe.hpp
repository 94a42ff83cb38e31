// The numbers that waves are drawn from.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/rules/parameter_table.hpp"

namespace perennial::atom {

inline constexpr std::string_view endless_variant = "endless";

// Fewer could be won without steering, by squares that happen to lie in the way.
inline constexpr int least_squares = 5;
inline constexpr int most_squares = 40;

struct Recipe {
    std::uint32_t seed = 0;
    int squares = least_squares;
    int rung = 0;    // Of the first wave. It picks the band of ratings: see pattern.hpp.
    int climb = 0;   // Rungs gained with each wave.
    int margin = 0;  // Units between the proven route and a hit.
    int traps = 0;   // A percentage of the waves.
    int sting = 1;   // Hits that a trap should land.

    [[nodiscard]] int band_of(int wave) const;
    // A trap is a wave that must hit a player who steers straight. They are spread evenly, and the
    // first N waves hold at least `traps` percent of N.
    [[nodiscard]] bool is_trap(int wave) const;

    bool operator==(const Recipe&) const = default;
};

// The names and ranges of those numbers. Each edition gives them its own presets.
const ParameterTable<Recipe, 6>& recipe_fields();

}  // namespace perennial::atom
