#include "content/dash/v2/maze_search.hpp"

#include <algorithm>

namespace perennial::dash::v2 {
namespace {

constexpr int most_stops_in_a_trail = 700;

void merge(Arrival& known, const Arrival& found) {
    if (found.slides < known.slides) known = found;
    if (found.slides == known.slides) known.needs &= found.needs;
}

}  // namespace

bool MazeSearch::explore(const Maze& maze, int most_slides) {
    maze_ = &maze;
    most_slides_ = most_slides;
    number_pieces();
    if (maze.goal == nowhere) arrivals_ = Grid<Arrival>(maze.tiles.width(), maze.tiles.height());
    finish_ = {};
    dead_ends_ = 0;
    stops_.assign(1, {.slide = {maze.start, maze.start}, .arrival = {.slides = 0}});
    if (kind_ != Kind::trail) {
        explore_graph();
        return true;
    }
    explore_lines(0, first_position(maze, kind_));
    return std::ssize(stops_) < most_stops_in_a_trail;
}

void MazeSearch::number_pieces() {
    const Grid<Tile>& tiles = maze_->tiles;
    uses_ = Grid<Uses>(tiles.width(), tiles.height());
    all_pieces_ = 0;
    Uses last = gates_use;
    for (int index = 0; index < tiles.area(); ++index) {
        const Tile tile = tiles.values()[index];
        if (!is_piece(tile)) continue;
        if (tile != Tile::gate) last *= 2;
        const Uses use = tile == Tile::gate ? gates_use : last;
        uses_[tiles.cell_at(index)] = use;
        all_pieces_ |= use;
    }
}

const MazeSearch::Stop& MazeSearch::play(int from, const Slide& made) {
    ++work_;
    Arrival arrival = stops_[from].arrival;
    ++arrival.slides;
    arrival.stop = static_cast<int>(stops_.size());
    const bool has_goal = maze_->goal != nowhere;
    // A pad is of no use where a wall would have stopped the cube anyway.
    const Cell idle_pad = made.stopper == Stopper::pad && maze_->is_wall(made.to + made.direction)
                              ? made.to
                              : nowhere;
    made.for_each_cell([&](Cell cell) {
        ++arrival.travelled;
        if (cell != idle_pad) arrival.needs |= uses_[cell];
        if (!has_goal) merge(arrivals_[cell], arrival);
    });
    if (made.stopper == Stopper::trail) arrival.needs |= own_trail_use;
    Stop& stop = stops_.emplace_back();
    stop = {made, leg_after(kind_, made, stops_[from].leg), from, arrival};
    if (stop.leg == Leg::done) merge(finish_, arrival);
    return stop;
}

// Breadth first, so that all the shortest ways into a stop are merged before any leaves it.
void MazeSearch::explore_graph() {
    constexpr std::size_t legs = 3;
    constexpr int unmet = -1;
    const Grid<Tile>& tiles = maze_->tiles;
    stop_at_.assign(legs * tiles.area(), unmet);
    stop_at_[tiles.index_of(maze_->start)] = 0;
    Position position;
    for (int from = 0; from < std::ssize(stops_); ++from) {
        if (stop_at_[place_of(stops_[from])] != from) continue;
        if (stops_[from].arrival.slides >= std::min(most_slides_, finish_.slides)) return;
        position.at = stops_[from].slide.to;
        position.leg = stops_[from].leg;
        for (const Direction direction : directions) {
            const Slide made = slide(*maze_, position, direction);
            if (!made.is_legal()) continue;
            const auto index = static_cast<int>(stops_.size());
            // A stop that is met again is listed though not explored, since an arrival may name it.
            const Stop& stop = play(from, made);
            int& first = stop_at_[place_of(stop)];
            if (first == unmet) first = index;
            merge(stops_[first].arrival, stop.arrival);
        }
    }
}

std::size_t MazeSearch::place_of(const Stop& stop) const {
    return static_cast<std::size_t>(stop.leg) * maze_->tiles.area() +
           maze_->tiles.index_of(stop.slide.to);
}

// NOLINTNEXTLINE(misc-no-recursion)
[[gnu::flatten]] void MazeSearch::explore_lines(int from, const Position& position) {
    if (stops_[from].arrival.slides < std::min(most_slides_, finish_.slides) &&
        std::ssize(stops_) < most_stops_in_a_trail) {
        for_each_slide(*maze_, kind_, position, [&](const Slide& made, const Position& next) {
            explore_lines(play(from, made).arrival.stop, next);
        });
    }
    if (from + 1 == std::ssize(stops_)) ++dead_ends_;
}

std::vector<Slide> MazeSearch::route_to(const Arrival& arrival) const {
    std::vector<Slide> route;
    for (int stop = arrival.stop; stop > 0; stop = stops_[stop].previous)
        route.push_back(stops_[stop].slide);
    std::ranges::reverse(route);
    return route;
}

}  // namespace perennial::dash::v2
