// A* search, for moves that differ in cost or states whose distance from the goal can be bounded.
// A generator budgets by the states that it visits, so their order must not change.
#pragma once

#include <algorithm>
#include <compare>
#include <optional>
#include <queue>
#include <vector>

#include "engine/search/search.hpp"

namespace perennial {

// How a state was reached most cheaply so far.
template <typename Move>
struct CostedLink {
    int parent = 0;
    int spent = 0;
    std::optional<int> bound = std::nullopt;
    Move move{};
};

// Finds the cheapest path. `expand(state, visit)` calls `visit(move, next_state, cost, bound)` for
// each move, where `bound()` is never more than the cost from there on, or is empty if no goal can
// be reached. It is asked once for each state, so it may be slow.
template <typename Problem>
Path<typename Problem::Move> cheapest_first(Problem& problem, const typename Problem::State& start,
                                            const Budget& budget) {
    using State = typename Problem::State;
    using Move = typename Problem::Move;
    using Link = CostedLink<Move>;
    // Among equals, the nearest to the goal goes first, and then the latest.
    struct Waiting {
        int total;
        int bound;
        int earliness;
        std::strong_ordering operator<=>(const Waiting&) const = default;
    };

    FlatTable<State, Link> nodes;
    nodes.place(start, {.bound = 0});
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier;
    frontier.push({0, 0, 0});
    while (!frontier.empty()) {
        const Waiting first = frontier.top();
        frontier.pop();
        const int node = -first.earliness;
        const int spent = nodes[node].value.spent;
        if (first.total != spent + first.bound) continue;  // It has since been reached for less.
        const State from = nodes[node].key;  // A copy, since the table may move as it grows.
        if (problem.is_goal(from)) {
            Path<Move> path{Verdict::solved};
            for (int at = node; at != 0; at = nodes[at].value.parent)
                path.moves.push_back(nodes[at].value.move);
            std::ranges::reverse(path.moves);
            return path;
        }
        if (!budget.allows(nodes.size())) return {Verdict::out_of_budget};
        problem.expand(from, [&](const Move& move, const State& next, int cost, const auto& bound) {
            const auto [index, is_new] = nodes.place(next, {});
            Link& link = nodes[index].value;
            if (!is_new && link.spent <= spent + cost) return;
            link = {node, spent + cost, is_new ? bound() : link.bound, move};
            if (link.bound) frontier.push({link.spent + *link.bound, *link.bound, -index});
        });
    }
    return {Verdict::impossible};
}

}  // namespace perennial
