#include "content/sum/chain.hpp"

namespace perennial::sum {

TileSet TileSet::of(std::span<const Cell> cells) {
    TileSet set;
    for (const Cell cell : cells) set = set.with(cell);
    return set;
}

TileSet TileSet::all_of(const Board& board) {
    TileSet set;
    for (const Cell cell : board.cells()) set = set.with(cell);
    return set;
}

bool may_extend(const Board& board, TileSet open, std::span<const Cell> chain, Cell next) {
    if (!open.without(TileSet::of(chain)).has(next)) return false;
    if (chain.empty()) return board[next].may_start();
    return length_of(chain) < max_chain && distance(chain.back(), next) == 1;
}

bool is_chain(const Board& board, TileSet open, std::span<const Cell> chain) {
    for (int index = 0; index < length_of(chain); ++index) {
        if (!may_extend(board, open, chain.first(index), chain[index])) return false;
    }
    return length_of(chain) >= min_chain;
}

Value value_of(const Board& board, std::span<const Cell> chain) {
    Value value = 0;
    for (const Cell cell : chain) value = board[cell].applied_to(value);
    return value;
}

}  // namespace perennial::sum
