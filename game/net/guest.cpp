#include "game/net/guest.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/core/errors.hpp"

namespace perennial::net {

std::string_view message_for(Ending ending) {
    constexpr std::array messages{
        "that is not the host's secret",
        "too many wrong tries from this machine: wait a minute",
        "the host has another release of the game, and you both need the same one",
        "the match is full",
        "no host answers at that address",
        "the connection to the host is lost",
        "this copy of the game and the host's have come to differ",
        "the host sent something that makes no sense",
    };
    return messages[static_cast<int>(ending)];
}

Guest::Guest(std::unique_ptr<Connection> connection, Secret secret, std::string_view name,
             LevelSource levels)
    : channel_(std::in_place, std::move(connection), Side::guest, std::move(secret)),
      name_(clean_name(name)),
      levels_(std::move(levels)) {}

void Guest::set_ready(bool is_ready) {
    ready_for_ = static_cast<std::uint16_t>(is_ready && roster_ ? roster_->round + 1 : 0);
}

void Guest::update(Time now, const GuestRound::InputSource& next_input) {
    if (!channel_) return;
    now_ = now;
    ending_ = listen(*channel_);
    if (!ending_) ending_ = follow_level();
    if (ending_) return channel_.reset();
    const std::optional<Time> arrival = host_clock_.arrival_of_message_at(now);
    if (round_ && arrival) round_->advance(*arrival, next_input);
    introduce_itself(*channel_);
    if (roster_) send_update(*channel_);
}

std::optional<Ending> Guest::listen(Channel& channel) {
    try {
        while (std::optional<Message> message = channel.receive(now_)) {
            last_heard_ = now_;
            if (const std::optional<Ending> ending = take(std::move(*message))) return ending;
        }
    } catch (const BadInput&) {
        return channel.is_proven() ? Ending::bad_message : Ending::wrong_secret;
    }
    if (!roster_ && (channel.is_closed() || now_ >= wait_for_seat)) return Ending::unreachable;
    if (channel.is_closed() || now_ - last_heard_ >= wait_for_host) return Ending::host_gone;
    return std::nullopt;
}

std::optional<Ending> Guest::take(Message message) {
    if (const auto* const refusal = std::get_if<Refusal>(&message)) return ending_for(*refusal);
    if (auto* const roster = std::get_if<Roster>(&message)) {
        take_roster(std::move(*roster));
    } else if (const auto* const part = std::get_if<CodePart>(&message)) {
        take_code_part(*part);
    } else if (const auto* const update = std::get_if<HostUpdate>(&message)) {
        host_clock_.take(*update, now_);
        if (round_ && update->round == round_->number() && !round_->take(*update))
            return Ending::out_of_step;
    } else {
        return Ending::bad_message;
    }
    return std::nullopt;
}

void Guest::take_roster(Roster roster) {
    for (RosterSeat& seat : roster.seats) seat.name = clean_name(seat.name);
    roster_ = std::move(roster);
}

void Guest::take_code_part(const CodePart& part) {
    if (part.fingerprint != code_of_.fingerprint || part.count != code_of_.count)
        code_parts_.assign(part.count, "");
    code_of_ = part;
    code_parts_[part.index] = part.text;
}

std::optional<Ending> Guest::follow_level() {
    if (!roster_) return std::nullopt;
    const std::uint64_t wanted = roster_->fingerprint;
    if (!level_ || level_->fingerprint().bits != wanted) {
        if (code_of_.fingerprint != wanted || std::ranges::count(code_parts_, "") > 0)
            return std::nullopt;
        std::shared_ptr<const AnyLevel> level;
        try {
            level = levels_(std::accumulate(code_parts_.begin(), code_parts_.end(), std::string()));
        } catch (const BadInput&) {
            return Ending::another_release;
        }
        if (!level) return std::nullopt;
        if (level->fingerprint().bits != wanted || !level->code().descriptor().has_seats)
            return Ending::another_release;
        level_ = std::move(level);
    }
    if (roster_->is_running && (!round_ || round_->number() != roster_->round)) {
        round_ = std::make_shared<GuestRound>(level_, *roster_);
        update_due_ = now_;
    }
    return std::nullopt;
}

// Again and again, until the roster has its name. Until the host has answered, it must not overtake
// the proof.
void Guest::introduce_itself(Channel& channel) {
    constexpr Time between_tries = std::chrono::milliseconds(200);
    const bool is_known = roster_ && roster_->seats[roster_->own_seat].name == name_;
    if (is_known || !channel.can_send() || now_ < introduction_due_) return;
    introduction_due_ = now_ + between_tries;
    channel.send(Introduction{.name = name_},
                 channel.is_proven() ? Delivery::unsequenced : Delivery::reliable);
}

void Guest::send_update(Channel& channel) {
    constexpr Time longest_delay = std::chrono::milliseconds(9999);
    const int inputs = round_ ? round_->next_input_tick() : 0;
    if (std::exchange(inputs_told_, inputs) == inputs && now_ < update_due_) return;
    update_due_ = now_ + heartbeat;
    GuestUpdate update{
        in_ms(now_),
        static_cast<std::uint16_t>(in_ms(std::min(host_clock_.delay(), longest_delay))),
        level_ ? level_->fingerprint().bits : 0, ready_for_};
    if (round_) round_->fill_in(update);
    channel.send(std::move(update));
}

}  // namespace perennial::net
