#include "game/net/bot_guest.hpp"

namespace perennial::net {

void BotGuest::update(Time now) {
    guest.update(now, [this] { return next_input(); });
    follow_round();
    if (round_) smoothness.follow(*round_, now);
}

void BotGuest::follow_round() {
    if (round_ == guest.round()) return;
    const AnyLevel& level = guest.round()->log().play().any_level();
    shown_ = level.start(0);
    ahead_ = level.start(0);
    bot_ = level.make_seat_bot();
    round_ = guest.round();
}

// The bot sees the state in which its input will be used, so the input delay does not trip it.
SeatInput BotGuest::next_input() {
    follow_round();
    round_->predict(*ahead_, round_->next_input_tick());
    return bot_(*ahead_, round_->seat());
}

}  // namespace perennial::net
