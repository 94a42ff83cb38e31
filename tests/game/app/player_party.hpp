// The whole game on the same fake network as a party of bots.
#pragma once

#include "game/screens/match/match_screen.hpp"
#include "tests/game/app/player.hpp"
#include "tests/game/net/party.hpp"

namespace perennial {

inline const NetworkMatch& match_of(const Player& player) {
    return dynamic_cast<const MatchScreen&>(player.app->screen()).match();
}

inline void play_together(Player& player, net::Party& party, float seconds, int frame_ms = 16) {
    const std::chrono::milliseconds frame(frame_ms);
    for (Time passed{}; seconds_in(passed) < seconds; passed += frame) {
        party.run(frame);
        player.send({}, frame);
    }
}

// Bots that join the match which the player hosts.
inline void invite(Player& player, net::Party& party, const std::vector<std::string>& names) {
    party.invitation = match_of(player).hosting().value_or(NetworkMatch::Hosting{}).invitation;
    for (const std::string& name : names) party.join(name);
    play_together(player, party, 1);
}

}  // namespace perennial
