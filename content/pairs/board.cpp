#include "content/pairs/board.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace perennial::pairs {
namespace {

char fruit_letter(Piece fruit) {
    return static_cast<char>('A' + static_cast<int>(fruit) - static_cast<int>(Piece::apple));
}

std::string fault_in_pieces(const Board& board) {
    for (int kind = 0; kind < fruit_kinds; ++kind) {
        const int count = board.start.count(fruit_of(kind));
        if (count != 0 && count != 2)
            return fmt::format("has {} of fruit {}, but a pair is two", count,
                               fruit_letter(fruit_of(kind)));
    }
    for (const Cell cell : board.ground.cells()) {
        const Piece piece = board.start[cell];
        if (piece != Piece::none && board.ground[cell] != Ground::cloth)
            return fmt::format("has a piece off the cloth at [{}, {}]", cell.x, cell.y);
        for (const Cell next : {cell + Direction::right, cell + Direction::down}) {
            if (is_fruit(piece) && board.ground.contains(next) && board.start[next] == piece)
                return fmt::format("has both of fruit {} side by side already",
                                   fruit_letter(piece));
        }
    }
    return board.start.fruit() == 0 ? "has no fruit, A to E" : "";
}

}  // namespace

int Position::count(Piece piece) const {
    return static_cast<int>(std::ranges::count(pieces, piece));
}

int Position::fruit() const {
    return static_cast<int>(std::ranges::count_if(pieces, is_fruit));
}

std::uint64_t Position::hash() const {
    constexpr int half = max_cells / 2;
    std::uint64_t upper = 0;
    std::uint64_t lower = 0;
    for (int index = 0; index < half; ++index) {
        upper = 8 * upper + static_cast<int>(pieces[index]);
        lower = 8 * lower + static_cast<int>(pieces[half + index]);
    }
    return Hasher().add(upper, lower).value();
}

std::string fault_in(const Board& board) {
    for (const Gate& gate : board.gates) {
        if (!board.is_open(gate.at) || !board.is_open(gate.at + gate.direction)) {
            return fmt::format("has a gate at [{}, {}] that does not join two open cells",
                               gate.at.x, gate.at.y);
        }
        if (std::ranges::count(board.gates, gate) +
                std::ranges::count(board.gates, gate.reversed()) >
            1)
            return fmt::format("has two gates on one edge, at [{}, {}]", gate.at.x, gate.at.y);
    }
    return fault_in_pieces(board);
}

}  // namespace perennial::pairs
