// Matches between a host and its guests, in simulated time.
#include <nlohmann/json.hpp>

#include "engine/rules/code_symbols.hpp"
#include "tests/game/net/simulated_match.hpp"
#include "tests/support/catch.hpp"

namespace perennial::net {

using std::chrono::milliseconds;
using std::chrono::seconds;

TEST_CASE("a match over a slow and lossy network ends the same for everyone, and runs smoothly") {
    const MatchFigures figures = simulate_match(1);
    CHECK(figures.do_all_agree);
    CHECK(figures.inputs == 2 * 182 * 60);
    CHECK(figures.inputs_replaced * 200 < figures.inputs);
    // The round trip alone is nine ticks.
    CHECK(figures.rollback_p99 >= 9);
    CHECK(figures.rollback_p99 <= 14);
    CHECK(figures.freezes == 0);
    CHECK(figures.bytes_a_second < 12'000);
    CHECK(figures.joining < seconds(3));
    CHECK(figures.recovering < seconds(3));
}

TEST_CASE("a guest's input is used two ticks after the tick that it sees, in its own seat alone") {
    Party party;
    party.lan->delay = milliseconds(40);
    const PartyGuest& first = party.join_and_sit("wren");
    Guest guest(party.connect("finch"), party.invitation.secret, "finch", level_of_text);
    const Time joined = party.lan->now;
    std::optional<int> pressed_at;
    const auto play = [&](int frames, SeatInput held) {
        for (; frames > 0; --frames) {
            party.run(milliseconds(8));
            guest.update(party.lan->now - joined, [&] {
                if (held != 0 && !pressed_at) pressed_at = guest.round()->shown_tick();
                return held;
            });
        }
    };
    play(150, 0);
    party.leave(first);
    party.host->start();
    play(200, 0);
    play(60, 5);

    const std::vector<Row>& rows = party.log().rows();
    const auto used = std::ranges::find(rows, Row{played_by_bot, 5, played_by_bot, played_by_bot});
    REQUIRE(used != rows.end());
    // Row N leads to the state of tick N + 1.
    CHECK(used - rows.begin() + 1 == pressed_at.value_or(0) + 2);
    CHECK(party.host->guest_in(1)->inputs_replaced() == 0);
}

TEST_CASE("the host repeats a silent guest's input for a second, and then a bot plays") {
    Party party;
    const PartyGuest& guest = party.join_and_sit("wren");
    party.host->start();
    party.run(seconds(5));
    party.lan->machines["wren"].cut_off_until = party.lan->now + seconds(5);
    const int cut_at = party.log().ticks();
    party.run(milliseconds(900));
    const std::vector<Row>& rows = party.log().rows();
    CHECK(rows.back()[0] == rows[cut_at + 5][0]);
    CHECK_FALSE(party.is_bot(0));
    party.run(milliseconds(300));
    CHECK(party.is_bot(0));
    CHECK(party.host->roster().seats[0].taken == RosterSeat::Taken::kept);
    CHECK(std::abs(party.log().ticks() - cut_at - 72) <= 1);

    CHECK(guest.guest.round()->is_frozen());
    CHECK(guest.guest.round()->shown_tick() == guest.log().ticks() + 20);
    party.run(seconds(5));
    CHECK_FALSE(party.is_bot(0));
    CHECK_FALSE(guest.guest.round()->is_frozen());
}

TEST_CASE("a seat is kept for a minute for the guest who left it") {
    Party party;
    for (const char* const name : {"wren", "finch", "robin", "lark"}) party.join_and_sit(name);
    party.host->start();
    party.run(seconds(3));
    party.leave(*std::next(party.guests.begin()));
    party.leave(party.guests.back());
    party.run(milliseconds(100));
    CHECK(std::pair(party.is_bot(0), party.is_bot(1)) == std::pair(false, true));

    party.run(seconds(55));
    CHECK(party.join_and_sit("heron").guest.ending() == Ending::full);
    CHECK(party.join_and_sit("lark").seat() == 3);
    party.run(seconds(5));
    CHECK_FALSE(party.is_bot(3));
    CHECK(party.join_and_sit("heron").seat() == 1);
}

TEST_CASE("a guest's name does not get its seat for someone at another address") {
    Party party;
    const PartyGuest& first = party.join_and_sit("wren");
    party.host->start();
    party.leave(first);
    party.guests.emplace_back(
        Guest(party.connect("elsewhere"), party.invitation.secret, "wren", level_of_text),
        "elsewhere", party.lan->now);
    party.run(seconds(1));
    CHECK(party.guests.back().seat() == 1);
}

TEST_CASE("when the host goes, a guest keeps a replay that holds") {
    Party party;
    const PartyGuest& guest = party.join_and_sit("wren");
    party.host->start();
    party.run(seconds(6));
    const bool says_goodbye = GENERATE(true, false);
    if (!says_goodbye) party.lan->machines[Party::host_address].cut_off_until = Time::max();
    party.host.reset();
    const Time waited = party.run_until([&] { return guest.guest.ending().has_value(); });
    CHECK(std::chrono::round<seconds>(waited) == seconds(says_goodbye ? 0 : 10));
    CHECK(guest.guest.ending() == Ending::host_gone);
    const Replay replay = guest.log().play().replay();
    CHECK(std::pair(replay.outcome, replay.score) == std::pair(Outcome::playing, std::int64_t{0}));
    CHECK(replay.final_tick > 5 * ticks_per_second);
    CHECK(rerun(replay, *arena()->start(0)) == std::nullopt);
}

TEST_CASE("the lobby has names, ready marks and delays, and a rematch may be on another level") {
    Party party;
    party.lan->delay = milliseconds(50);
    PartyGuest& wren = party.join_and_sit("wren");
    const PartyGuest& finch = party.join_and_sit("finch");
    wren.guest.set_ready(true);
    wren.guest.set_name("  Jenny\x1b Wren, who has a very long name");
    party.run(seconds(1));
    const auto seen = [&](int seat) { return finch.guest.roster()->seats[seat]; };
    CHECK(seen(0).name.starts_with("Jenny"));
    CHECK(seen(0).name.ends_with("Wren, who has"));
    CHECK(seen(0).name.find('\x1b') == std::string::npos);
    CHECK(std::pair(seen(0).is_ready, seen(1).is_ready) == std::pair(true, false));
    // Each side may take a frame to notice a message.
    CHECK(std::abs(seen(0).delay_ms - 117) <= 18);
    CHECK(seen(2).taken == RosterSeat::Taken::no);

    party.host->start();
    party.run(seconds(1));
    party.finish_round();
    CHECK_FALSE(seen(0).is_ready);
    const PartyGuest& after = party.join_and_sit("robin");
    CHECK(after.guest.round() == nullptr);
    party.host->change_level(arena(2));
    party.host->start();
    party.run(seconds(4));
    for (const PartyGuest& each : party.guests) {
        CHECK(each.guest.round()->number() == 2);
        CHECK(each.log().play().any_level().code() == arena(2)->code());
        CHECK_FALSE(party.is_bot(each.seat()));
    }
}

TEST_CASE("a level whose code is longer than a message is sent in parts") {
    Code carried = arena()->code();
    Json json;
    arena()->write_json(json);
    // Runs of air pack well, so they are broken up by ladders.
    Json& rows = json["rows"];
    for (std::size_t y = 1; y + 1 < rows.size(); ++y) {
        auto& row = rows[y].get_ref<std::string&>();
        for (std::size_t x = 1; x < row.size(); x += 2) {
            if (row[x] == '.' && rows[y + 1].get<std::string>()[x] == '.') row[x] = 'H';
        }
    }
    carried.carried = carried.edition().pack_json(parse_json(json.dump()));
    const std::string text = to_text(carried);
    REQUIRE(std::ssize(text) > max_message_bytes);
    Party party(level_of_text(text));
    party.lan->make_slow_and_lossy();
    const PartyGuest& guest = party.join_and_sit("wren");
    REQUIRE(guest.guest.level() != nullptr);
    CHECK(to_text(guest.guest.level()->code()) == text);
}

TEST_CASE("a guest whose state differs from the host's finds out within a second") {
    MatchLog hosts(arena(2));
    GuestRound round(arena(2), {.round = 1});
    HostUpdate update{.round = 1};
    for (int tick = 0; tick < ticks_per_second; ++tick) hosts.append({1, 0, 0, 0});
    update.rows = hosts.rows();
    update.hash = hosts.hash_by(ticks_per_second);
    const bool is_true = GENERATE(true, false);
    if (!is_true) update.rows.back()[0] = 2;
    CHECK(round.take(update) == is_true);
}

}  // namespace perennial::net
