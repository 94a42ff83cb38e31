// `./run speed network`: holds networked matches to their targets. It is no part of the tests.
#include "tests/game/net/real_match.hpp"
#include "tests/game/net/simulated_match.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::net {
namespace {

void hold_to(std::string_view what, double figure, double most) {
    fmt::print("{:<52}{:>9.2f}  (at most {})\n", what, figure, most);
    CHECK(figure <= most);
}

}  // namespace

TEST_CASE("simulated matches meet their targets", "[.][network-benchmark]") {
    std::vector<MatchFigures> all;
    for (std::uint32_t seed = 1; seed <= seed_count(100); ++seed)
        all.push_back(simulate_match(seed));
    const auto worst = [&](auto figure) {
        return static_cast<double>(std::invoke(figure, std::ranges::max(all, {}, figure)));
    };
    fmt::print("The worst of {} simulated matches\n", all.size());
    hold_to("Copies that differ",
            worst([](const MatchFigures& each) { return !each.do_all_agree; }), 0);
    hold_to("Inputs replaced, %", worst([](const MatchFigures& each) {
                return 100.0 * each.inputs_replaced / each.inputs;
            }),
            0.5);
    hold_to("Rollback, p99, ticks", worst(&MatchFigures::rollback_p99), 14);
    hold_to("Freezes", worst(&MatchFigures::freezes), 0);
    hold_to("Traffic one way, kB/s", worst(&MatchFigures::bytes_a_second) / 1000, 12);
    hold_to("Joining late, s",
            worst([](const MatchFigures& each) { return in_ms(each.joining); }) / 1000, 3);
    hold_to("Recovering from an outage, s",
            worst([](const MatchFigures& each) { return in_ms(each.recovering); }) / 1000, 3);
}

TEST_CASE("a match between real programs meets its targets", "[.][network-benchmark]") {
    using std::chrono::seconds;
    constexpr int match_seconds = 182;
    constexpr int outage_seconds = 5;
    RealMatch match(3, seconds(0));
    const std::array steady{&match.join("wren"), &match.join("finch")};
    RealMatch::Bot& unlucky = match.join("robin");
    REQUIRE(match.starts());
    std::this_thread::sleep_for(seconds(60));
    unlucky.relay.is_cut = true;
    std::this_thread::sleep_for(seconds(outage_seconds));
    unlucky.relay.is_cut = false;
    std::this_thread::sleep_for(seconds(100));
    RealMatch::Bot& late = match.join("lark");
    REQUIRE(match.host().wait() == 0);

    const Json hosts = last_json_of(match.host());
    const auto figure_of = [&](RealMatch::Bot& bot, const char* name) {
        REQUIRE(bot.process.wait() == 0);
        CHECK(last_json_of(bot.process).at("hash") == hosts.at("hash"));
        return last_json_of(bot.process).at(name).get<double>();
    };
    fmt::print("One match between real programs\n");
    for (RealMatch::Bot* const bot : steady) {
        const auto seat = static_cast<int>(figure_of(*bot, "seat")) - 1;
        hold_to("Inputs replaced, %",
                100 * hosts.at("inputs_replaced").at(seat).get<double>() /
                    hosts.at("ticks_played").at(seat).get<double>(),
                0.5);
        hold_to("Rollback, p99, ticks", figure_of(*bot, "rollback_p99_ticks"), 14);
        hold_to("Rollback, p99, ms", figure_of(*bot, "rollback_p99_us") / 1000, 2);
        hold_to("Freezes", figure_of(*bot, "freezes"), 0);
        hold_to("Traffic up, kB/s", static_cast<double>(bot->relay.bytes_up) / match_seconds / 1000,
                12);
        hold_to("Traffic down, kB/s",
                static_cast<double>(bot->relay.bytes_down) / match_seconds / 1000, 12);
    }
    hold_to("Joining after 165 s, s", figure_of(late, "in_play_after_ms") / 1000, 3);
    // Its freeze began a little after the outage did.
    hold_to("Frozen for longer than an outage lasted, s",
            figure_of(unlucky, "longest_freeze_ms") / 1000 - outage_seconds, 2.75);
}

}  // namespace perennial::net
