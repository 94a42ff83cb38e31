// An endless run, played through the screens.
#include <set>

#include "engine/formats/code_reader.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/system.hpp"
#include "tests/game/app/player.hpp"
#include "tests/game/views/hop/gestures.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

void make_gestures(Player& player, std::span<const hop::Gesture> gestures) {
    for (const auto& [from, to] : gestures) {
        for (const Vec2 at : {from, to}) {
            player.send({{.type = InputEvent::Type::pointer_down, .at = at},
                         {.type = InputEvent::Type::pointer_up, .at = at}});
        }
    }
}

void win_and_go_on(Player& player) {
    const std::vector<hop::Gesture> gestures = hop::winning_gestures(player.code());
    make_gestures(player, std::span(gestures).subspan(player.play().moves()));
    player.wait(2.5F);
    REQUIRE(player.focused() == "Next level");
    player.press(Control::confirm);
}

void lose(Player& player) {
    make_gestures(player, hop::losing_gestures(player.code()));
    player.wait(2);
    for (const char* const offer : {"Undo", "Retry", "Skip", "Show solution"})
        REQUIRE(player.sees(offer));
}

}  // namespace

TEST_CASE("a run of 50 levels keeps its course through a loss, a skip, a quit and a resume") {
    const Scratch scratch;
    auto player = std::make_unique<Player>(real_modes(), scratch.folder());
    player->press(Control::confirm);
    std::vector<int> difficulties;
    std::set<std::string> codes;
    for (int level = 1; level <= 50; ++level) {
        CAPTURE(level);
        difficulties.push_back(player->code().difficulty);
        player->press(Control::copy);
        codes.insert(clipboard_text());
        REQUIRE(make_level(read_code(clipboard_text(), real_modes().catalog))->fingerprint() ==
                player->play().any_level().fingerprint());
        if (level == 5) {
            lose(*player);
            player->choose("Retry");
        }
        if (level == 7) lose(*player);
        if (level == 8) player->press(Control::menu);
        if (level == 7 || level == 8) {
            player->choose("Skip");
            continue;
        }
        if (level == 20) {
            make_gestures(
                *player,
                std::span<const hop::Gesture>(hop::winning_gestures(player->code())).first(2));
            const Replay before = player->play().replay();
            player->quit();
            player.reset();
            player = std::make_unique<Player>(real_modes(), scratch.folder());
            player->press(Control::confirm);
            REQUIRE(player->play().replay().checkpoints == before.checkpoints);
            REQUIRE(player->play().moves() == 2);
        }
        win_and_go_on(*player);
    }
    // Three wins to a rung; levels 7 and 8 are skipped, which falls back one.
    CHECK(std::vector(difficulties.begin(), difficulties.begin() + 15) ==
          std::vector{1, 1, 1, 2, 2, 2, 3, 3, 2, 2, 2, 3, 3, 3, 4});
    CHECK(difficulties[34] == 10);
    CHECK(std::set(difficulties.begin() + 35, difficulties.end()) == std::set{7, 8, 9, 10});
    CHECK(codes.size() == 50);
    CHECK(player->app->profile().history().stars(real_modes().catalog[0]) == 3 * 48);
}

TEST_CASE("a held difficulty stays through wins and skips") {
    Player player;
    player.press(Control::options);
    player.choose("4");
    player.choose("Hold this difficulty");
    player.choose("Play");
    for (int level = 0; level < 3; ++level) win_and_go_on(player);
    CHECK(player.code().difficulty == 4);
    for (int level = 0; level < 2; ++level) player.press(Control::skip);
    CHECK(player.code().difficulty == 4);
}

TEST_CASE("watching the solution is no win and costs the star for no help") {
    Player player;
    player.press(Control::confirm);
    const Code code = player.code();
    lose(player);
    player.choose("Show solution");
    player.wait(8);
    CHECK(player.play().status().outcome == Outcome::won);
    CHECK(player.app->profile().history().stars(*code.mode) == 0);
    player.choose("Your turn");
    CHECK(player.play().moves() == 0);
    win_and_go_on(player);
    CHECK(player.app->profile().history().stars(*code.mode) == 2);
}

TEST_CASE("playing a won level again does not count twice") {
    Player player;
    player.press(Control::confirm);
    const Code code = player.code();
    make_gestures(player, hop::winning_gestures(code));
    player.wait(2.5F);
    player.choose("Play again");
    win_and_go_on(player);
    const Run run = player.run_of(*code.mode, 0);
    CHECK(run.level == 2);
    CHECK(run.wins == 1);
    CHECK(player.app->profile().history().stars(*code.mode) == 3);
    CHECK(player.app->profile().has_learnt(*code.mode, "jump"));
    CHECK_FALSE(player.app->profile().has_learnt(*code.mode, "wells"));
}

TEST_CASE("a game that is killed resumes from a few seconds before") {
    const Scratch scratch;
    const Code code = read_code("HOP-1500-0000-0180", real_modes().catalog);
    {
        Player player(real_modes(), scratch.folder(), {.code = code});
        player.press(Control::hint);
        player.press(Control::confirm);
        player.wait(3);
    }
    Player player(real_modes(), scratch.folder());
    player.choose("No thanks");
    CHECK(player.focused() == "Continue");
    player.press(Control::confirm);
    CHECK(player.code() == code);
    CHECK(player.play().tally().hints == 1);
    CHECK(player.play().undo());
}

TEST_CASE("a slip of the finger does not throw away a long real-time try") {
    Player player(real_modes(), {}, {.mode = &mode_named(real_modes().catalog, "delve")});
    player.wait(2);
    player.press(Control::restart);
    CHECK(player.play().tally().restarts == 1);
    player.wait(61);
    player.press(Control::restart);
    player.choose("Play on");
    CHECK(player.play().ticks() > 3600);
}

TEST_CASE("spare time carries into a run's next level") {
    Player player(toy_modes());
    player.press(Control::confirm);
    player.send({{InputEvent::Type::press, Control::left}}, std::chrono::milliseconds(500));
    player.press(Control::left);
    player.wait(1);
    player.choose("Next level");
    CHECK(player.play().replay().carried_in == 90);
}

}  // namespace perennial
