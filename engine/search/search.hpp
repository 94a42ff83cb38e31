// Breadth-first and best-first search over any state.
#pragma once

#include <algorithm>
#include <compare>
#include <concepts>
#include <queue>
#include <vector>

#include "engine/search/budget.hpp"
#include "engine/search/flat_table.hpp"

namespace perennial {

// `expand(state, visit)` calls `visit(move, next_state)` for each move.
template <typename P>
concept SearchProblem = TableKey<typename P::State> &&
                        requires(const P& problem, const typename P::State& state,
                                 void (*visit)(const typename P::Move&, const typename P::State&)) {
                            { problem.is_goal(state) } -> std::same_as<bool>;
                            problem.expand(state, visit);
                        };

template <typename Move>
struct Path {
    Verdict verdict = Verdict::impossible;
    std::vector<Move> moves{};
};

// Every state met so far, each with the move that first reached it.
template <SearchProblem P>
class SearchTree {
public:
    using State = typename P::State;
    using Move = typename P::Move;

    explicit SearchTree(const State& root) { nodes_.place(root, {}); }

    [[nodiscard]] int size() const { return nodes_.size(); }
    [[nodiscard]] const State& state(int node) const { return nodes_[node].key; }

    // Adds the node's unseen successors at the end.
    void expand(const P& problem, int node) {
        const State from = state(node);  // A copy, since the table may move as it grows.
        problem.expand(
            from, [&](const Move& move, const State& next) { nodes_.place(next, {node, move}); });
    }

    [[nodiscard]] Path<Move> path_to(int node) const {
        Path<Move> path{Verdict::solved};
        for (; node != 0; node = nodes_[node].value.parent) {
            path.moves.push_back(nodes_[node].value.move);
        }
        std::ranges::reverse(path.moves);
        return path;
    }

private:
    struct Link {
        int parent = 0;
        Move move{};
    };

    FlatTable<State, Link> nodes_;
};

// Finds a path with the fewest moves.
template <SearchProblem P>
Path<typename P::Move> breadth_first(const P& problem, const typename P::State& start,
                                     const Budget& budget) {
    SearchTree<P> tree(start);
    for (int node = 0; node < tree.size(); ++node) {
        if (problem.is_goal(tree.state(node))) return tree.path_to(node);
        if (!budget.allows(tree.size())) return {Verdict::out_of_budget};
        tree.expand(problem, node);
    }
    return {Verdict::impossible};
}

// Finds some path, always going on from the state with the lowest `estimate(state)`, and among
// equals from the one met first.
template <SearchProblem P, std::invocable<const typename P::State&> Estimate>
Path<typename P::Move> best_first(const P& problem, const typename P::State& start,
                                  const Estimate& estimate, const Budget& budget) {
    struct Waiting {
        int estimate;
        int node;
        std::strong_ordering operator<=>(const Waiting&) const = default;
    };
    SearchTree<P> tree(start);
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier;
    frontier.push({estimate(start), 0});
    while (!frontier.empty()) {
        const int node = frontier.top().node;
        frontier.pop();
        if (problem.is_goal(tree.state(node))) return tree.path_to(node);
        if (!budget.allows(tree.size())) return {Verdict::out_of_budget};
        int child = tree.size();
        tree.expand(problem, node);
        for (; child < tree.size(); ++child) frontier.push({estimate(tree.state(child)), child});
    }
    return {Verdict::impossible};
}

}  // namespace perennial
