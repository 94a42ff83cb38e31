// Measures how smoothly a guest's match goes.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "game/net/guest_round.hpp"

namespace perennial::net {

class Smoothness {
public:
    // After each update. Catching up with a match that is under way is no freeze.
    void follow(const GuestRound& round, Time now) {
        const bool has_seat = round.log().last_row()[round.seat()] != played_by_bot;
        if (!in_play_after_ && has_seat && !round.is_frozen()) in_play_after_ = now;
        if (!in_play_after_) return;
        if (std::exchange(shown_tick_, round.shown_tick()) != shown_tick_)
            rollbacks_.push_back(shown_tick_ - round.log().ticks());
        if (!round.is_frozen()) return frozen_since_.reset();
        if (!frozen_since_) ++freezes_;
        frozen_since_ = frozen_since_.value_or(now);
        longest_freeze_ = std::max(longest_freeze_, now - *frozen_since_);
    }

    void note_cost(Time of_rollback) { costs_.push_back(of_rollback); }

    // From connecting until the host first played its input.
    [[nodiscard]] Time in_play_after() const { return in_play_after_.value_or(Time{}); }
    [[nodiscard]] int rollback_p99() const { return p99_of(rollbacks_); }
    [[nodiscard]] Time cost_p99() const { return p99_of(costs_); }
    [[nodiscard]] int freezes() const { return freezes_; }
    [[nodiscard]] Time longest_freeze() const { return longest_freeze_; }

private:
    template <typename Figure>
    static Figure p99_of(std::vector<Figure> figures) {
        std::ranges::sort(figures);
        return figures.empty() ? Figure{} : figures[(figures.size() * 99 + 99) / 100 - 1];
    }

    std::optional<Time> in_play_after_;
    int shown_tick_ = 0;
    std::vector<int> rollbacks_;  // In ticks.
    std::vector<Time> costs_;
    std::optional<Time> frozen_since_;
    int freezes_ = 0;
    Time longest_freeze_{};
};

}  // namespace perennial::net
