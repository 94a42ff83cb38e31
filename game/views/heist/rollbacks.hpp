// Hides rollbacks: an event that is played again is cued once, and a runner whose place was guessed
// wrongly glides to the right one.
#pragma once

#include <array>
#include <vector>

#include "content/heist/state.hpp"
#include "engine/graphics/geometry.hpp"

namespace perennial::heist {

class Rollbacks {
public:
    // The prediction that is being given up.
    void begin(const State& given_up);
    // Each state on the way forward again.
    void follow(const State& state);
    // False if much the same event was cued at about this tick.
    bool is_news(const Event& event, int tick);
    void update(float seconds);

    // In tiles: how far from its place a runner is drawn.
    [[nodiscard]] Vec2 shift_of(int seat) const { return shifts_[seat]; }

private:
    struct Cued {
        Event::Type type;
        int seat;
        int tick;
    };

    int given_up_tick_ = 0;
    std::array<Vec2, seat_count> given_up_feet_{};
    std::array<Vec2, seat_count> shifts_{};
    std::vector<Cued> cued_;
};

}  // namespace perennial::heist
