#include "content/dash/v2/evaluator.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <iterator>

namespace perennial::dash::v2 {
namespace {

constexpr int hopeless_cost = 10'000;
constexpr int cost_of_a_slide = 4;
constexpr int cost_of_an_unused_piece = 12;
constexpr int cost_of_plain_arrows = 2;
constexpr int most_traps_counted = 6;
constexpr int least_piece_distance = 2;
constexpr int least_gate_distance = 5;
// A round trip that is too long is a step on the way, so its length must be known.
constexpr int spare_round_trip_slides = 6;

// Side by side, two pieces would do the work of one.
bool is_near_another(const Maze& maze, Cell piece, const std::vector<Cell>& pieces) {
    return std::ranges::any_of(pieces, [&](Cell other) {
        const bool are_twins = maze.tiles[piece] == Tile::gate && maze.tiles[other] == Tile::gate;
        return other != piece &&
               distance(piece, other) < (are_twins ? least_gate_distance : least_piece_distance);
    });
}

}  // namespace

Evaluator::Evaluator(const Recipe& recipe)
    : recipe_(&recipe), search_(recipe.kind), graph_(recipe.kind) {}

int Evaluator::route_cost(const Maze& maze, Cell goal, const Arrival& arrival, int par) const {
    if (arrival.slides == Arrival::never) return hopeless_cost;
    const bool is_final = par == recipe_->par;
    const Uses wanted =
        search_.all_pieces() | (is_final && recipe_->needs_own_trail ? own_trail_use : 0);
    const int slides_off =
        is_final ? std::abs(par - arrival.slides) : std::max(0, par - arrival.slides);
    const int least_distance =
        recipe_->kind == Kind::trail ? 3 : (recipe_->width + recipe_->height) / 4;
    return cost_of_a_slide * slides_off +
           cost_of_an_unused_piece * std::popcount(wanted & ~arrival.needs) +
           std::max(0, recipe_->stride * par / 10 - arrival.travelled) +
           (is_final ? std::max(0, least_distance - distance(maze.start, goal)) : 0);
}

Evaluation Evaluator::by_best_goal(const Maze& maze, int par) const {
    if (maze.goal != nowhere)
        return {route_cost(maze, maze.goal, search_.finish(), par), maze.goal};
    Evaluation best{hopeless_cost, maze.start};
    for (int y = 1; y <= recipe_->height; ++y) {
        for (int x = 1; x <= recipe_->width; ++x) {
            const Cell cell{x, y};
            const Arrival& arrival = search_.at(cell);
            if (cost_of_a_slide * (par - arrival.slides) >= best.cost || !maze.is_bare(cell))
                continue;
            const int cost = route_cost(maze, cell, arrival, par);
            if (cost < best.cost) best = {cost, cell};
        }
    }
    return best;
}

int Evaluator::round_trip_cost(const Maze& maze) {
    graph_.rebuild(maze);
    const int shorter_leg = std::min(graph_.slides_out(), graph_.par() - graph_.slides_out());
    return std::min(graph_.count_traps(), most_traps_counted) +
           std::max(0, recipe_->par / 3 - shorter_leg);
}

// Whether par would be the same with floor in place of the arrows. Also true if the maze would then
// be too open to explore, which only a trail can be.
bool Evaluator::has_plain_arrows(Maze maze, const Evaluation& found) {
    for (const Cell cell : found.pieces) {
        if (is_arrow(maze.tiles[cell])) maze.tiles[cell] = Tile::floor;
    }
    maze.goal = found.goal;
    return !search_.explore(maze, recipe_->par) || search_.finish().slides == recipe_->par;
}

Evaluation Evaluator::evaluate(const Maze& maze, int par, int limit) {
    work_ += maze.tiles.area() / 8;
    const int spare = recipe_->kind == Kind::round_trip ? spare_round_trip_slides : 0;
    if (!search_.explore(maze, par + spare)) return {hopeless_cost};
    Evaluation found = by_best_goal(maze, par);
    const bool is_final = par == recipe_->par;
    found.cost +=
        std::max(0, recipe_->dead_ends * par / recipe_->par - search_.dead_ends() + 1) / 2;
    if (found.cost > limit) return found;
    if (is_final && recipe_->kind == Kind::round_trip) found.cost += round_trip_cost(maze);
    if (found.cost > limit) return found;

    const Arrival arrival = maze.goal == nowhere ? search_.at(found.goal) : search_.finish();
    found.route = search_.route_to(arrival);
    for (const Cell cell : maze.tiles.cells()) {
        if (is_piece(maze.tiles[cell])) found.pieces.push_back(cell);
    }
    for (const Cell cell : found.pieces) {
        const bool is_cramped = is_near_another(maze, cell, found.pieces);
        if (is_cramped) found.cost += cost_of_an_unused_piece / 2;
        if (is_cramped || (search_.use_of(cell) & arrival.needs) == 0)
            found.idle_pieces.push_back(cell);
    }
    const auto holds_arrow = [&](Cell cell) { return is_arrow(maze.tiles[cell]); };
    if (!is_final || std::ranges::none_of(found.pieces, holds_arrow)) return found;
    // This takes another search, so it waits until all else is right.
    if (found.cost > 0) {
        found.cost += cost_of_plain_arrows;
    } else if (has_plain_arrows(maze, found)) {
        found.cost = cost_of_plain_arrows;
        std::ranges::copy_if(found.pieces, std::back_inserter(found.idle_pieces), holds_arrow);
    }
    return found;
}

}  // namespace perennial::dash::v2
