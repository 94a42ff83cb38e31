#include "content/pairs/tray.hpp"

#include <algorithm>

namespace perennial::pairs {

Tray::Tray(const Board& board) {
    for (const Cell cell : board.ground.cells()) {
        is_mud_[Position::index_of(cell)] = board.ground[cell] == Ground::mud;
        for (const Direction direction : directions) {
            const bool can_pass =
                board.is_open(cell + direction) &&
                std::ranges::count(board.gates, Gate{cell, direction}.reversed()) == 0;
            next_[static_cast<int>(direction)][Position::index_of(cell)] =
                can_pass ? static_cast<std::uint8_t>(Position::index_of(cell + direction))
                         : blocked;
        }
    }
}

int Tray::slide(const Position& position, int from, Direction direction) const {
    const auto& next = next_[static_cast<int>(direction)];
    const bool sticks_in_mud = position.pieces[from] != Piece::stone;
    int at = from;
    while (next[at] != blocked && position.pieces[next[at]] == Piece::none &&
           !(sticks_in_mud && is_mud_[at])) {
        at = next[at];
    }
    return at;
}

bool Tray::tilt(Position& position, Direction direction, Events<Event> events) const {
    const bool goes_forwards = direction == Direction::right || direction == Direction::down;
    std::array<std::array<Cell, 2>, fruit_kinds> places{};
    std::array<int, fruit_kinds> seen{};
    bool has_moved = false;
    // The foremost go first, so that each finds those ahead of it already at rest.
    for (int turn = 0; turn < max_cells; ++turn) {
        const int from = goes_forwards ? max_cells - 1 - turn : turn;
        const Piece piece = position.pieces[from];
        if (piece == Piece::none) continue;
        const int to = slide(position, from, direction);
        const bool spoils = is_fruit(piece) && is_mud_[to];
        if (is_fruit(piece) && !spoils) {
            const int kind = static_cast<int>(piece) - static_cast<int>(Piece::apple);
            places[kind][seen[kind]++] = Position::cell_at(to);
        }
        if (to == from) continue;
        has_moved = true;
        position.pieces[from] = Piece::none;
        position.pieces[to] = spoils ? Piece::spoilt : piece;
        events.emit({spoils ? Event::Kind::spoil : Event::Kind::slide, piece,
                     Position::cell_at(from), Position::cell_at(to)});
    }
    for (int kind = 0; kind < fruit_kinds; ++kind) {
        const auto [one, other] = places[kind];
        if (seen[kind] < 2 || distance(one, other) != 1) continue;
        position[one] = position[other] = Piece::none;
        events.emit({Event::Kind::meet, fruit_of(kind), one, other});
    }
    return has_moved;
}

}  // namespace perennial::pairs
