// A guest of a match: it gets a seat and the level, follows the lobby, and plays each round.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/net/channel.hpp"
#include "game/net/guest_round.hpp"
#include "game/net/host_clock.hpp"

namespace perennial::net {

// Why a guest is no longer connected.
enum class Ending : std::uint8_t {
    wrong_secret,  // These four are in the order of Refusal::Reason.
    too_many_tries,
    another_release,
    full,
    unreachable,
    host_gone,
    out_of_step,
    bad_message,
};

constexpr Ending ending_for(Refusal refusal) {
    return static_cast<Ending>(refusal.reason);
}

std::string_view message_for(Ending ending);

class Guest {
public:
    // Gives the level of a code, or null while it is being made. Throws BadInput if there is none.
    using LevelSource = std::function<std::shared_ptr<const AnyLevel>(const std::string& code)>;

    // Its time begins now.
    Guest(std::unique_ptr<Connection> connection, Secret secret, std::string_view name,
          LevelSource levels);

    void update(Time now, const GuestRound::InputSource& next_input);

    void set_name(std::string_view name) { name_ = clean_name(name); }
    // For the next round alone.
    void set_ready(bool is_ready);
    [[nodiscard]] bool is_ready() const { return roster_ && ready_for_ == roster_->round + 1; }

    [[nodiscard]] std::optional<Ending> ending() const { return ending_; }
    // Null until it has a seat.
    [[nodiscard]] const Roster* roster() const { return roster_ ? &*roster_ : nullptr; }
    // The latest that the host has named and that has been made; null before the first.
    [[nodiscard]] const std::shared_ptr<const AnyLevel>& level() const { return level_; }
    // The latest that it has taken part in; null before the first.
    [[nodiscard]] const std::shared_ptr<GuestRound>& round() const { return round_; }
    [[nodiscard]] bool is_host_silent() const { return now_ - last_heard_ >= silence_until_away; }

private:
    // Each of these returns why it cannot go on, if it cannot.
    std::optional<Ending> listen(Channel& channel);
    std::optional<Ending> take(Message message);
    std::optional<Ending> follow_level();

    void take_roster(Roster roster);
    void take_code_part(const CodePart& part);
    void introduce_itself(Channel& channel);
    void send_update(Channel& channel);

    std::optional<Channel> channel_;
    std::string name_;
    LevelSource levels_;
    std::optional<Ending> ending_;
    Time now_{};
    Time last_heard_{};
    HostClock host_clock_;

    std::optional<Roster> roster_;
    CodePart code_of_;                     // The last part that came.
    std::vector<std::string> code_parts_;  // Those that have not come are empty.
    std::shared_ptr<const AnyLevel> level_;
    std::shared_ptr<GuestRound> round_;
    std::uint16_t ready_for_ = 0;

    Time introduction_due_{};
    int inputs_told_ = 0;
    Time update_due_{};
};

}  // namespace perennial::net
