#include "game/net/match_log.hpp"

#include <utility>

namespace perennial::net {

void play_row(AnyPlaythrough& play, const Row& before, const Row& row) {
    for (int seat = 0; seat < most_seats; ++seat) {
        if (row[seat] != before[seat]) play.apply(seat_action(seat, row[seat]));
    }
    play.pass(1);
}

// Bots have every seat before the first row. Saying so also starts a clock that waits for input.
MatchLog::MatchLog(std::shared_ptr<const AnyLevel> level)
    : level_(std::move(level)), play_(level_->start(0)) {
    for (int seat = 0; seat < most_seats; ++seat) play_->apply(seat_action(seat, played_by_bot));
    hashes_.push_back(play_->state_hash());
}

void MatchLog::append(const Row& row) {
    if (is_over()) return;
    play_row(*play_, last_row(), row);
    rows_.push_back(row);
    if (ticks() % ticks_per_second == 0) hashes_.push_back(play_->state_hash());
}

Row MatchLog::last_row() const {
    if (!rows_.empty()) return rows_.back();
    Row bots{};
    bots.fill(played_by_bot);
    return bots;
}

}  // namespace perennial::net
