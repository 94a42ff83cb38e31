// A guest whose seat a bot plays. It predicts as a window does, so its figures say how smooth a
// person's game would be.
#pragma once

#include <memory>

#include "game/net/guest.hpp"
#include "game/net/smoothness.hpp"

namespace perennial::net {

class BotGuest {
public:
    explicit BotGuest(Guest joining) : guest(std::move(joining)) {}

    void update(Time now);
    // Rolls back and predicts, as for a frame. False if nothing has changed.
    bool predict() { return round_ && round_->show_in(*shown_); }

    Guest guest;
    Smoothness smoothness;

private:
    void follow_round();
    SeatInput next_input();

    std::shared_ptr<GuestRound> round_;  // It keeps the level for the rest.
    std::unique_ptr<AnyPlaythrough> shown_;
    std::unique_ptr<AnyPlaythrough> ahead_;
    AnyLevel::SeatBot bot_;
};

}  // namespace perennial::net
