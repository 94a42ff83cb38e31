// A level: its waves in order, and for an endless one the recipe for those that follow.
#pragma once

#include <optional>
#include <vector>

#include "content/atom/arena.hpp"
#include "content/atom/recipe.hpp"

namespace perennial::atom {

// What a square scores.
inline constexpr int square_points = 100;
inline constexpr int unhurt_points = 50;
inline constexpr int first_lap_points = 30;
inline constexpr int aim_points = 20;  // For meeting it on its ring, and fewer to either side.
inline constexpr int flawless_points =
    square_points + unhurt_points + first_lap_points + aim_points;

struct Level {
    int speed = least_speed;  // Degrees a second.
    std::vector<Wave> waves{};
    std::optional<Recipe> endless{};  // `waves` are then the first that it gives.

    [[nodiscard]] int squares() const { return static_cast<int>(waves.size()); }
    // The score that wins an endless level.
    [[nodiscard]] int target() const { return squares() * flawless_points; }
    [[nodiscard]] double mean_rating() const;
    [[nodiscard]] int peak_rating() const;
    [[nodiscard]] std::vector<Leg> legs() const;

    bool operator==(const Level&) const = default;
};

Level endless_level(int speed, const Recipe& recipe);

}  // namespace perennial::atom
