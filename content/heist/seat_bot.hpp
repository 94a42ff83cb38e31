// A bot that plays a seat by its buttons alone, as a guest of a networked match does.
#pragma once

#include "content/heist/bot.hpp"
#include "engine/rules/seat_actions.hpp"

namespace perennial::heist {

class SeatBot {
public:
    // The level must outlive it.
    explicit SeatBot(const Level& level) : level_(&level), routes_(level) {}

    SeatInput input_for(const State& state, int seat) {
        if (state.tick < 0 || !bot_) bot_ = Bot{seat_styles[seat], level_->reaction, Rng(seat)};
        return static_cast<SeatInput>(buttons_of(*bot_, seat, *level_, state, routes_));
    }

private:
    const Level* level_;
    Routes routes_;
    std::optional<Bot> bot_;
};

}  // namespace perennial::heist
