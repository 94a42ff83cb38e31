// What a slip of the hand or a sleeping machine must not cost the player, or gain them.
#include "content/catalog.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

Code first_level_of(std::string_view mode) {
    return Code::latest(mode_named(catalog(), mode), 0, 3, 1);
}

void open_request(Player& player, const PlayRequest& request) {
    player.app->navigator().play(request);
    player.send();
}

}  // namespace

TEST_CASE("restarting a try that has passed its target keeps the win") {
    Player player;
    const Code spin = first_level_of("spin");
    open_request(player, {spin});
    Playback(make_level(spin)->solve({}).plan).finish(player.play());
    REQUIRE(player.play().status().goes_on);
    player.press(Control::restart);
    if (player.sees("Begin again")) player.choose("Begin again");
    CHECK(player.play().ticks() < ticks_per_second);
    CHECK(player.app->profile().history().best_on(spin).has_value());
}

TEST_CASE("a hint still counts after the level is skipped and opened again") {
    Player player;
    const Code hop = first_level_of("hop");
    open_request(player, {hop});
    player.press(Control::hint);
    player.press(Control::skip);
    REQUIRE(player.code() != hop);
    open_request(player, {hop});
    CHECK(player.play().tally().hints == 1);
}

TEST_CASE("racing a ghost puts the unfinished attempt into the history") {
    Player player;
    const Code hop = first_level_of("hop");
    open_request(player, {hop});
    player.play().apply(player.play().legal_actions().front());
    open_request(player, {.code = hop, .rival = Win(hop).play->replay()});
    CHECK(player.play().moves() == 0);
    History history = player.app->profile().history();
    CHECK(history.replay(history.latest(1).at(0).id).actions.size() == 1);
}

TEST_CASE("the time that a machine sleeps is not played out") {
    Player player;
    open_request(player, {first_level_of("delve")});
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
    player.send({{.type = InputEvent::Type::dropped_file,
                  .text = scratch.write("vast.xsb", yard + std::string(64, '#'))}});
    REQUIRE(player.is_playing());
    player.press(Control::menu);
    player.choose("Show solution");
    player.send();
    CHECK_THAT(player.notice(), mentions("No way to win was found"));
}

}  // namespace perennial
