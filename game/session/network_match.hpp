// A networked match as the window has it: a guest, and for the one who hosts, the host too. It
// saves each round's replay.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/platform/files.hpp"
#include "game/net/guest.hpp"
#include "game/net/host.hpp"
#include "game/net/match_request.hpp"
#include "game/profile/profile.hpp"
#include "game/session/level_cache.hpp"

namespace perennial {

class NetworkMatch {
public:
    struct Uses {
        const ModeRegistry& modes;
        Profile& profile;
        LevelCache& levels;
        Files& files;
        Network& network;
    };

    // What a host shows to those who would join.
    struct Hosting {
        net::Invitation invitation;
        bool serves_site = false;

        [[nodiscard]] std::string caption() const;
    };

    // Starts to listen or to connect. Throws BadInput.
    NetworkMatch(const Uses& uses, MatchRequest request);

    // Throws BadInput if the level that is to be hosted cannot be made.
    void update(Time elapsed, const net::GuestRound::InputSource& next_input);
    // Each round is saved once: when it has ended in any way, or else as the player leaves. Both
    // throw BadInput if the disk refuses.
    void save_ended_round();
    void save_round();

    [[nodiscard]] const MatchRequest& request() const { return request_; }
    // Empty for one who has joined.
    [[nodiscard]] const std::optional<Hosting>& hosting() const { return hosting_; }
    [[nodiscard]] const net::Guest& guest() const { return *guest_; }
    [[nodiscard]] bool is_running() const;
    [[nodiscard]] MatchSeats seats() const;
    [[nodiscard]] std::string name() const;

    void rename(const std::string& name);
    void set_ready(bool is_ready) { guest_->set_ready(is_ready); }
    // These two are the host's.
    void start();
    void change_seed(std::uint32_t seed);

private:
    std::shared_ptr<const AnyLevel> level_if_made(const Code& code);
    void update_host(const Hosting& hosting);

    Uses uses_;
    MatchRequest request_;
    Time now_{};
    std::optional<Hosting> hosting_;
    std::unique_ptr<Listener> listener_;
    std::optional<Code> next_level_;  // Until it has been made.
    std::unique_ptr<Connection>
        own_end_;  // The host's end of its own player's connection, likewise.
    std::optional<net::Host> host_;
    std::unique_ptr<net::Guest> guest_;
    std::shared_ptr<const net::GuestRound> unsaved_round_;
};

}  // namespace perennial
