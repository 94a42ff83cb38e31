// Measures how far a maze is from what its recipe asks.
#pragma once

#include <vector>

#include "content/dash/v1/stop_graph.hpp"
#include "content/dash/v2/maze_search.hpp"
#include "content/dash/v2/recipe.hpp"

namespace perennial::dash::v2 {

struct Evaluation {
    int cost = 0;  // Zero if the maze meets the recipe.
    Cell goal = nowhere;
    // The rest is left out if the cost is above the limit.
    std::vector<Slide> route{};
    std::vector<Cell> pieces{};
    std::vector<Cell> idle_pieces{};
};

class Evaluator {
public:
    explicit Evaluator(const Recipe& recipe);

    // A maze with no goal is evaluated by the best cell for one. On the way to the recipe's own
    // par, only the route and its pieces count. It stops as soon as the cost is above the limit.
    Evaluation evaluate(const Maze& maze, int par, int limit);

    // Slides played so far, roughly.
    [[nodiscard]] int work() const { return search_.work() + work_; }

private:
    [[nodiscard]] int route_cost(const Maze& maze, Cell goal, const Arrival& arrival,
                                 int par) const;
    [[nodiscard]] Evaluation by_best_goal(const Maze& maze, int par) const;
    int round_trip_cost(const Maze& maze);
    bool has_plain_arrows(Maze maze, const Evaluation& found);

    const Recipe* recipe_;
    MazeSearch search_;
    v1::StopGraph graph_;
    int work_ = 0;
};

}  // namespace perennial::dash::v2
