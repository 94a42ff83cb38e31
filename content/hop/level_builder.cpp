#include "content/hop/level_builder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "engine/core/errors.hpp"

namespace perennial::hop {
namespace {

[[noreturn]] void refuse_thing(std::string_view thing, Hex place, std::string_view complaint) {
    throw BadInput(fmt::format("the {} at [{}, {}] {}", thing, place.q, place.r, complaint));
}

std::vector<Hex> checked_outline(std::vector<Hex> cells) {
    if (cells.empty()) throw BadInput("the level has no cells");
    std::ranges::sort(cells);
    if (const auto twice = std::ranges::adjacent_find(cells); twice != cells.end()) {
        refuse_thing("cell", *twice, "is listed twice");
    }
    const auto [west, east] = std::ranges::minmax(cells, {}, &Hex::q);
    if (east.q - west.q >= max_span || cells.back().r - cells.front().r >= max_span) {
        throw BadInput(
            fmt::format("the board is more than the limit of {} cells across", max_span));
    }
    return cells;
}

}  // namespace

LevelBuilder::LevelBuilder(std::vector<Hex> cells)
    : level_{Board(checked_outline(std::move(cells)))} {}

void LevelBuilder::add_ground(Hex place, Ground ground) {
    switch (ground) {
        case Ground::rock: add_rock(place); break;
        case Ground::ice: add_ice(place); break;
        case Ground::pad: add_pad(place); break;
        case Ground::grass: break;
    }
}

void LevelBuilder::add_well(const std::array<Hex, 2>& ends) {
    if (ends[0] == ends[1]) refuse_thing("well", ends[0], "is its own twin");
    level_.board.add_well({bare_cell(ends[0], "well"), bare_cell(ends[1], "well")});
}

void LevelBuilder::add_platform(const std::array<Hex, 3>& seats) {
    Platform platform{};
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        platform[seat] = bare_cell(seats[seat], "platform");
        if (distance(seats[seat], seats[(seat + 1) % seats.size()]) != 1) {
            refuse_thing("platform", seats[0], "needs three cells that touch each other");
        }
    }
    level_.board.add_platform(platform);
}

void LevelBuilder::add_creature(Hex place, Creature creature) {
    const Cell cell = cell_for(place, "creature");
    if (level_.board.rocks.has(cell)) refuse_thing("creature", place, "stands on a rock");
    if (level_.start.creatures.has(cell))
        refuse_thing("creature", place, "shares its cell with another");
    level_.start.put(cell, creature);
}

void LevelBuilder::add_cherry(Hex place) {
    const Cell cell = cell_for(place, "cherry");
    if (level_.board.rocks.has(cell)) refuse_thing("cherry", place, "lies on a rock");
    if (level_.board.platform_cells.has(cell)) refuse_thing("cherry", place, "lies on a platform");
    if (level_.start.cherries.has(cell)) refuse_thing("cherry", place, "is listed twice");
    level_.start.cherries.add(cell);
}

Level LevelBuilder::finish() const {
    if (level_.start.creatures.empty()) throw BadInput("the level has no creatures");
    return level_;
}

Cell LevelBuilder::cell_for(Hex place, std::string_view thing) const {
    const Cell cell = level_.board.cell_at(place);
    if (cell == nowhere) refuse_thing(thing, place, "is not on the board");
    return cell;
}

Cell LevelBuilder::bare_cell(Hex place, std::string_view thing) const {
    const Cell cell = cell_for(place, thing);
    if (!level_.board.grass().has(cell)) {
        refuse_thing(thing, place, "shares its cell with a rock, ice, pad, well or platform");
    }
    return cell;
}

}  // namespace perennial::hop
