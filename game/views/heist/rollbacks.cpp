#include "game/views/heist/rollbacks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "game/views/heist/runner_painter.hpp"

namespace perennial::heist {

void Rollbacks::begin(const State& given_up) {
    given_up_tick_ = given_up.tick;
    for (int seat = 0; seat < seat_count; ++seat)
        given_up_feet_[seat] = feet_of(given_up.runners[seat]);
}

void Rollbacks::follow(const State& state) {
    constexpr float longest_glide = 4;
    if (state.tick != given_up_tick_) return;
    for (int seat = 0; seat < seat_count; ++seat) {
        const Vec2 shift = shifts_[seat] + given_up_feet_[seat] - feet_of(state.runners[seat]);
        shifts_[seat] = shift.length() < longest_glide ? shift : Vec2{};
    }
}

bool Rollbacks::is_news(const Event& event, int tick) {
    // Less than the time between two tokens banked.
    constexpr int same_within = ticks_to_bank - 2;
    std::erase_if(cued_, [&](const Cued& cued) { return tick - cued.tick > ticks_per_second; });
    const bool was_cued = std::ranges::any_of(cued_, [&](const Cued& cued) {
        return cued.type == event.type && cued.seat == event.seat &&
               std::abs(cued.tick - tick) <= same_within;
    });
    if (!was_cued) cued_.push_back({event.type, event.seat, tick});
    return !was_cued;
}

void Rollbacks::update(float seconds) {
    constexpr float gliding_rate = 16;
    for (Vec2& shift : shifts_) shift = shift * std::exp(-gliding_rate * seconds);
}

}  // namespace perennial::heist
