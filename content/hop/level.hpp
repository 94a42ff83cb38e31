// A Hop level: the board, which never changes, and the state that play starts from.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "content/hop/cells.hpp"
#include "engine/core/hex.hpp"

namespace perennial::hop {

enum class Kind : std::uint8_t { blue, green, leaper };

inline constexpr std::array<std::string_view, 3> kind_names{"blue", "green", "leaper"};

struct Creature {
    Kind kind = Kind::blue;
    bool frozen = false;
};

// The values are packed into codes. A well or a platform stands on `grass`.
enum class Ground : std::uint8_t { grass, rock, ice, pad };

using Well = std::array<Cell, 2>;
using Platform = std::array<Cell, 3>;  // What is on one cell moves to the next.

struct Board {
    // Numbers the places in reading order. They must be distinct, and at most max_cells.
    explicit Board(std::vector<Hex> outline = {});

    std::vector<Hex> places;
    CellSet cells;
    CellSet rocks;
    CellSet ice;
    CellSet pads;
    CellSet well_cells;
    CellSet platform_cells;
    std::vector<Well> wells;
    std::vector<Platform> platforms;

    // Both keep their list in one order, so that equal boards are written alike.
    void add_well(Well well);
    void add_platform(Platform platform);

    [[nodiscard]] Cell cell_at(Hex place) const;
    [[nodiscard]] Ground ground_of(Cell cell) const;
    [[nodiscard]] Cell twin_of(Cell well) const;
    [[nodiscard]] CellSet neighbours_of(Cell cell) const;
    [[nodiscard]] CellSet grass() const {
        return cells - rocks - ice - pads - well_cells - platform_cells;
    }

    // Returns `nowhere` past the edge, and also when given `nowhere`.
    [[nodiscard]] Cell next(Cell cell, HexDirection direction) const {
        return next_[cell][static_cast<int>(direction)];
    }

private:
    std::array<std::array<Cell, hex_directions.size()>, max_cells + 1> next_{};
};

struct State {
    CellSet creatures;
    CellSet greens;
    CellSet leapers;
    CellSet frozen;
    CellSet sunk;
    CellSet cherries;  // Those not yet taken.

    [[nodiscard]] Creature creature_at(Cell cell) const;
    void put(Cell cell, Creature creature);
    void remove(Cell cell);

    // Exchanges whoever stands on two cells; either may be empty.
    void exchange(Cell one, Cell other) {
        creatures.exchange(one, other);
        greens.exchange(one, other);
        leapers.exchange(one, other);
        frozen.exchange(one, other);
    }

    // For search tables only: it is never stored, so it may change.
    [[nodiscard]] std::uint64_t hash() const;

    bool operator==(const State&) const = default;
};

struct Level {
    Board board;
    State start{};
};

}  // namespace perennial::hop
