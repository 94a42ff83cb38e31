// The one mechanic: the cube slides until something stops it.
#pragma once

#include <array>
#include <cstdint>

#include "content/dash/maze.hpp"
#include "engine/core/hash.hpp"

namespace perennial::dash {

// A set of cells, by their index in the maze.
class Trail {
public:
    void add(int cell) { words_[cell / word_bits] |= bit(cell); }
    [[nodiscard]] bool has(int cell) const { return (words_[cell / word_bits] & bit(cell)) != 0; }

    void hash_into(Hasher& hasher) const {
        for (int index = 0; index < std::ssize(words_); ++index) {
            if (words_[index] != 0) hasher.add(index, words_[index]);
        }
    }

    bool operator==(const Trail&) const = default;

private:
    static constexpr int word_bits = 64;
    static constexpr std::uint64_t bit(int cell) { return std::uint64_t{1} << (cell % word_bits); }

    std::array<std::uint64_t, max_cells / word_bits> words_{};
};

// Which end the cube is making for.
enum class Leg : std::uint8_t { out, back, done };

struct Position {
    Cell at;
    Leg leg = Leg::out;
    Trail trail{};  // Empty but in `trail`.

    [[nodiscard]] std::uint64_t hash() const {
        Hasher hasher;
        trail.hash_into(hasher.add(at.x, at.y, leg));
        return hasher.value();
    }

    bool operator==(const Position&) const = default;
};

enum class Stopper : std::uint8_t { wall, trail, goal, home, arrow, pad };

struct Slide {
    Cell from;
    Cell to;
    Direction direction = Direction::up;
    Cell gate_in = nowhere;  // Where it passes through the gates, if it does.
    Cell gate_out = nowhere;
    // Not next to `direction`: GCC would write the two apart and read them as one, which stalls.
    Stopper stopper = Stopper::wall;

    [[nodiscard]] bool warps() const { return gate_in != nowhere; }
    [[nodiscard]] bool is_legal() const { return from != to; }

    // Each cell that the cube enters, in order.
    template <typename Visit>
    void for_each_cell(const Visit& visit) const {
        Cell cell = from;
        if (warps()) {
            while (cell != gate_in) visit(cell = cell + direction);
            visit(cell = gate_out);
        }
        while (cell != to) visit(cell = cell + direction);
    }
};

inline Position first_position(const Maze& maze, Kind kind) {
    Position position{maze.start};
    if (kind == Kind::trail) position.trail.add(maze.tiles.index_of(maze.start));
    return position;
}

inline Slide slide(const Maze& maze, const Position& position, Direction direction) {
    const bool is_out = position.leg == Leg::out;
    const Cell end = is_out ? maze.goal : maze.start;
    const Cell step = offset(direction);
    Cell gate_in = nowhere;
    Cell gate_out = nowhere;
    const auto ending = [&](Cell at, Stopper stopper) {
        return Slide{position.at, at, direction, gate_in, gate_out, stopper};
    };
    for (Cell at = position.at;;) {
        const Cell next = at + step;
        if (maze.is_wall(next)) return ending(at, Stopper::wall);
        if (position.trail.has(maze.tiles.index_of(next))) return ending(at, Stopper::trail);
        if (next == end) return ending(next, is_out ? Stopper::goal : Stopper::home);
        const Tile tile = maze.tiles[next];
        if (tile == Tile::floor || tile == arrow_towards(direction)) {
            at = next;
            continue;
        }
        if (tile == Tile::pad) return ending(next, Stopper::pad);
        if (tile != Tile::gate) return ending(at, Stopper::arrow);
        // The gates take the cube once in a slide, or it could go round for ever.
        if (gate_in != nowhere) return ending(at, Stopper::wall);
        gate_in = next;
        at = gate_out = maze.twin_of(next);
    }
}

constexpr Leg leg_after(Kind kind, const Slide& made, Leg leg) {
    if (made.stopper == Stopper::goal) return kind == Kind::round_trip ? Leg::back : Leg::done;
    return made.stopper == Stopper::home ? Leg::done : leg;
}

inline void follow(const Maze& maze, Kind kind, const Slide& made, Position& position) {
    position.at = made.to;
    position.leg = leg_after(kind, made, position.leg);
    if (kind != Kind::trail) return;
    made.for_each_cell([&](Cell cell) { position.trail.add(maze.tiles.index_of(cell)); });
}

// Calls `visit(slide, next_position)` for each legal slide.
template <typename Visit>
void for_each_slide(const Maze& maze, Kind kind, const Position& position, const Visit& visit) {
    if (position.leg == Leg::done) return;
    for (const Direction direction : directions) {
        const Slide made = slide(maze, position, direction);
        if (!made.is_legal()) continue;
        Position next = position;
        follow(maze, kind, made, next);
        visit(made, next);
    }
}

}  // namespace perennial::dash
