// A whole match over a slow and lossy fake network, and the figures that it gives. Two guests play
// throughout, one is cut off for five seconds, and one joins late.
#pragma once

#include <algorithm>

#include "engine/rules/playback.hpp"
#include "tests/game/net/party.hpp"

namespace perennial::net {

struct MatchFigures {
    bool do_all_agree = true;  // On the whole replay, with its hashes, which also holds.
    Time joining{};
    Time recovering{};
    // The rest are of the two steady guests, or of the worse of them.
    int inputs = 0;
    int inputs_replaced = 0;
    int rollback_p99 = 0;
    int freezes = 0;
    std::int64_t bytes_a_second = 0;  // In the busier direction.
};

inline MatchFigures simulate_match(std::uint32_t seed) {
    using std::chrono::seconds;
    Party party(arena(seed));
    FakeLan& lan = *party.lan;
    lan.make_slow_and_lossy();
    lan.rng = Rng(seed);
    const std::array steady{&party.join_and_sit("wren"), &party.join_and_sit("finch")};
    const PartyGuest& unlucky = party.join_and_sit("robin");
    party.run(seconds(1));
    party.host->start();
    lan.machines.clear();
    const Time start = lan.now;

    MatchFigures figures;
    const auto is_in_play = [&](const PartyGuest& each) {
        return each.guest.round() && !each.guest.round()->is_frozen() && !party.is_bot(each.seat());
    };
    party.run(seconds(lan.rng.between(5, 60)));
    lan.machines[unlucky.address].cut_off_until = lan.now + seconds(5);
    party.run(seconds(5));
    figures.recovering = party.run_until([&] { return is_in_play(unlucky); });
    party.run(start + seconds(lan.rng.between(75, 175)) - lan.now);
    const PartyGuest& late = party.join("lark");
    figures.joining = party.run_until([&] { return is_in_play(late); });
    party.finish_round();

    const Replay replay = party.log().play().replay();
    figures.do_all_agree = !rerun(replay, *arena(seed)->start(0)) &&
                           std::ranges::all_of(party.guests, [&](const PartyGuest& each) {
                               return each.log().play().replay() == replay;
                           });
    for (const PartyGuest* const each : steady) {
        const SeatedGuest& seated = *party.host->guest_in(each->seat());
        const FakeLan::Machine& machine = lan.machines[each->address];
        figures.inputs += seated.ticks_played();
        figures.inputs_replaced += seated.inputs_replaced();
        figures.rollback_p99 = std::max(figures.rollback_p99, each->smoothness.rollback_p99());
        figures.freezes += each->smoothness.freezes();
        figures.bytes_a_second =
            std::max(figures.bytes_a_second, std::max(machine.bytes_sent, machine.bytes_received) /
                                                 ((lan.now - start) / seconds(1)));
    }
    return figures;
}

}  // namespace perennial::net
