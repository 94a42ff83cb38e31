#include "game/net/host.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/code_symbols.hpp"

namespace perennial::net {

void check_has_seats(const Code& code) {
    if (!code.descriptor().has_seats)
        throw BadInput(fmt::format("{} is not played over a network", capitalised(code.mode->id)));
}

Host::Host(std::shared_ptr<const AnyLevel> level, Secret secret) : admission_(std::move(secret)) {
    change_level(std::move(level));
}

void Host::change_level(std::shared_ptr<const AnyLevel> level) {
    if (is_running()) return;
    check_has_seats(level->code());
    code_ = to_text(level->code());
    level_ = std::move(level);
}

void Host::admit(std::unique_ptr<Connection> connection) {
    admission_.take(std::move(connection), guest_count(), now_);
}

void Host::attend_to(Listener& listener) {
    listener.advertise({capitalised(level_->code().mode->id), most_seats - guest_count()});
    while (std::unique_ptr<Connection> connection = listener.accept()) admit(std::move(connection));
}

void Host::update(Time now) {
    now_ = now;
    for (std::optional<SeatedGuest>& guest : guests_) {
        if (!guest) continue;
        guest->listen(round(), now);
        const bool has_left_lobby = !guest->is_connected() && !is_running();
        if (has_left_lobby || now - guest->last_heard() >= seat_kept_for) guest.reset();
    }
    for (Applicant& applicant : admission_.update(now)) seat(std::move(applicant));
    play_due_ticks();
    Roster told = roster();
    for (std::optional<SeatedGuest>& guest : guests_) {
        if (guest) guest->tell(told, code_, round(), now);
        ++told.own_seat;
    }
}

void Host::seat(Applicant applicant) {
    std::optional<SeatedGuest>* place = nullptr;
    for (std::optional<SeatedGuest>& guest : guests_) {
        const bool was_kept = guest && !guest->is_present(now_) && guest->matches(applicant);
        if (was_kept || (!guest && place == nullptr)) place = &guest;
    }
    if (place == nullptr) return applicant.channel.refuse(Refusal::Reason::full);
    place->emplace(std::move(applicant), now_);
}

void Host::start() {
    // Long enough for every guest to hear of it, and to send its first inputs.
    constexpr Time notice = std::chrono::milliseconds(600);
    if (is_running()) return;
    const int number = round_ ? round_->number + 1 : 1;
    round_.emplace(HostedRound{number, now_ + notice, MatchLog(level_)});
    for (std::optional<SeatedGuest>& guest : guests_) {
        if (guest) guest->begin_round(now_);
    }
}

void Host::play_due_ticks() {
    if (!round_) return;
    MatchLog& log = round_->log;
    while (!log.is_over() && now_ - round_->start >= Ticks(log.ticks() + 1)) {
        Row row{};
        std::ranges::transform(guests_, row.begin(), [&](std::optional<SeatedGuest>& guest) {
            return guest ? guest->input_for(log.ticks()) : played_by_bot;
        });
        log.append(row);
    }
}

Roster Host::roster() const {
    Roster roster{.fingerprint = level_->fingerprint().bits, .is_running = is_running()};
    if (round_) {
        roster.round = static_cast<std::uint16_t>(round_->number);
        roster.start_ms = in_ms(round_->start);
    }
    for (int seat = 0; seat < most_seats; ++seat) {
        if (const SeatedGuest* const guest = guest_in(seat))
            roster.seats[seat] = guest->roster_seat(roster.fingerprint, roster.round + 1, now_);
    }
    return roster;
}

int Host::guest_count() const {
    return static_cast<int>(
        std::ranges::count_if(guests_, [](const auto& guest) { return guest.has_value(); }));
}

}  // namespace perennial::net
