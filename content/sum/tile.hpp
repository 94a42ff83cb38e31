// The tiles, and the board that they lie on.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/grid.hpp"
#include "engine/core/random.hpp"

namespace perennial::sum {

inline constexpr int max_side = 8;
inline constexpr int max_addend = 7;
inline constexpr int min_factor = 2;
inline constexpr int max_factor = 3;

// Wide enough for the longest chain of multipliers.
using Value = std::int64_t;

enum class Sign : std::uint8_t { plus, minus, times };

struct Tile {
    Sign sign = Sign::plus;
    int number = 0;  // 0 only on a generator's unfinished board.

    [[nodiscard]] constexpr bool is_blank() const { return number == 0; }
    [[nodiscard]] constexpr bool may_start() const { return sign != Sign::times; }

    [[nodiscard]] constexpr bool is_legal() const {
        return sign == Sign::times ? number >= min_factor && number <= max_factor
                                   : number >= 1 && number <= max_addend;
    }

    [[nodiscard]] constexpr Value applied_to(Value value) const {
        if (sign == Sign::times) return value * number;
        return sign == Sign::plus ? value + number : value - number;
    }

    bool operator==(const Tile&) const = default;
};

using Board = Grid<Tile>;

// "+3", "-2" or "x2".
std::string to_text(Tile tile);

// Also reads what people type: "3", "×2", "*2", "− 2". Empty for anything but a legal tile.
std::optional<Tile> parse_tile(std::string_view text);

Tile random_tile(Sign sign, Rng& rng);

}  // namespace perennial::sum
