// Which wins count for a streak.
#include "engine/rules/code_symbols.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/time_zone.hpp"

namespace perennial {

namespace {

using std::chrono::hours;
using std::chrono::minutes;

Code daily_hop(Player& player) {
    return player.period_levels(Cadence::daily).codes.front();
}

void win_dated(Player& player, Cadence cadence, int periods_ago = 0) {
    player.app->navigator().play({player.period_levels(cadence, periods_ago).codes.front()});
    player.send();
    VirtualDevice(player, Device::keyboard).win();
}

}  // namespace

TEST_CASE("a streak counts periods won while they lasted and home turns over with the date") {
    Player player;
    const auto streak = [&] { return player.streak(Cadence::daily); };
    win_dated(player, Cadence::daily, 1);
    CHECK(streak() == 0);
    for (int day = 1; day <= 2; ++day) {
        win_dated(player, Cadence::daily);
        player.date += std::chrono::days(1);
        CHECK(streak() == day);
    }
    player.app->navigator().go(ScreenId::home);
    player.send();
    player.date += std::chrono::days(3);
    player.send();
    CHECK(streak() == 0);
    player.choose("Play");
    CHECK_THAT(run_program({"weekly", "--date", "2027-01-04"}).out,
               mentions(to_text(player.code()) + "  featured"));
}

TEST_CASE("a daily that is begun before midnight and won after it keeps the streak") {
    const TimeZone zone("UTC0");
    Player player;
    player.date += hours(23) + minutes(59);
    player.start({daily_hop(player)});
    player.date += minutes(2);
    player.win_at_once();
    CHECK(player.streak(Cadence::daily) == 1);
    player.start({daily_hop(player)});
    player.win_at_once();
    CHECK(player.streak(Cadence::daily) == 2);
}

TEST_CASE("a daily streak counts the player's own days") {
    const TimeZone zone("PST8");
    Player player;
    const Moment local_midnight = player.date + hours(8);
    const auto streak_after_winning_at = [&](hours local) {
        player.date = local_midnight + local;
        player.start({daily_hop(player)});
        player.win_at_once();
        return player.streak(Cadence::daily);
    };
    CHECK(streak_after_winning_at(hours(15)) == 1);
    // A day is skipped in UTC, but not here.
    CHECK(streak_after_winning_at(hours(24 + 17)) == 2);
    CHECK(streak_after_winning_at(hours(48 + 9)) == 3);
    // A new day in UTC, but not here.
    CHECK(streak_after_winning_at(hours(48 + 17)) == 3);
    CHECK(streak_after_winning_at(hours(96 + 9)) == 1);
}

}  // namespace perennial
