// A Pairs level: the ground, its one-way edges, and the fruit and stones that slide on it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/grid.hpp"
#include "engine/core/hash.hpp"

namespace perennial::pairs {

inline constexpr int max_side = 6;
inline constexpr int max_cells = max_side * max_side;
inline constexpr int fruit_kinds = 5;

enum class Ground : std::uint8_t { cloth, wall, stump, mud };

enum class Piece : std::uint8_t { none, stone, apple, berry, lemon, pear, grapes, spoilt };

constexpr bool is_fruit(Piece piece) {
    return piece >= Piece::apple && piece < Piece::spoilt;
}

constexpr Piece fruit_of(int kind) {
    return static_cast<Piece>(static_cast<int>(Piece::apple) + kind);
}

constexpr bool is_open(Ground ground) {
    return ground == Ground::cloth || ground == Ground::mud;
}

// The edge between a cell and the next in this direction, which can be crossed only that way.
struct Gate {
    Cell at;
    Direction direction = Direction::up;

    bool operator==(const Gate&) const = default;
    [[nodiscard]] Gate reversed() const { return {at + direction, opposite(direction)}; }
};

// What is on each cell, numbered as on the largest board.
struct Position {
    std::array<Piece, max_cells> pieces{};

    static constexpr int index_of(Cell cell) { return cell.y * max_side + cell.x; }
    static constexpr Cell cell_at(int index) { return {index % max_side, index / max_side}; }

    Piece& operator[](Cell cell) { return pieces[index_of(cell)]; }
    Piece operator[](Cell cell) const { return pieces[index_of(cell)]; }
    bool operator==(const Position&) const = default;

    [[nodiscard]] int count(Piece piece) const;
    [[nodiscard]] int fruit() const;
    [[nodiscard]] std::uint64_t hash() const;
};

// While it is being generated, it may lack its fruit.
struct Board {
    Grid<Ground> ground;
    std::vector<Gate> gates{};
    Position start{};

    [[nodiscard]] bool is_open(Cell cell) const {
        return ground.contains(cell) && pairs::is_open(ground[cell]);
    }
};

// What keeps the board from being a level, such as "has 3 of fruit A…"; empty if nothing does.
std::string fault_in(const Board& board);

}  // namespace perennial::pairs
