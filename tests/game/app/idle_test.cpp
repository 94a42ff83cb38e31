// The game draws few frames while nothing moves.
#include "engine/formats/code_reader.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"

namespace perennial {

TEST_CASE("a menu or a puzzle left alone asks for few frames") {
    Player player;
    player.wait(2);
    CHECK(player.app->screen().is_animating());  // The card that has the focus plays itself, once.
    player.wait(15);
    CHECK_FALSE(player.app->screen().is_animating());
    player.press(Control::confirm);
    player.wait(1);
    CHECK_FALSE(player.app->screen().is_animating());
}

TEST_CASE("an idle game asks for few frames but not while a panel is still rising") {
    Player player(real_modes(), {}, {.code = code_of("hop", 2, 1)});
    const auto wait_after = [&](Time elapsed) {
        return player.app->frame({}, player.now += elapsed);
    };
    player.wait(20);
    CHECK(wait_after(std::chrono::milliseconds(16)) > Time{});
    // It is won with no input, as a clock may run out with none.
    for (const auto& step : player.play().any_level().solve({}).plan.steps)
        player.play().apply(step.action);
    for (int frame = 0; !player.sees("Next level"); ++frame) {
        REQUIRE(frame < 1000);
        wait_after(std::chrono::milliseconds(50));
    }
    CHECK(wait_after(std::chrono::milliseconds(16)) == Time{});
}

TEST_CASE("a screen stays awake until a panel has risen") {
    Player player(real_modes(), {}, {.code = read_code("DASH-1500-0000-03DT", catalog())});
    REQUIRE(player.play().apply(player.play().legal_actions().front()));
    for (int frame = 0; frame < 10'000 && !player.sees("Retry"); ++frame) player.send();
    REQUIRE(player.sees("Retry"));
    CHECK(player.app->screen().is_animating());
    player.wait(2);
    CHECK_FALSE(player.app->screen().is_animating());

    player.app->navigator().open_lab(code_of("hop", 1, 1));
    player.wait(1);
    player.choose("Pack");
    CHECK_FALSE(player.app->screen().is_animating());
    player.choose("Title");
    CHECK(player.app->screen().is_animating());
}

}  // namespace perennial
