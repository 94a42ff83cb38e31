#include "game/net/seated_guest.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/errors.hpp"

namespace perennial::net {
namespace {

constexpr Time between_rosters = std::chrono::milliseconds(200);

void send_code(Channel& channel, const std::string& code, std::uint64_t fingerprint) {
    constexpr std::size_t part_bytes = 1000;
    const auto count = static_cast<std::uint8_t>((code.size() + part_bytes - 1) / part_bytes);
    for (std::uint8_t index = 0; index < count; ++index)
        channel.send(
            CodePart{fingerprint, index, count, code.substr(index * part_bytes, part_bytes)});
}

}  // namespace

SeatedGuest::SeatedGuest(Applicant applicant, Time now)
    : name_(std::move(applicant.name)), address_(applicant.channel.address()), last_heard_(now) {
    channel_.emplace(std::move(applicant.channel));
}

void SeatedGuest::listen(const HostedRound* round, Time now) {
    if (!channel_) return;
    try {
        while (const std::optional<Message> message = channel_->receive(now)) {
            if (const auto* const update = std::get_if<GuestUpdate>(&*message)) {
                take(*update, round, now);
            } else if (const auto* const introduction = std::get_if<Introduction>(&*message)) {
                name_ = clean_name(introduction->name);
            } else {
                refuse_message();
            }
            last_heard_ = now;
        }
        if (channel_->is_closed()) channel_.reset();
    } catch (const BadInput&) {
        channel_.reset();
    }
}

void SeatedGuest::take(const GuestUpdate& update, const HostedRound* round, Time now) {
    if (update.round > (round == nullptr ? 0 : round->number)) refuse_message();
    if (round != nullptr && update.round == round->number) {
        const int end = update.first_tick + static_cast<int>(update.inputs.size());
        const int ticks = round->log.ticks();
        if (update.rows_held > ticks || end > ticks + most_ticks_ahead) refuse_message();
        for (int tick = std::max<int>(update.first_tick, inputs_held_); tick < end; ++tick) {
            inputs_[tick] = update.inputs[tick - update.first_tick];
            inputs_held_ = tick + 1;
        }
    }
    latest_ = update;
    latest_arrived_ = now;
}

void SeatedGuest::begin_round(Time now) {
    inputs_.clear();
    inputs_held_ = ticks_played_ = inputs_replaced_ = 0;
    held_ = 0;
    held_since_ = is_present(now) ? std::optional(-1) : std::nullopt;
    roster_due_ = now;
}

// An input that comes late is still the best guess at what is held now.
SeatInput SeatedGuest::input_for(int tick) {
    while (!inputs_.empty() && inputs_.begin()->first <= tick) {
        std::tie(held_since_, held_) = *inputs_.begin();
        inputs_.erase(inputs_.begin());
    }
    if (!channel_ || !held_since_ || Ticks(tick - *held_since_) > silence_until_away)
        return played_by_bot;
    ++ticks_played_;
    if (held_since_ != tick) ++inputs_replaced_;
    return held_;
}

// A silent guest is sent nothing, since that would only pile up on the way.
void SeatedGuest::tell(const Roster& roster, const std::string& code, const HostedRound* round,
                       Time now) {
    if (!channel_ || !is_present(now)) return;
    if (now >= roster_due_) {
        roster_due_ = now + between_rosters;
        channel_->send(roster);
        if (!latest_ || latest_->fingerprint != roster.fingerprint)
            send_code(*channel_, code, roster.fingerprint);
    }
    const int ticks = round == nullptr ? 0 : round->log.ticks();
    if (!latest_ || (std::exchange(ticks_told_, ticks) == ticks && now < update_due_)) return;
    update_due_ = now + heartbeat;
    channel_->send(update_on(round, now));
}

HostUpdate SeatedGuest::update_on(const HostedRound* round, Time now) {
    if (!latest_) return {};
    HostUpdate update{latest_->sent_ms, in_ms(latest_arrived_),
                      static_cast<std::uint16_t>(in_ms(now - latest_arrived_))};
    if (round == nullptr || latest_->round != round->number) return update;
    int first = latest_->rows_held;
    int end = round->log.ticks();
    if (end - first > most_ticks_in_update) {
        const int block = next_block((end - 1) / ticks_in_block);
        first = std::max(first, block * ticks_in_block);
        end = std::min(end, (block + 1) * ticks_in_block);
    }
    update.round = latest_->round;
    update.inputs_held = static_cast<std::uint16_t>(inputs_held_);
    update.first_tick = static_cast<std::uint16_t>(first);
    update.rows.assign(round->log.rows().begin() + first, round->log.rows().begin() + end);
    update.hash = round->log.hash_by(end);
    return update;
}

int SeatedGuest::next_block(int last_block) {
    constexpr int bits = 64;
    if (!latest_) return 0;
    const int first_block = latest_->rows_held / ticks_in_block;
    for (block_ = std::max(block_ + 1, first_block); block_ <= last_block; ++block_) {
        const int bit = block_ - first_block;
        if (bit >= bits || ((latest_->blocks_held >> bit) & 1U) == 0) return block_;
    }
    return block_ = first_block;
}

RosterSeat SeatedGuest::roster_seat(std::uint64_t fingerprint, int next_round, Time now) const {
    if (!is_present(now)) return {.taken = RosterSeat::Taken::kept, .name = name_};
    const GuestUpdate latest = latest_.value_or(GuestUpdate{});
    return {RosterSeat::Taken::yes,
            latest.fingerprint == fingerprint && latest.ready_for == next_round, latest.delay_ms,
            name_};
}

}  // namespace perennial::net
