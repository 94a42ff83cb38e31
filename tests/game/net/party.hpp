// A host and its guests on a fake network, each running at 60 frames a second.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>

#include "game/net/bot_guest.hpp"
#include "game/net/host.hpp"
#include "tests/support/fake_network.hpp"

namespace perennial::net {

std::shared_ptr<const AnyLevel> arena(std::uint32_t seed = 1);
std::shared_ptr<const AnyLevel> level_of_text(const std::string& code);

struct PartyGuest : BotGuest {
    PartyGuest(Guest joining, std::string own, Time now)
        : BotGuest(std::move(joining)), address(std::move(own)), joined(now), next_frame(now) {}

    // These two throw unless it has begun a round.
    [[nodiscard]] const MatchLog& log() const;
    [[nodiscard]] int seat() const;

    std::string address;
    Time joined;
    Time next_frame;
};

class Party {
public:
    static constexpr const char* host_address = "10.0.0.1";

    // With no level there is no host, and guests join whatever listens at `invitation`.
    explicit Party(const std::shared_ptr<const AnyLevel>& level = arena(),
                   std::shared_ptr<FakeLan> joined = std::make_shared<FakeLan>());

    // Each name has a machine of its own.
    PartyGuest& join(const std::string& name, const Guest::LevelSource& levels = level_of_text);
    PartyGuest& join_and_sit(const std::string& name);
    void leave(const PartyGuest& guest);
    // From that machine, with nothing yet said.
    [[nodiscard]] std::unique_ptr<Connection> connect(const std::string& address) const;

    void run(Time time);
    // Returns how long that took. Throws if it has not happened within four minutes.
    Time run_until(const std::function<bool()>& holds);
    // Until every guest has it too.
    void finish_round();

    [[nodiscard]] const MatchLog& log() const;
    [[nodiscard]] bool is_bot(int seat) const { return log().last_row()[seat] == played_by_bot; }

    std::shared_ptr<FakeLan> lan;
    Invitation invitation{{host_address}, random_secret()};
    std::unique_ptr<Listener> listener;
    std::unique_ptr<Host> host;
    std::list<PartyGuest> guests;

private:
    Time next_host_frame_{};
};

}  // namespace perennial::net
