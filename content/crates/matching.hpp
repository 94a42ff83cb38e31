// The cheapest way to give each crate a goal of its own, by the Hungarian method. No solution has
// fewer pushes, and where there is no such way there is no solution.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "content/crates/floorplan.hpp"

namespace perennial::crates {

// How many pushes a lone crate needs from each cell to each goal.
class Distances {
public:
    static constexpr int never = 1'000'000;

    template <int Words>
    explicit Distances(const Floorplan<Words>& plan)
        : goals_(plan.goals.count()),
          pushes_(static_cast<std::size_t>(plan.stride * plan.rows * goals_), never) {
        int goal = 0;
        plan.goals.for_each([&](int home) {
            auto ring = Bits<Words>::only(home);
            Bits<Words> met = ring;
            for (int pushes = 0; ring.any(); ++pushes) {
                ring.for_each([&](int cell) { pushes_[cell * goals_ + goal] = pushes; });
                ring = plan.push_before(ring, plan.floor) - met;
                met = met | ring;
            }
            ++goal;
        });
    }

    // The same, but a push counts `push_cost` times, and each straight run of pushes once more.
    template <int Words>
    static Distances with_lines(const Floorplan<Words>& plan, int push_cost) {
        Distances costs(plan);
        int goal = 0;
        plan.goals.for_each([&](int home) { costs.count_lines(plan, home, goal++, push_cost); });
        return costs;
    }

    [[nodiscard]] int goals() const { return goals_; }
    [[nodiscard]] std::span<const int> from(int cell) const {
        return std::span(pushes_).subspan(static_cast<std::size_t>(cell) * goals_, goals_);
    }

private:
    template <int Words>
    void count_lines(const Floorplan<Words>& plan, int home, int goal, int push_cost) {
        // By cell, the fewest lines of a shortest way, and a bit for each push that begins one
        // such.
        struct Lines {
            int count = never;
            unsigned first_pushes = 0;
        };
        std::vector<Lines> lines(static_cast<std::size_t>(plan.stride * plan.rows));
        lines[home].count = 0;
        auto ring = Bits<Words>::only(home);
        Bits<Words> met = ring;
        for (int pushes = 1; ring.any(); ++pushes) {
            for (const Direction direction : directions) {
                const unsigned bit = 1U << static_cast<unsigned>(direction);
                plan.pushable(plan.floor - met, direction, plan.floor, ring)
                    .for_each([&](int cell) {
                        const Lines next = lines[cell + plan.step(direction)];
                        const int count = next.count + int{(next.first_pushes & bit) == 0};
                        if (count < lines[cell].count) lines[cell] = {count, 0};
                        if (count == lines[cell].count) lines[cell].first_pushes |= bit;
                        pushes_[cell * goals_ + goal] =
                            std::min(pushes * push_cost + lines[cell].count, never);
                    });
            }
            ring = plan.push_before(ring, plan.floor) - met;
            met = met | ring;
        }
    }

    int goals_;
    std::vector<int> pushes_;
};

class Matching {
public:
    explicit Matching(const Distances& distances);

    // There must be as many crates as goals.
    template <int Words>
    void match(const Bits<Words>& crates) {
        clear();
        crates.for_each([&](int cell) { add(cell); });
    }

    // Far quicker than matching afresh.
    void move(int from, int to);

    [[nodiscard]] std::optional<int> pushes() const;

private:
    static constexpr int vacant = -1;

    struct Goal {
        int crate = vacant;  // The cell of the crate that it is given to.
        int price = 0;       // Every crate has the goal whose distance and price sum to the least.
        // While a crate is being added: the cheapest chain of swaps that frees this goal.
        int chain = 0;
        int previous = vacant;
        bool is_settled = false;
    };

    void clear();
    void add(int cell);
    int find_chain(int cell);

    const Distances* distances_;
    std::vector<Goal> goals_;
};

}  // namespace perennial::crates
