#include "game/net/guest_round.hpp"

#include <algorithm>
#include <utility>

namespace perennial::net {

GuestRound::GuestRound(std::shared_ptr<const AnyLevel> level, const Roster& roster)
    : number_(roster.round),
      seat_(roster.own_seat),
      start_(std::chrono::milliseconds(roster.start_ms)),
      log_(std::move(level)) {}

bool GuestRound::take(const HostUpdate& update) {
    inputs_at_host_ = update.inputs_held;
    if (update.first_tick <= log_.ticks()) {
        append(update.first_tick, update.rows);
    } else if (update.first_tick % ticks_in_block == 0) {
        early_blocks_[update.first_tick] = update.rows;
    }
    while (!early_blocks_.empty() && early_blocks_.begin()->first <= log_.ticks()) {
        const auto block = early_blocks_.extract(early_blocks_.begin());
        append(block.key(), block.mapped());
    }
    const int end = update.first_tick + static_cast<int>(update.rows.size());
    return end > log_.ticks() || log_.hash_by(end) == update.hash;
}

void GuestRound::append(int first_tick, const std::vector<Row>& rows) {
    for (int row = log_.ticks() - first_tick; row < std::ssize(rows); ++row) log_.append(rows[row]);
}

void GuestRound::advance(Time arrival, const InputSource& next_input) {
    const auto due = arrival - start_ + Ticks(arrival_lead - input_delay);
    const Ticks wanted = std::chrono::floor<Ticks>(due);
    const int furthest = log_.ticks() + (log_.is_over() ? 0 : longest_rollback);
    is_frozen_ = wanted.count() > furthest && !log_.is_over();
    shown_tick_ = std::max(shown_tick_, static_cast<int>(std::clamp<std::int64_t>(
                                            wanted.count(), log_.ticks(), furthest)));
    shown_tick_ = std::min(shown_tick_, furthest);
    between_ticks_ = wanted.count() == shown_tick_
                         ? std::chrono::duration<float, Ticks::period>(due - wanted).count()
                         : 1;
    if (log_.is_over()) return;
    // Ticks that the host has played already need no input.
    if (next_input_tick() < log_.ticks()) inputs_.resize(log_.ticks());
    while (next_input_tick() < shown_tick_ + input_delay) inputs_.push_back(next_input());
}

void GuestRound::fill_in(GuestUpdate& update) const {
    constexpr int bits = 64;
    update.round = static_cast<std::uint16_t>(number_);
    update.rows_held = static_cast<std::uint16_t>(log_.ticks());
    for (const auto& [first_tick, rows] : early_blocks_) {
        const int bit = first_tick / ticks_in_block - log_.ticks() / ticks_in_block;
        if (bit < bits && std::ssize(rows) == ticks_in_block)
            update.blocks_held |= std::uint64_t{1} << bit;
    }
    const int first = std::min(std::max(inputs_at_host_, log_.ticks()), next_input_tick());
    update.first_tick = static_cast<std::uint16_t>(first);
    update.inputs.assign(inputs_.begin() + first, inputs_.end());
}

void GuestRound::predict(AnyPlaythrough& play, int until) const {
    play.roll_back_to(log_.play());
    Row row = log_.last_row();
    for (int tick = log_.ticks(); tick < std::min(until, next_input_tick()); ++tick) {
        const Row before = row;
        row[seat_] = inputs_[tick];
        play_row(play, before, row);
    }
}

bool GuestRound::show_in(AnyPlaythrough& play) {
    const std::pair wanted(log_.ticks(), shown_tick_);
    if (std::exchange(last_shown_, wanted) == wanted) return false;
    predict(play, shown_tick_);
    return true;
}

}  // namespace perennial::net
