#include "content/pairs/v1/draft.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace perennial::pairs::v1 {
namespace {

constexpr int draws_a_place = 40;

Cell draw_cell(const Grid<Ground>& ground, Rng& rng) {
    return ground.cell_at(rng.below(ground.area()));
}

// A wall leans on the rim or on others, and leaves every row and column at least three cells.
bool can_be_wall(const Grid<Ground>& ground, Cell cell, int supports) {
    const auto is_solid = [&](Cell other) {
        return !ground.contains(other) || ground[other] == Ground::wall;
    };
    int in_row = 0;
    int in_column = 0;
    for (int index = 0; index < max_side; ++index) {
        in_row += is_solid({index, cell.y}) ? 0 : 1;
        in_column += is_solid({cell.x, index}) ? 0 : 1;
    }
    return !is_solid(cell) && in_row > 3 && in_column > 3 &&
           std::ranges::count_if(directions,
                                 [&](Direction side) { return is_solid(cell + side); }) >= supports;
}

}  // namespace

bool is_in_one_piece(const Grid<Ground>& ground) {
    const auto first = std::ranges::find_if(ground.values(), is_open);
    if (first == ground.values().end()) return false;
    const Cell start = ground.cell_at(static_cast<int>(first - ground.values().begin()));
    return std::ranges::count(steps_from(ground, start, is_open).values(), unreached) ==
           ground.area() - std::ranges::count_if(ground.values(), is_open);
}

Grid<Ground> raise_walls(int width, int height, int walls, Rng& rng) {
    // None, left and right, top and bottom, or a half turn.
    const int symmetry = rng.weighted(std::array{3, 3, 1, 3});
    Grid<Ground> ground(width, height);
    for (int draw = 0; draw < draws_a_place; ++draw) {
        const Cell cell = draw_cell(ground, rng);
        const Cell image{symmetry % 2 == 1 ? width - 1 - cell.x : cell.x,
                         symmetry / 2 == 1 ? height - 1 - cell.y : cell.y};
        // Mostly in corners, since many lone notches make a ragged tray.
        const int supports = rng.chance(15) ? 1 : 2;
        Grid<Ground> more = ground;
        if (!can_be_wall(more, cell, supports)) continue;
        more[cell] = Ground::wall;
        if (image != cell && !can_be_wall(more, image, 1)) continue;
        more[image] = Ground::wall;
        if (std::ranges::count(more.values(), Ground::wall) <= walls && is_in_one_piece(more))
            ground = more;
    }
    return ground;
}

bool Draft::add(BoardItem item, Rng& rng) {
    items_.push_back(item);
    if (move(static_cast<int>(items_.size()) - 1, rng)) return true;
    items_.pop_back();
    return false;
}

bool Draft::add_pairs(int count, Rng& rng) {
    std::array<int, fruit_kinds> kinds{};
    std::iota(kinds.begin(), kinds.end(), 0);
    rng.shuffle(kinds);
    bool has_room = true;
    for (int each = 0; each < 2 * count; ++each)
        has_room = add({BoardItem::Kind::fruit, fruit_of(kinds[each / 2])}, rng) && has_room;
    return has_room;
}

bool Draft::move(int index, Rng& rng) {
    const Board rest = board(index);
    BoardItem item = items_[index];
    for (int draw = 0; draw < draws_a_place; ++draw) {
        item.at = draw_cell(walls_, rng);
        if (item.kind == BoardItem::Kind::gate) item.direction = rng.pick(directions);
        if (!fits(item, rest)) continue;
        items_[index] = item;
        return true;
    }
    return false;
}

bool Draft::fits(const BoardItem& item, const Board& rest) const {
    if (item.kind == BoardItem::Kind::gate) {
        const Gate gate{item.at, item.direction};
        return rest.is_open(gate.at) && rest.is_open(gate.reversed().at) &&
               std::ranges::none_of(rest.gates, [&](const Gate& other) {
                   return other == gate || other == gate.reversed();
               });
    }
    if (rest.ground[item.at] != Ground::cloth || rest.start[item.at] != Piece::none) return false;
    if (item.kind == BoardItem::Kind::fruit) {
        return std::ranges::none_of(directions, [&](Direction side) {
            return walls_.contains(item.at + side) && rest.start[item.at + side] == item.fruit;
        });
    }
    if (item.kind != BoardItem::Kind::stump) return true;
    Grid<Ground> ground = rest.ground;
    ground[item.at] = Ground::stump;
    return is_in_one_piece(ground) && std::ranges::none_of(rest.gates, [&](const Gate& gate) {
               return gate.at == item.at || gate.reversed().at == item.at;
           });
}

Board Draft::board(std::optional<int> left_out) const {
    Board board{walls_};
    for (int index = 0; index < std::ssize(items_); ++index) {
        if (index == left_out) continue;
        switch (const BoardItem& item = items_[index]; item.kind) {
            case BoardItem::Kind::stump: board.ground[item.at] = Ground::stump; break;
            case BoardItem::Kind::mud: board.ground[item.at] = Ground::mud; break;
            case BoardItem::Kind::gate: board.gates.push_back({item.at, item.direction}); break;
            case BoardItem::Kind::stone: board.start[item.at] = Piece::stone; break;
            case BoardItem::Kind::fruit: board.start[item.at] = item.fruit; break;
        }
    }
    return board;
}

}  // namespace perennial::pairs::v1
