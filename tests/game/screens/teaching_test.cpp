// What the play screen tells a player, and when.
#include <set>

#include "content/catalog.hpp"
#include "engine/rules/playback.hpp"
#include "tests/game/app/player.hpp"
#include "tests/game/screens/layout_faults.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"

namespace perennial {
namespace {

// The lessons on whatever a mouse finds anywhere on the board.
std::set<std::string_view> lessons_under_mouse(const Player& player) {
    const View& view = player.app->screen().session()->view();
    const Rect area = player.layout().room.area;
    std::set<std::string_view> ids;
    for (int y = 0; real(y) < area.height; y += 6) {
        for (int x = 0; real(x) < area.width; x += 6)
            ids.insert(
                view.lesson_at(view.camera().to_board(area.corner() + Vec2{real(x), real(y)})));
    }
    ids.erase("");
    return ids;
}

const Lesson& lesson_named(const Code& code, std::string_view id) {
    const std::vector<Lesson>& lessons = real_modes().ui_of(*code.mode).lessons;
    const auto lesson = std::ranges::find(lessons, id, &Lesson::id);
    REQUIRE(lesson != lessons.end());
    return *lesson;
}

}  // namespace

TEST_CASE("a newcomer at difficulty 10 is shown every piece on the board before the first move") {
    for (const Mode& mode : catalog()) {
        for (int variant = 0; variant < std::ssize(mode.variants); ++variant) {
            const Code code = Code::latest(mode, variant, max_difficulty, 3);
            CAPTURE(to_text(code));
            Player player;
            player.reads_advice = true;
            player.start({code});
            player.wait(3);
            REQUIRE(player.sees("Let's go"));
            CHECK(player.play().ticks() == 0);
            const std::string card = words_on_screen(player);
            std::set<std::string_view> ids = lessons_under_mouse(player);
            CHECK_FALSE(ids.empty());
            for (const std::string_view id : player.app->screen().session()->view().pieces())
                ids.insert(id);
            for (const std::string_view id : ids)
                CHECK_THAT(card, mentions(std::string(lesson_named(code, id).text)));

            player.press(Control::confirm);
            CHECK(player.play().moves() == 0);
            player.start({code});
            CHECK_FALSE(player.sees("Let's go"));
        }
    }
}

TEST_CASE("a later level shows only the pieces that are new") {
    Player player;
    player.start({code_of("hop", 1, 1)});
    player.reads_advice = true;
    player.start({code_of("hop", 10, 1)});
    CHECK_THAT(words_on_screen(player),
               mentions("New on this level") &&
                   !mentions(std::string(lesson_named(player.code(), "jump").text)));
}

TEST_CASE("a mouse that rests on a piece is told what it does until a key is pressed") {
    Player player;
    player.start({code_of("hop", 10, 1)});
    const View& view = player.app->screen().session()->view();
    const Rect area = player.layout().room.area;
    Vec2 at{area.x + 1, area.centre().y};
    while (at.x < area.right() && view.lesson_at(view.camera().to_board(at)).empty()) at.x += 8;
    const std::string text(
        lesson_named(player.code(), view.lesson_at(view.camera().to_board(at))).text);
    player.send({{.type = InputEvent::Type::pointer_move, .device = Device::mouse, .at = at}});
    CHECK_THAT(words_on_screen(player), !mentions(text));
    player.wait(1.2F);
    CHECK_THAT(words_on_screen(player), mentions(text));
    player.press(Control::left);
    CHECK_THAT(words_on_screen(player), !mentions(text));
}

TEST_CASE("whatever costs a star or a try says so first") {
    Player player;
    player.start({code_of("hop", 5, 1)});
    player.reads_advice = true;
    const auto move = [&] { REQUIRE(player.play().apply(player.play().legal_actions().front())); };
    move();
    player.press(Control::undo);
    CHECK_THAT(words_on_screen(player), mentions("new try"));
    player.choose("Not now");
    CHECK(player.play().tally().tries() == 1);
    player.press(Control::undo);
    player.press(Control::undo);
    CHECK(player.play().tally().tries() == 2);
    CHECK(player.play().moves() == 0);
    move();
    player.press(Control::undo);  // It asks only once.
    CHECK(player.play().moves() == 0);

    player.press(Control::hint);
    CHECK_THAT(words_on_screen(player), mentions("It costs a star"));
    player.press(Control::back);
    player.press(Control::menu);
    player.choose("Show solution");
    player.choose("Not now");
    player.choose("Resume");
    CHECK_FALSE(player.play().tally().had_help());
    player.press(Control::hint);
    player.press(Control::hint);
    CHECK(player.play().tally().hints == 1);
}

TEST_CASE("paused real-time play resumes after a count of three") {
    Player player;
    player.start({code_of("delve", 1, 1)});
    player.wait(1);
    player.press(Control::menu);
    const int ticks = player.play().ticks();
    player.choose("Resume");
    for (const char* const number : {" 3 ", " 2 ", " 1 "}) {
        CHECK_THAT(words_on_screen(player), mentions(number));
        CHECK(player.play().ticks() == ticks);
        player.wait(0.5F);
    }
    player.wait(0.2F);
    CHECK(player.play().ticks() > ticks);
}

TEST_CASE("the solution shows its buttons and can be slowed and scrubbed") {
    Player player;
    player.start({code_of("atom", 3, 1)});
    player.press(Control::menu);
    player.choose("Show solution");
    player.wait(3);
    CHECK_THAT(words_on_screen(player), mentions("Watching the solution") && mentions("Space"));
    for (const char* const speed : {"1×", "2×", "4×"}) player.choose(speed);
    const int before = player.play().ticks();
    player.wait(2);
    CHECK(player.play().ticks() - before == Approx(ticks_per_second / 2).margin(1));
    player.choose("Moment");
    player.send();
    CHECK(player.play().ticks() ==
          Approx(player.play().any_level().solve({}).plan.final_tick / 2).epsilon(0.05));
    player.choose("Your turn");
    CHECK(player.play().moves() == 0);
    CHECK(player.play().tally().solutions_seen == 1);
}

TEST_CASE("practice goes on from the last planet and helps only that try") {
    Player player;
    player.start({code_of("orbit", 6, 1)});
    Plan<ActionNumber> plan = player.play().any_level().solve({}).plan;
    // The start, two hops, and then a launch that is too early and is held for ever.
    plan.steps.resize(6);
    plan.steps.back().tick -= 20;
    plan.final_tick = plan.steps.back().tick + 60 * ticks_per_second;
    REQUIRE(Playback(plan).finish(player.play()));
    player.wait(3);
    player.choose("Practise");
    CHECK(player.play().moves() == 5);
    CHECK(player.play().status().outcome == Outcome::playing);
    CHECK(player.play().tally().assists == 1);
    player.press(Control::restart);
    CHECK_FALSE(player.play().tally().had_help());
}

TEST_CASE("Help is in the prompt bar") {
    Player player;
    player.start({code_of("pairs", 3, 1)});
    for (const Vec2 size : {Vec2{1280, 720}, {390, 844}, {844, 390}}) {
        player.resize(size);
        player.choose("Help");
        player.choose("Got it");
    }
}

}  // namespace perennial
