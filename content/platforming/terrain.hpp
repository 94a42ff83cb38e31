// The tiles that a running, jumping body moves among. Lengths are in units, and y grows downwards.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/grid.hpp"

namespace perennial::platforming {

inline constexpr int tile_units = 4096;

// Only rock blocks. A platform and the top of a ladder carry what comes from above.
enum class Tile : std::uint8_t { air, rock, ladder, platform, spikes, rope };

using Terrain = Grid<Tile>;

// The row or column that holds a coordinate.
constexpr int tile_of(int units) {
    return units >> 12;
}
static_assert(tile_of(tile_units) == 1 && tile_of(tile_units - 1) == 0);

constexpr int middle_of(int column) {
    return column * tile_units + tile_units / 2;
}
constexpr int bottom_of(int row) {
    return (row + 1) * tile_units;
}

// Beyond the edges lies rock.
inline Tile tile_at(const Terrain& terrain, Cell cell) {
    return terrain.contains(cell) ? terrain[cell] : Tile::rock;
}
inline bool is_rock(const Terrain& terrain, Cell cell) {
    return tile_at(terrain, cell) == Tile::rock;
}

// Whether something can stand on top of this tile.
inline bool is_floor(const Terrain& terrain, Cell cell) {
    const Tile tile = tile_at(terrain, cell);
    return tile == Tile::rock || tile == Tile::platform ||
           (tile == Tile::ladder && tile_at(terrain, cell + Direction::up) != Tile::ladder);
}

// Whether a body in this cell can hang from the corner on that side, -1 or 1.
inline bool has_ledge(const Terrain& terrain, Cell cell, int side) {
    return !is_rock(terrain, cell) && is_rock(terrain, cell + Cell{side, 0}) &&
           !is_rock(terrain, cell + Cell{side, -1}) && !is_rock(terrain, cell + Direction::up) &&
           !is_floor(terrain, cell + Direction::down);
}

// Its right and bottom edges lie just outside it.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Box standing_at(int x, int y, int width, int height) {
        return {x - width / 2, y - height, x + width / 2, y};
    }

    [[nodiscard]] constexpr Box moved(int x, int y) const {
        return {left + x, top + y, right + x, bottom + y};
    }
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
};

// These two take a box that is no larger than a tile.
inline bool hits_rock(const Terrain& terrain, const Box& box) {
    const Cell first{tile_of(box.left), tile_of(box.top)};
    const Cell last{tile_of(box.right - 1), tile_of(box.bottom - 1)};
    if (first.x < 0 || first.y < 0 || last.x >= terrain.width() || last.y >= terrain.height())
        return true;
    return terrain[first] == Tile::rock || terrain[last] == Tile::rock ||
           terrain[{first.x, last.y}] == Tile::rock || terrain[{last.x, first.y}] == Tile::rock;
}

// The height of the floor that it meets within this much of a fall, which may be none at all.
inline std::optional<int> floor_within(const Terrain& terrain, const Box& box, int fall) {
    const int row = tile_of(box.bottom + fall);
    if (row * tile_units < box.bottom) return std::nullopt;
    if (!is_floor(terrain, {tile_of(box.left), row}) &&
        !is_floor(terrain, {tile_of(box.right - 1), row}))
        return std::nullopt;
    return row * tile_units;
}

}  // namespace perennial::platforming
