// Real programs play over loopback, in real time. Their speed is for `./run speed network`.
#include <csignal>
#include <set>

#include "engine/formats/replay_file.hpp"
#include "tests/game/net/real_match.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/commands.hpp"

namespace perennial::net {
namespace {

using std::chrono::seconds;

// How often the seat passed from a bot to a person.
int times_taken(const Replay& replay, int seat) {
    int times = 0;
    bool is_bot = true;
    for (const auto& [tick, action] : replay.actions) {
        if (action / actions_a_seat != seat) continue;
        const bool was_bot = std::exchange(is_bot, action == seat_action(seat, played_by_bot));
        times += was_bot && !is_bot ? 1 : 0;
    }
    return times;
}

}  // namespace

TEST_CASE("real guests stall, leave, return and join late, and all end with the host's replay",
          "[real-time]") {
    RealMatch match(3, seconds(3));
    RealMatch::Bot& stalled = match.join("wren");
    RealMatch::Bot& cut_off = match.join("finch");
    const RealMatch::Bot& killed = match.join("robin");
    REQUIRE(match.starts());
    std::this_thread::sleep_for(seconds(10));

    stalled.process.signal(SIGSTOP);
    cut_off.relay.is_cut = true;
    killed.process.signal(SIGKILL);
    std::this_thread::sleep_for(seconds(5));
    stalled.process.signal(SIGCONT);
    cut_off.relay.is_cut = false;
    RealMatch::Bot& late = match.join("lark");
    std::this_thread::sleep_for(seconds(10));
    RealMatch::Bot& too_many = match.join("heron");
    CHECK(too_many.process.wait() == 2);
    CHECK_THAT(too_many.process.output(), mentions("the match is full"));
    RealMatch::Bot& returned = match.join("robin");

    REQUIRE(match.host().wait() == 0);
    const Replay replay = read_replay(parse_json(bytes_in(match.replay())));
    CHECK(replay.final_tick == 182 * ticks_per_second);
    CHECK(run_program({"verify", match.replay()}).status == 0);
    std::set<int> seats;
    for (RealMatch::Bot* const bot : {&stalled, &cut_off, &late, &returned}) {
        CAPTURE(bot->replay);
        REQUIRE(bot->process.wait() == 0);
        const Json figures = last_json_of(bot->process);
        CHECK(figures.at("hash") == last_json_of(match.host()).at("hash"));
        CHECK(bytes_in(bot->replay) == bytes_in(match.replay()));
        const int seat = figures.at("seat").get<int>() - 1;
        CHECK(times_taken(replay, seat) >= (bot == &late ? 1 : 2));
        CHECK(figures.at("scores").at(seat) > 0);
        seats.insert(seat);
    }
    CHECK(seats.size() == 4);
}

TEST_CASE("a real guest whose host is killed says so, and saves a replay that verifies",
          "[real-time]") {
    RealMatch match(1, seconds(3));
    RealMatch::Bot& guest = match.join("wren");
    REQUIRE(match.starts());
    std::this_thread::sleep_for(seconds(4));
    match.host().signal(SIGKILL);
    CHECK(guest.process.wait() == 1);
    CHECK_THAT(guest.process.output(),
               mentions("the connection to the host is lost, so the match ends unranked"));
    CHECK(last_json_of(guest.process).at("ticks") > 0);
    CHECK_THAT(run_program({"verify", guest.replay}).out,
               mentions(": valid: ") && mentions("playing, score 0"));
}

TEST_CASE("a real host that is interrupted tells its guest, and saves the match so far",
          "[real-time]") {
    RealMatch match(1, seconds(3));
    RealMatch::Bot& guest = match.join("wren");
    REQUIRE(match.starts());
    std::this_thread::sleep_for(seconds(2));
    match.host().signal(SIGINT);
    CHECK(match.host().wait() == 1);
    CHECK(guest.process.wait() == 1);
    CHECK(last_json_of(match.host()).at("finished") == false);
    CHECK(run_program({"verify", match.replay()}).status == 0);
}

TEST_CASE("join and serve name what is wrong, before any window opens") {
    const auto fault_of = [](const std::vector<std::string>& arguments) {
        const Ran ran = run_program(arguments);
        CHECK(ran.status == 2);
        return ran.err;
    };
    RealMatch match(1, seconds(0));
    const std::string address = fmt::format("127.0.0.1:{}", match.port);
    const std::string code = to_text(arena()->code());
    CHECK_THAT(fault_of({"join", address, "0000-0000-0000"}), mentions("not the host's secret"));
    CHECK_THAT(fault_of({"join", address, "0000", "0000", "0000", "--bot"}),
               mentions("not the host's secret"));
    CHECK_THAT(fault_of({"join", address}), mentions("secret"));
    CHECK_THAT(fault_of({"join", address, match.secret, "--replay", "no/such/folder.json"}),
               mentions("does not exist"));
    CHECK_THAT(
        fault_of({"serve", code, "--bind", "127.0.0.1", "--port", std::to_string(match.port)}),
        mentions("in use"));
    CHECK_THAT(fault_of({"serve", code, "--bind", "127.0.0.1", "--players", "5"}),
               mentions("1 to 4"));
    CHECK_THAT(fault_of({"serve", "HOP-1500-0000-0180", "--bind", "127.0.0.1"}),
               mentions("Hop is not played over a network"));
    // A port that is ours, and on which nothing answers.
    match.host().signal(SIGSTOP);
    CHECK_THAT(fault_of({"join", address, match.secret, "--bot"}), mentions("no host answers"));
    match.host().signal(SIGCONT);
}

}  // namespace perennial::net
