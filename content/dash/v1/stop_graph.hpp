// The graph of every place where the cube can stop, in a maze with no trail. It gives par and tells
// whether the cube can be trapped. One object is reused for many mazes, to keep its memory.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/dash/slide.hpp"

namespace perennial::dash::v1 {

class StopGraph {
public:
    explicit StopGraph(Kind kind) : kind_(kind) {}

    void rebuild(const Maze& maze);

    // Zero if the maze cannot be won.
    [[nodiscard]] int par() const { return finish_ < 0 ? 0 : stops_[finish_].slides; }
    // How many of par's slides it takes to reach the goal.
    [[nodiscard]] int slides_out() const { return slides_out_; }
    [[nodiscard]] int stops() const { return static_cast<int>(stops_.size()); }
    // Stops from which the maze cannot be won.
    [[nodiscard]] int count_traps() const;
    // The cells that one shortest route enters.
    [[nodiscard]] std::vector<Cell> route() const;

private:
    static constexpr int none = -1;

    struct Stop {
        Cell at;
        Leg leg = Leg::out;
        int slides = 0;
        int previous = none;
        Slide arrival{};
        std::array<int, directions.size()> next{none, none, none, none};
    };

    Kind kind_;
    std::vector<Stop> stops_;
    std::vector<int> stop_at_;  // For each leg and cell.
    int finish_ = none;
    int slides_out_ = 0;
};

// Rebuilds the graph, and returns a penalty for a race's traps and for too few stops off its route,
// of which `decoys` are wanted for each slide. Empty if the maze's par is not `par`.
std::optional<int> race_penalty(StopGraph& graph, const Maze& maze, int par, int decoys);

}  // namespace perennial::dash::v1
