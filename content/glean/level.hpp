// A level of Glean: a field of tiles, with the hero, the guards and the gold on it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/grid.hpp"

namespace perennial::glean {

inline constexpr int field_width = 28;
inline constexpr int field_height = 20;
inline constexpr int field_cells = field_width * field_height;
inline constexpr int most_gold = 48;
inline constexpr int most_guards = 6;

// The last four are air with something in it at the start.
enum class Tile : std::uint8_t {
    air,
    brick,
    concrete,
    ladder,
    hidden_ladder,
    bar,
    gold,
    hero,
    guard,
    carrier
};

using Field = Grid<Tile>;

constexpr bool is_solid(Tile tile) {
    return tile == Tile::brick || tile == Tile::concrete;
}

constexpr bool is_in_field(Cell cell) {
    return cell.x >= 0 && cell.x < field_width && cell.y >= 0 && cell.y < field_height;
}
constexpr int index_of(Cell cell) {
    return cell.y * field_width + cell.x;
}
constexpr Cell cell_at(int index) {
    return {index % field_width, index / field_width};
}

constexpr std::uint8_t bit_of(Direction way) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(way));
}

// By cell, a bit for each direction in which a body can enter it, with nothing dug.
using Entries = std::array<std::uint8_t, field_cells>;

struct Level {
    Field field;
    // These three repeat what the field says, in reading order.
    Cell hero{};
    std::vector<Cell> guards{};
    std::vector<Cell> gold{};
    std::array<Entries, 2> entries{};  // Before the hidden ladders appear, and after.
    int par = 0;                       // The beats of the solver's win; 0 if it found none.
};

// With no par. Throws BadInput unless it has one hero, some gold, and not too much of anything.
Level level_of(Field field);

// The field with nothing dug and nobody on it. Beyond its edges lies concrete.
struct Terrain {
    // By Tile, what is left of it: before the hidden ladders appear, and after. The rest are air.
    static constexpr std::array<std::array<Tile, 10>, 2> bare_tiles{
        {{Tile::air, Tile::brick, Tile::concrete, Tile::ladder, Tile::air, Tile::bar},
         {Tile::air, Tile::brick, Tile::concrete, Tile::ladder, Tile::ladder, Tile::bar}}};

    const Field* field;
    bool shows_hidden = false;

    // Air, brick, concrete, ladder or bar.
    [[nodiscard]] Tile at(Cell cell) const {
        if (!is_in_field(cell)) return Tile::concrete;
        const Tile tile = field->values()[index_of(cell)];
        return bare_tiles[shows_hidden ? 1 : 0][static_cast<int>(tile)];
    }

    [[nodiscard]] bool holds(Cell cell) const {
        const Tile here = at(cell);
        const Tile below = at(cell + Direction::down);
        return here == Tile::ladder || here == Tile::bar || below == Tile::ladder ||
               is_solid(below);
    }

    // By a step or by falling.
    [[nodiscard]] bool leads(Cell from, Direction way) const {
        if (is_solid(at(from + way))) return false;
        if (way == Direction::up) return at(from) == Tile::ladder;
        return way == Direction::down || holds(from);
    }
};

// A stage of the generator.
struct Snapshot {
    Field field;
    Grid<int> groups{};          // Each cell's group, or `unreached`. May be empty.
    std::vector<int> fitness{};  // The best of each generation so far.
    std::vector<Cell> trail{};   // Where the hero went.
};

}  // namespace perennial::glean
