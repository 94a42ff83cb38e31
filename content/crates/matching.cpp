#include "content/crates/matching.hpp"

#include <algorithm>
#include <limits>

namespace perennial::crates {

Matching::Matching(const Distances& distances)
    : distances_(&distances), goals_(distances.goals()) {}

void Matching::clear() {
    std::ranges::fill(goals_, Goal{});
}

void Matching::move(int from, int to) {
    std::ranges::find(goals_, from, &Goal::crate)->crate = vacant;
    add(to);
}

// Dijkstra's search, from the new crate through the goals that others would give up, to a vacant
// one.
int Matching::find_chain(int cell) {
    for (Goal& goal : goals_) {
        goal.chain = std::numeric_limits<int>::max();
        goal.is_settled = false;
    }
    for (int last = vacant, paid = 0;;) {
        const std::span<const int> pushes = distances_->from(cell);
        if (last != vacant) paid = goals_[last].chain - pushes[last] - goals_[last].price;
        int nearest = vacant;
        for (int index = 0; index < std::ssize(goals_); ++index) {
            Goal& goal = goals_[index];
            if (goal.is_settled) continue;
            if (const int chain = paid + pushes[index] + goal.price; chain < goal.chain) {
                goal.chain = chain;
                goal.previous = last;
            }
            if (nearest == vacant || goal.chain < goals_[nearest].chain) nearest = index;
        }
        if (goals_[nearest].crate == vacant) return nearest;
        goals_[nearest].is_settled = true;
        cell = goals_[nearest].crate;
        last = nearest;
    }
}

void Matching::add(int cell) {
    int at = find_chain(cell);
    for (Goal& goal : goals_) {
        if (goal.is_settled) goal.price += goals_[at].chain - goal.chain;
    }
    for (; goals_[at].previous != vacant; at = goals_[at].previous)
        goals_[at].crate = goals_[goals_[at].previous].crate;
    goals_[at].crate = cell;
}

std::optional<int> Matching::pushes() const {
    int sum = 0;
    for (int index = 0; index < std::ssize(goals_); ++index)
        sum += distances_->from(goals_[index].crate)[index];
    return sum < Distances::never ? std::optional(sum) : std::nullopt;
}

}  // namespace perennial::crates
