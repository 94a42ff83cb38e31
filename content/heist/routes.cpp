#include "content/heist/routes.hpp"

#include <algorithm>
#include <cstdlib>

#include "content/heist/state.hpp"

namespace perennial::heist {
namespace {

using platforming::Move;

constexpr int ticks_against_lava = 1500;
// Any move but a step along a floor begins from rest.
constexpr int stopping_ticks = 4;

int ticks_along(Stand from, const Link& link, int top_speed) {
    const bool is_step = link.move.kind == Move::Kind::walk && link.to.cell.y == from.cell.y &&
                         std::abs(link.move.columns) == 1;
    const bool is_climb =
        link.move.kind == Move::Kind::climb_up || link.move.kind == Move::Kind::climb_down;
    return is_step ? (tile_units + top_speed / 2) / top_speed
                   : link.ticks + (is_climb ? 0 : stopping_ticks);
}

}  // namespace

Routes::Routes(const Level& level)
    : level_(&level),
      stands_(platforming::stands_in(level.terrain)),
      numbers_(arena_size.x, arena_size.y, {none, none, none}),
      searches_(2 * stands_.size() * (level.lava.size() + 1)) {
    for (int number = 0; number < std::ssize(stands_); ++number)
        numbers_[stands_[number].cell][stands_[number].ledge + 1] = number;
}

std::optional<int> Routes::number_of(Stand stand) const {
    const int number = numbers_[stand.cell][stand.ledge + 1];
    return number == none ? std::nullopt : std::optional(number);
}

// Not inlined into a tick, which seldom needs it.
[[gnu::noinline]] Routes::Graph Routes::linked(bool is_laden) const {
    const int top_speed = is_laden ? laden_speed : platforming::run_speed;
    platforming::LinkGraph links(level_->terrain, {top_speed, arena_size.y});
    Graph graph;
    for (int from = 0; from < std::ssize(stands_); ++from) {
        const Stand stand = stands_[from];
        for (const Link& link : links.from(stand)) {
            const std::optional<int> to = number_of(link.to);
            // A ladder may be caught below the rung at which the move ends.
            const int dip = link.move.kind == Move::Kind::jump_to_ladder ? 1 : 0;
            if (to)
                graph.edges.push_back({from, *to, ticks_along(stand, link, top_speed),
                                       std::max(stand.cell.y, link.to.cell.y + dip), link});
        }
    }
    std::ranges::stable_sort(graph.edges, {}, &Edge::to);
    for (int number = 0; number <= std::ssize(stands_); ++number)
        graph.first_edge.push_back(static_cast<int>(
            std::ranges::lower_bound(graph.edges, number, {}, &Edge::to) - graph.edges.begin()));
    return graph;
}

std::span<const Routes::Edge> Routes::edges_to(int number, bool is_laden) {
    Graph& graph = graphs_[is_laden ? 1 : 0];
    if (graph.first_edge.empty()) graph = linked(is_laden);
    return {graph.edges.begin() + graph.first_edge[number],
            graph.edges.begin() + graph.first_edge[number + 1]};
}

void Routes::Search::reach(int number, Step step) {
    steps[number] = step;
    frontier.push((static_cast<std::uint64_t>(step.ticks) << 32U) | static_cast<unsigned>(number));
}

std::span<const Routes::Step> Routes::way(int from, Cell goal, bool is_laden, int rises,
                                          int limit) {
    Search& search = searches_[(2 * rises + int{is_laden}) * stands_.size() + numbers_[goal][1]];
    std::vector<Step>& steps = search.steps;
    if (steps.empty()) {
        steps.resize(stands_.size());
        search.reach(numbers_[goal][1], {0});
        if (goal == level_->deposit) search.reach(numbers_[goal + Direction::right][1], {0});
    }
    const int lava_row = level_->lava_row(rises);
    while (!search.frontier.empty()) {
        const auto ticks = static_cast<int>(search.frontier.top() >> 32U);
        const auto number = static_cast<int>(search.frontier.top() & 0xFFFF'FFFFU);
        if (ticks >= steps[from].ticks || ticks > limit) break;
        search.frontier.pop();
        if (ticks > steps[number].ticks) continue;
        for (const Edge& edge : edges_to(number, is_laden)) {
            const int total =
                ticks + edge.ticks +
                (edge.lowest_row >= lava_row ? ticks_against_lava + edge.ticks * 50 : 0);
            if (total < steps[edge.from].ticks) search.reach(edge.from, {total, &edge});
        }
    }
    return steps;
}

}  // namespace perennial::heist
