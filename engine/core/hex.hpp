// Axial coordinates on a grid of pointy-topped hexagons: q grows east and r south-east.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace perennial {

struct Hex {
    int q = 0;
    int r = 0;

    constexpr Hex operator+(Hex other) const { return {q + other.q, r + other.r}; }
    constexpr Hex operator-(Hex other) const { return {q - other.q, r - other.r}; }
    constexpr bool operator==(const Hex&) const = default;

    // Reading order: by row, then along it.
    constexpr std::strong_ordering operator<=>(const Hex& other) const {
        return r != other.r ? r <=> other.r : q <=> other.q;
    }

    // The horizontal position, in half cells.
    [[nodiscard]] constexpr int column() const { return 2 * q + r; }
};

// Anticlockwise from east.
enum class HexDirection : std::uint8_t { e, ne, nw, w, sw, se };

inline constexpr std::array hex_directions{HexDirection::e, HexDirection::ne, HexDirection::nw,
                                           HexDirection::w, HexDirection::sw, HexDirection::se};

constexpr Hex offset(HexDirection direction) {
    constexpr std::array<Hex, 6> offsets{{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}};
    return offsets[static_cast<int>(direction)];
}

constexpr std::string_view name_of(HexDirection direction) {
    constexpr std::array<std::string_view, 6> names{"E", "NE", "NW", "W", "SW", "SE"};
    return names[static_cast<int>(direction)];
}

// Turns anticlockwise by a number of sixths, which must not be negative.
constexpr HexDirection turned(HexDirection direction, int sixths) {
    return hex_directions[(static_cast<int>(direction) + sixths) % 6];
}

constexpr HexDirection opposite(HexDirection direction) {
    return turned(direction, 3);
}

constexpr int distance(Hex from, Hex to) {
    const Hex gap = to - from;
    return std::max({gap.q, -gap.q, gap.r, -gap.r, gap.q + gap.r, -gap.q - gap.r});
}

}  // namespace perennial
