#include "content/dash/v1/stop_graph.hpp"

#include <algorithm>

namespace perennial::dash::v1 {

void StopGraph::rebuild(const Maze& maze) {
    constexpr std::size_t legs = 3;
    stops_.assign(1, {maze.start});
    stop_at_.assign(legs * maze.tiles.area(), none);
    stop_at_[maze.tiles.index_of(maze.start)] = 0;
    finish_ = none;
    slides_out_ = 0;
    Position position;
    for (int from = 0; from < stops(); ++from) {
        if (stops_[from].leg == Leg::done) continue;
        for (const Direction direction : directions) {
            position.at = stops_[from].at;
            position.leg = stops_[from].leg;
            const Slide made = slide(maze, position, direction);
            if (!made.is_legal()) continue;
            follow(maze, kind_, made, position);
            int& to = stop_at_[static_cast<int>(position.leg) * maze.tiles.area() +
                               maze.tiles.index_of(made.to)];
            if (to == none) {
                to = stops();
                stops_.push_back({made.to, position.leg, stops_[from].slides + 1, from, made});
                if (made.stopper == Stopper::goal) slides_out_ = stops_.back().slides;
                if (position.leg == Leg::done) finish_ = to;
            }
            stops_[from].next[static_cast<int>(direction)] = to;
        }
    }
}

int StopGraph::count_traps() const {
    if (finish_ == none) return stops();
    std::vector<std::uint8_t> wins(stops_.size());
    wins[finish_] = 1;
    int traps = stops() - 1;
    for (int before = stops(); traps < before && traps > 0;) {
        before = traps;
        for (int stop = stops() - 1; stop >= 0; --stop) {
            const auto leads_on = [&](int next) { return next != none && wins[next] == 1; };
            if (wins[stop] == 1 || std::ranges::none_of(stops_[stop].next, leads_on)) continue;
            wins[stop] = 1;
            --traps;
        }
    }
    return traps;
}

std::vector<Cell> StopGraph::route() const {
    std::vector<Cell> cells;
    for (int stop = finish_; stop > 0; stop = stops_[stop].previous) {
        stops_[stop].arrival.for_each_cell([&](Cell cell) { cells.push_back(cell); });
    }
    return cells;
}

std::optional<int> race_penalty(StopGraph& graph, const Maze& maze, int par, int decoys) {
    constexpr int trap_cost = 60;
    constexpr int missing_stop_cost = 3;
    graph.rebuild(maze);
    if (graph.par() != par) return std::nullopt;
    const int stops_wanted = par * (1 + decoys);
    return trap_cost * graph.count_traps() +
           missing_stop_cost * std::max(0, stops_wanted - graph.stops());
}

}  // namespace perennial::dash::v1
