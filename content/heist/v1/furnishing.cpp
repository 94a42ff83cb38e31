#include "content/heist/v1/furnishing.hpp"

#include <algorithm>
#include <cstdlib>

#include "content/heist/fairness.hpp"

namespace perennial::heist::v1 {
namespace {

// From a node to the deposit, with a full load.
constexpr int nearest_node_ticks = 3 * ticks_per_second;
constexpr int furthest_node_ticks = 8 * ticks_per_second;

void add_pair(std::vector<Cell>& cells, Cell cell) {
    cells.insert(cells.end(), {cell, mirrored(cell)});
}

}  // namespace

Furnisher::Furnisher(Level& level, Routes& routes, Rng& rng) : level_(&level), routes_(&routes) {
    const auto is_air = [&](Cell cell) { return level.terrain[cell] == Tile::air; };
    for (const auto& [cell, ledge] : routes.stands()) {
        const Cell below = cell + Direction::down;
        if (ledge == 0 && cell.x < arena_size.x / 2 - 2 && is_air(cell) &&
            is_air(cell + Direction::up) && level.terrain[below] != Tile::ladder &&
            !is_air(below + Direction::left) && !is_air(below + Direction::right))
            places_.push_back(cell);
    }
    rng.shuffle(places_);
}

int Furnisher::room_round(Cell cell) const {
    int least = arena_size.x;
    for (const Cell other : level_->furnished_cells())
        least = std::min(least, distance(cell, other));
    return least;
}

// In a forge the first pair stays dry for good, and the second for two minutes. Each pair lies as
// far from the others as a few draws can put it.
bool Furnisher::add_nodes(int pairs) {
    constexpr int draws = 6;
    constexpr int least_room = 5;
    const auto rises = static_cast<int>(level_->lava.size());
    for (int pair = 0; pair < pairs; ++pair) {
        const int lava_row = level_->lava_row(pair < 2 ? std::max(rises - 2 * pair, 0) : 0);
        std::vector<Cell> drawn;
        for (const Cell cell : places_) {
            const auto is_in_band = [&](Cell node) {
                const int ticks = routes_->ticks_between(node, level_->deposit, true);
                return ticks >= nearest_node_ticks && ticks <= furthest_node_ticks;
            };
            if (std::ssize(drawn) < draws && cell.y < lava_row && is_in_band(cell) &&
                is_in_band(mirrored(cell)) && room_round(cell) >= least_room)
                drawn.push_back(cell);
        }
        if (drawn.empty()) return false;
        add_pair(level_->nodes,
                 std::ranges::max(drawn, {}, [&](Cell cell) { return room_round(cell); }));
    }
    return std::ranges::all_of(level_->nodes, [&](Cell node) {
        return routes_->ticks_between(level_->deposit, node, true) <= 2 * furthest_node_ticks;
    });
}

// Two places, well apart, whose round trips are as good as equal.
bool Furnisher::add_starts() {
    std::vector<std::pair<Cell, int>> seen;
    for (const Cell cell : places_) {
        if (room_round(cell) < 4) continue;
        const int ticks = round_trip_from(cell, *level_, *routes_);
        for (const auto& [other, other_ticks] : seen) {
            if (distance(cell, other) < 8 || 100 * std::abs(ticks - other_ticks) > 3 * ticks)
                continue;
            add_pair(level_->starts, other);
            add_pair(level_->starts, cell);
            return true;
        }
        seen.emplace_back(cell, ticks);
    }
    return false;
}

// On level floor that the most nodes' quickest ways cross, near the deposit but not at its door.
void Furnisher::add_vines(int pairs) {
    Grid<int> traffic(arena_size.x, arena_size.y);
    for (const Cell node : level_->nodes) {
        const int from = routes_->number_of({node}).value_or(0);
        const std::span<const Routes::Step> steps = routes_->way(from, level_->deposit, false);
        for (const Routes::Edge* edge = steps[from].edge; edge != nullptr;
             edge = steps[edge->to].edge) {
            const Routes::Edge* const next = steps[edge->to].edge;
            const auto is_step = [&](const Routes::Edge* each) {
                return each != nullptr && each->link.move.kind == platforming::Move::Kind::walk &&
                       routes_->stands()[each->from].cell.y == each->link.to.cell.y;
            };
            if (is_step(edge) && is_step(next))
                traffic[edge->link.to.cell] += 1000 - steps[edge->to].ticks;
        }
    }
    for (int pair = 0; pair < pairs; ++pair) {
        const auto worth = [&](Cell cell) { return room_round(cell) >= 4 ? traffic[cell] : 0; };
        const auto best = std::ranges::max_element(places_, {}, worth);
        if (best != places_.end() && worth(*best) > 0) add_pair(level_->vines, *best);
    }
}

void Furnisher::add_crates(int pairs) {
    const auto rises = static_cast<int>(level_->lava.size());
    for (const Cell cell : places_) {
        const int lava_row = level_->lava_row(level_->crates.empty() ? rises : 0);
        if (std::ssize(level_->crates) < 2 * pairs && cell.y < lava_row && room_round(cell) >= 4)
            add_pair(level_->crates, cell);
    }
}

}  // namespace perennial::heist::v1
