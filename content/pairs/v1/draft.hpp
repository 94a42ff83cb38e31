// A board in the making, and the items on it that a generator may move.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "content/pairs/board.hpp"
#include "engine/core/random.hpp"

namespace perennial::pairs::v1 {

struct BoardItem {
    enum class Kind : std::uint8_t { stump, mud, gate, stone, fruit };

    Kind kind = Kind::stump;
    Piece fruit = Piece::none;
    Cell at{};
    Direction direction = Direction::up;  // Of a gate.
};

// Whether the open cells are all connected.
bool is_in_one_piece(const Grid<Ground>& ground);

// Walls grow in from the rim, often symmetrically, and leave the floor in one piece.
Grid<Ground> raise_walls(int width, int height, int walls, Rng& rng);

class Draft {
public:
    explicit Draft(Grid<Ground> walls) : walls_(std::move(walls)) {}

    // Both put the item at random where it can lie. False, with no change, if they find nowhere.
    bool add(BoardItem item, Rng& rng);
    bool move(int index, Rng& rng);
    // Pairs of different kinds, drawn at random. False if a fruit finds no room.
    bool add_pairs(int count, Rng& rng);
    void remove(int index) { items_.erase(items_.begin() + index); }

    [[nodiscard]] const std::vector<BoardItem>& items() const { return items_; }
    [[nodiscard]] Board board(std::optional<int> left_out = std::nullopt) const;

private:
    [[nodiscard]] bool fits(const BoardItem& item, const Board& rest) const;

    Grid<Ground> walls_;
    std::vector<BoardItem> items_;
};

}  // namespace perennial::pairs::v1
