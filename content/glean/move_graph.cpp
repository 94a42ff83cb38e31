#include "content/glean/move_graph.hpp"

namespace perennial::glean {
namespace {

// Places in Move::scripts. Each dig to the right follows its twin to the left.
constexpr int fall_script = 4;
constexpr int dig_script = 5;
constexpr int deep_dig_script = 7;

}  // namespace

// Not inlined into the searches, which mostly find a cell's moves known.
[[gnu::flatten, gnu::noinline]] void MoveGraph::add_moves(Cell cell, Moves& moves) const {
    moves.is_known = true;
    if (terrain_.holds(cell)) {
        for_each_direction([&](Direction way) {
            if (terrain_.leads(cell, way)) moves.add(cell + way, static_cast<int>(way));
        });
        add_digs(cell, -1, moves);
        add_digs(cell, 1, moves);
    } else {
        moves.add(cell + Direction::down, fall_script);
    }
}

// Gold and hidden ladders count as in the way for good, so a move never depends on what is taken.
void MoveGraph::add_digs(Cell from, int side, Moves& moves) const {
    const auto can_open = [&](Cell above) {
        if (terrain_.at(above + Direction::down) != Tile::brick) return false;
        const Tile tile = (*terrain_.field)[above];
        return tile == Tile::air || tile >= Tile::hero;
    };
    if (!can_open(from + Cell{side, 0})) return;
    const int twin = side > 0 ? 1 : 0;
    const Cell lower = from + Cell{side, 2};
    if (!is_solid(terrain_.at(lower))) return moves.add(from + Cell{side, 1}, dig_script + twin);
    const Cell behind = from - Cell{side, 0};
    if (terrain_.at(lower) == Tile::brick && can_open(from) &&
        is_solid(terrain_.at(from + Cell{0, 2})) && !is_solid(terrain_.at(behind)) &&
        terrain_.holds(behind))
        moves.add(lower, deep_dig_script + twin);
}

}  // namespace perennial::glean
