// The cheapest way to give each crate a goal of its own, by the Hungarian method. No solution has
// fewer pushes, and where there is no such way there is no solution.
#pragma once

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

    [[nodiscard]] int goals() const { return goals_; }
    [[nodiscard]] std::span<const int> from(int cell) const {
        return std::span(pushes_).subspan(static_cast<std::size_t>(cell) * goals_, goals_);
    }

private:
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
