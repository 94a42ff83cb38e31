#include "content/hop/level.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/hash.hpp"

namespace perennial::hop {

Board::Board(std::vector<Hex> outline) : places(std::move(outline)) {
    std::ranges::sort(places);
    for (auto& row : next_) row.fill(nowhere);
    for (int index = 0; index < std::ssize(places); ++index) {
        cells.add(static_cast<Cell>(index));
        for (const HexDirection direction : hex_directions) {
            next_[index][static_cast<int>(direction)] = cell_at(places[index] + offset(direction));
        }
    }
}

void Board::add_well(Well well) {
    std::ranges::sort(well);
    wells.insert(std::ranges::lower_bound(wells, well), well);
    for (const Cell cell : well) well_cells.add(cell);
}

void Board::add_platform(Platform platform) {
    std::ranges::rotate(platform, std::ranges::min_element(platform));
    platforms.insert(std::ranges::lower_bound(platforms, platform), platform);
    for (const Cell cell : platform) platform_cells.add(cell);
}

Cell Board::cell_at(Hex place) const {
    const auto match = std::ranges::lower_bound(places, place);
    if (match == places.end() || *match != place) return nowhere;
    return static_cast<Cell>(match - places.begin());
}

Ground Board::ground_of(Cell cell) const {
    if (rocks.has(cell)) return Ground::rock;
    if (ice.has(cell)) return Ground::ice;
    return pads.has(cell) ? Ground::pad : Ground::grass;
}

Cell Board::twin_of(Cell well) const {
    for (const auto& [one, other] : wells) {
        if (well == one) return other;
        if (well == other) return one;
    }
    return nowhere;
}

CellSet Board::neighbours_of(Cell cell) const {
    CellSet neighbours;
    for (const Cell neighbour : next_[cell]) neighbours.add(neighbour);
    return neighbours;
}

Creature State::creature_at(Cell cell) const {
    if (greens.has(cell)) return {Kind::green, frozen.has(cell)};
    return {leapers.has(cell) ? Kind::leaper : Kind::blue, frozen.has(cell)};
}

void State::put(Cell cell, Creature creature) {
    remove(cell);
    creatures.add(cell);
    if (creature.kind == Kind::green) greens.add(cell);
    if (creature.kind == Kind::leaper) leapers.add(cell);
    if (creature.frozen) frozen.add(cell);
}

void State::remove(Cell cell) {
    for (CellSet* set : {&creatures, &greens, &leapers, &frozen}) set->remove(cell);
}

std::uint64_t State::hash() const {
    return scramble(creatures.bits() + greens.bits() * 0x9E3779B97F4A7C15ULL +
                    leapers.bits() * 0xC2B2AE3D27D4EB4FULL + frozen.bits() * 0x165667B19E3779F9ULL +
                    sunk.bits() * 0xD6E8FEB86659FD93ULL + cherries.bits() * 0xFF51AFD7ED558CCDULL);
}

}  // namespace perennial::hop
