// The quickest way from every stand of an arena to any other, without ropes or items.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <span>
#include <vector>

#include "content/heist/level.hpp"
#include "content/platforming/links.hpp"

namespace perennial::heist {

using platforming::Link;
using platforming::Stand;

// Longer than any way that stays dry.
inline constexpr int no_way_ticks = 100'000;

// Each answer is worked out when it is first asked for, and depends on the level's terrain, deposit
// and lava alone.
class Routes {
public:
    // A link, by the numbers of its stands.
    struct Edge {
        int from = 0;
        int to = 0;
        int ticks = 0;
        int lowest_row = 0;  // That the runner's body enters.
        Link link;
    };

    // From one stand towards a goal.
    struct Step {
        int ticks = no_way_ticks;    // In all.
        const Edge* edge = nullptr;  // Null at the goal, or if there is no way.
    };

    // The level must outlive it.
    explicit Routes(const Level& level);
    Routes(const Routes&) = delete;
    Routes& operator=(const Routes&) = delete;
    ~Routes() = default;

    [[nodiscard]] std::span<const Stand> stands() const { return stands_; }
    // Its place in `stands`, if it is one.
    [[nodiscard]] std::optional<int> number_of(Stand stand) const;

    // Those that end at this stand.
    std::span<const Edge> edges_to(int number, bool is_laden);

    // Steps by stand, to a goal that has a floor. Only those on the way from the stand `from` may
    // be read, and of a way that takes over `limit` ticks only that much is known. Either cell of
    // the deposit counts as the deposit. A way through what that many rises of lava cover is a last
    // resort.
    std::span<const Step> way(int from, Cell goal, bool is_laden, int rises = 0,
                              int limit = no_way_ticks);
    int ticks_between(Cell from, Cell goal, bool is_laden) {
        const int number = numbers_[from][1];
        return way(number, goal, is_laden)[number].ticks;
    }

private:
    struct Graph {
        std::vector<Edge> edges;      // In order of `to`.
        std::vector<int> first_edge;  // By stand, and then the end.
    };

    // Dijkstra's search, backwards from a goal. It goes only as far as has been asked.
    struct Search {
        std::vector<Step> steps;
        // Ticks in the upper half, and a stand in the lower.
        std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> frontier;

        void reach(int number, Step step);
    };

    [[nodiscard]] Graph linked(bool is_laden) const;

    const Level* level_;
    std::vector<Stand> stands_;
    Grid<std::array<int, 3>> numbers_;  // By ledge, from the left; -1 where there is no stand.
    std::array<Graph, 2> graphs_;
    std::vector<Search> searches_;
};

}  // namespace perennial::heist
