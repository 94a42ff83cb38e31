// What a host keeps of one guest: the inputs that it has sent, and the rows that it still lacks.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "game/net/admission.hpp"
#include "game/net/match_log.hpp"

namespace perennial::net {

// The host's latest match.
struct HostedRound {
    int number = 0;
    Time start{};
    MatchLog log;
};

class SeatedGuest {
public:
    SeatedGuest(Applicant applicant, Time now);

    // Reads what it has sent, and hangs up on a malformed message. `round` is null before the
    // first.
    void listen(const HostedRound* round, Time now);
    // It has the seat from the first tick, if it is there.
    void begin_round(Time now);
    // For each tick in turn: its input, or else its last, or after a second of none the bot.
    SeatInput input_for(int tick);

    // Whatever is due. `roster` has its seat filled in, and `code` names the roster's level.
    void tell(const Roster& roster, const std::string& code, const HostedRound* round, Time now);

    [[nodiscard]] bool is_connected() const { return channel_.has_value(); }
    [[nodiscard]] bool is_present(Time now) const {
        return channel_ && now - last_heard_ < silence_until_away;
    }
    [[nodiscard]] Time last_heard() const { return last_heard_; }
    // Whether this is the same person, come back.
    [[nodiscard]] bool matches(const Applicant& applicant) const {
        return applicant.name == name_ && applicant.channel.address() == address_;
    }
    [[nodiscard]] RosterSeat roster_seat(std::uint64_t fingerprint, int next_round, Time now) const;

    // In this round: the ticks that it has played, and those for which its input came too late.
    [[nodiscard]] int ticks_played() const { return ticks_played_; }
    [[nodiscard]] int inputs_replaced() const { return inputs_replaced_; }

private:
    void take(const GuestUpdate& update, const HostedRound* round, Time now);
    [[nodiscard]] HostUpdate update_on(const HostedRound* round, Time now);
    // The next, in turn, of those up to `last_block` that it lacks.
    int next_block(int last_block);

    std::optional<Channel> channel_;
    std::string name_;
    std::string address_;
    Time last_heard_;
    std::optional<GuestUpdate> latest_;
    Time latest_arrived_{};
    Time roster_due_{};
    Time update_due_{};
    int ticks_told_ = 0;
    int block_ = 0;

    std::map<int, SeatInput> inputs_;  // By tick. Those that have not been used.
    int inputs_held_ = 0;              // The tick after the newest that has come.
    std::optional<int> held_since_;    // The tick of the newest that has been used.
    SeatInput held_ = 0;
    int ticks_played_ = 0;
    int inputs_replaced_ = 0;
};

}  // namespace perennial::net
