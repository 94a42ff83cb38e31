// One match as a guest has it: the rows that the host has confirmed, its own inputs, and the
// prediction that runs ahead of both.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "game/net/match_log.hpp"

namespace perennial::net {

class GuestRound {
public:
    // Called once for each tick, in order.
    using InputSource = std::function<SeatInput()>;

    GuestRound(std::shared_ptr<const AnyLevel> level, const Roster& roster);

    // False if the host's state differs from what its rows give here.
    [[nodiscard]] bool take(const HostUpdate& update);
    // Goes as far as it should for inputs that will reach the host at this time of its clock.
    void advance(Time arrival, const InputSource& next_input);
    void fill_in(GuestUpdate& update) const;

    // Rolls a playthrough back to the confirmed state, and plays it on to this tick: with the
    // guest's own inputs, and with everyone else holding what they last held.
    void predict(AnyPlaythrough& play, int until) const;
    // The same up to the tick that is shown, for one playthrough throughout. False if that would
    // have changed nothing.
    bool show_in(AnyPlaythrough& play);

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] int seat() const { return seat_; }
    [[nodiscard]] const MatchLog& log() const { return log_; }
    [[nodiscard]] int shown_tick() const { return shown_tick_; }
    // How far time has gone towards the tick after that, from 0 to 1.
    [[nodiscard]] float between_ticks() const { return between_ticks_; }
    [[nodiscard]] int next_input_tick() const { return static_cast<int>(inputs_.size()); }
    // While it is further ahead of the host's rows than it may predict.
    [[nodiscard]] bool is_frozen() const { return is_frozen_; }

private:
    void append(int first_tick, const std::vector<Row>& rows);

    int number_;
    int seat_;
    Time start_;
    MatchLog log_;
    std::map<int, std::vector<Row>> early_blocks_;  // By first tick.
    std::vector<SeatInput> inputs_;                 // By tick.
    int inputs_at_host_ = 0;
    int shown_tick_ = 0;
    std::pair<int, int> last_shown_{-1, -1};  // From which tick, and up to which.
    float between_ticks_ = 1;
    bool is_frozen_ = false;
};

}  // namespace perennial::net
