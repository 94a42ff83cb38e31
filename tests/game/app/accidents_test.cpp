// A wrong key or a sleeping machine must neither lose progress nor clear a penalty.
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {

TEST_CASE("restarting a try that has passed its target keeps the win") {
    Player player;
    const Code spin = code_of("spin", 3, 1);
    player.start({spin});
    Playback(make_level(spin)->solve({}).plan).finish(player.play());
    REQUIRE(player.play().status().goes_on);
    player.press(Control::restart);
    if (player.sees("Begin again")) player.choose("Begin again");
    CHECK(player.play().ticks() < ticks_per_second);
    CHECK(player.app->profile().history().best_on(spin).has_value());
}

TEST_CASE("a hint still counts after the level is skipped and opened again") {
    Player player;
    const Code hop = code_of("hop", 3, 1);
    player.start({hop});
    player.press(Control::hint);
    player.press(Control::skip);
    REQUIRE(player.code() != hop);
    player.start({hop});
    CHECK(player.play().tally().hints == 1);
}

TEST_CASE("racing a ghost puts the unfinished attempt into the history") {
    Player player;
    const Code hop = code_of("hop", 3, 1);
    player.start({hop});
    player.play().apply(player.play().legal_actions().front());
    player.start({.code = hop, .rival = Win(hop).play->replay()});
    CHECK(player.play().moves() == 0);
    History history = player.app->profile().history();
    CHECK(history.replay(history.latest(1).at(0).id).actions.size() == 1);
}

TEST_CASE("the time that a machine sleeps is not played out") {
    Player player;
    player.start({code_of("delve", 3, 1)});
    player.wait(1);
    const int ticks = player.play().ticks();
    REQUIRE(ticks > 0);
    player.send({}, std::chrono::minutes(5));
    CHECK(player.play().ticks() == ticks);
}

TEST_CASE("the largest yard has a code and its solution is looked for behind the menu") {
    std::string yard = std::string(64, '#') + "\n#@$." + std::string(59, ' ') + "#\n";
    for (int row = 0; row < 61; ++row)
        yard += "# " + std::string(8, '*') + std::string(53, ' ') + "#\n";
    const Scratch scratch;
    Player player;
    player.drop_file(scratch.write("vast.xsb", yard + std::string(64, '#')));
    REQUIRE(player.is_playing());
    player.press(Control::menu);
    player.choose("Show solution");
    player.send();
    CHECK_THAT(player.notice(), mentions("No way to win was found"));
}

}  // namespace perennial
