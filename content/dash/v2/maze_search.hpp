// Explores a maze, to learn the fewest slides to each cell and what all those ways have in common.
// One object is reused for many mazes, to keep its memory.
#pragma once

#include <cstdint>
#include <vector>

#include "content/dash/slide.hpp"

namespace perennial::dash::v2 {

// A bit for each piece, and one for stopping against the trail. The two gates share theirs.
using Uses = std::uint32_t;
inline constexpr Uses own_trail_use = 1;
inline constexpr Uses gates_use = 2;

struct Arrival {
    static constexpr int never = 1000;

    int slides = never;
    Uses needs = 0;     // What every way of that many slides uses.
    int travelled = 0;  // Cells, by the first such way that was found.
    int stop = 0;       // Where that way's last slide ends.
};

class MazeSearch {
public:
    explicit MazeSearch(Kind kind) : kind_(kind) {}

    // False if a trail has too many lines of play. The maze need not have a goal.
    bool explore(const Maze& maze, int most_slides);

    // For a maze with no goal: how it would be won with the goal here.
    [[nodiscard]] const Arrival& at(Cell cell) const { return arrivals_[cell]; }
    // For a maze with a goal: how it is won.
    [[nodiscard]] const Arrival& finish() const { return finish_; }
    [[nodiscard]] std::vector<Slide> route_to(const Arrival& arrival) const;

    [[nodiscard]] Uses use_of(Cell piece) const { return uses_[piece]; }
    [[nodiscard]] Uses all_pieces() const { return all_pieces_; }
    // Lines of play in `trail` that end, or that reach the limit.
    [[nodiscard]] int dead_ends() const { return dead_ends_; }
    // Slides played in all mazes so far.
    [[nodiscard]] int work() const { return work_; }

private:
    struct Stop {
        Slide slide;
        Leg leg = Leg::out;
        int previous = 0;
        Arrival arrival{};
    };

    void number_pieces();
    // Notes the cells that the slide passes, and adds the stop where it leaves the cube.
    const Stop& play(int from, const Slide& made);
    [[nodiscard]] std::size_t place_of(const Stop& stop) const;
    void explore_graph();
    void explore_lines(int from, const Position& position);

    Kind kind_;
    int most_slides_ = 0;
    const Maze* maze_ = nullptr;
    Grid<Uses> uses_;
    Uses all_pieces_ = 0;
    std::vector<Stop> stops_;
    std::vector<int> stop_at_;  // For each leg and cell, but not in `trail`.
    Grid<Arrival> arrivals_;
    Arrival finish_;
    int dead_ends_ = 0;
    int work_ = 0;
};

}  // namespace perennial::dash::v2
