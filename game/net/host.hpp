// The host of a match: it seats guests, plays their inputs as time passes, and tells them what it
// played. It never waits for anyone. One who hosts and plays is also a guest of his own.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "game/net/seated_guest.hpp"

namespace perennial::net {

// Throws BadInput unless the code is of a mode with seats.
void check_has_seats(const Code& code);

class Host {
public:
    Host(std::shared_ptr<const AnyLevel> level, Secret secret);

    void admit(std::unique_ptr<Connection> connection);
    // Admits whoever has connected, and says how many seats are free.
    void attend_to(Listener& listener);
    void update(Time now);

    // These two do nothing while a match is running.
    void start();
    void change_level(std::shared_ptr<const AnyLevel> level);

    [[nodiscard]] bool is_running() const { return round_ && !round_->log.is_over(); }
    // Null before the first.
    [[nodiscard]] const HostedRound* round() const { return round_ ? &*round_ : nullptr; }
    [[nodiscard]] Roster roster() const;
    [[nodiscard]] int guest_count() const;
    // Null if the seat is free.
    [[nodiscard]] const SeatedGuest* guest_in(int seat) const {
        const std::optional<SeatedGuest>& guest = guests_[seat];
        return guest ? &*guest : nullptr;
    }

private:
    void seat(Applicant applicant);
    void play_due_ticks();

    std::shared_ptr<const AnyLevel> level_;
    std::string code_;
    Admission admission_;
    std::array<std::optional<SeatedGuest>, most_seats> guests_;
    std::optional<HostedRound> round_;
    Time now_{};
};

}  // namespace perennial::net
