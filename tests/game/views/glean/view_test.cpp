// Playing Glean through the whole game.
#include "game/views/glean/view.hpp"

#include <ranges>
#include <string>

#include "content/catalog.hpp"
#include "tests/content/glean/drawn_level.hpp"
#include "tests/game/app/fingers.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"

namespace perennial::glean {
namespace {

Code drawn_code(int variant, const std::vector<std::string_view>& rows) {
    Packer packer;
    CommonRules::pack(drawn_level(rows), packer);
    return {.mode = &mode_named(catalog(), "glean"),
            .variant_index = variant,
            .carried = packer.numbers()};
}

template <typename R>
const State& state_in(const Player& player) {
    return dynamic_cast<const Playthrough<R>&>(player.play()).state();
}

const View& view_in(const Player& player) {
    return player.app->screen().session()->view();
}

}  // namespace

TEST_CASE("a hard level of Glean is won in each variant by keys, by controller and by touch") {
    const int variant = GENERATE(0, 1);
    const Device device = GENERATE(Device::keyboard, Device::controller, Device::touch);
    CAPTURE(variant, device);
    Player player(real_modes(), {}, {.code = code_of("glean", 7, 1, variant)});
    if (device == Device::touch) {
        player.resize({390, 844});
        Fingers(player).win();
    } else {
        VirtualDevice(player, device).win();
    }
    CHECK(player.play().status().stars_won() == 3);
}

TEST_CASE("following Glean's hints wins a level") {
    const auto level = make_level(code_of("glean", 3, 2, 1));
    const auto play = level->start(0);
    while (!play->status().is_over() && play->moves() < 2 * level->metric("beats").value_or(0)) {
        const Hint hint = play->find_hint();
        REQUIRE(hint.kind == Hint::Kind::move);
        for (const auto& step : hint.plan.steps | std::views::take(5)) play->apply(step.action);
    }
    CHECK(play->status().outcome == Outcome::won);
}

TEST_CASE("in steps a fall plays itself out, a dead end is announced, and undo leaves it") {
    Player player(real_modes(), {}, {.code = drawn_code(1, {"H$@.", "XXX.", "XXX."})});
    VirtualDevice keys(player, Device::keyboard);
    keys.press(Control::right);
    CHECK(player.play().moves() == 3);
    CHECK(view_in(player).readout(Device::keyboard).headline == "Dead end");
    const Hint hint = player.play().find_hint();
    CHECK(hint.kind == Hint::Kind::undo);
    CHECK(hint.undos == 3);
    for (int undo = 0; undo < 3; ++undo) keys.press(Control::undo);
    CHECK(view_in(player).readout(Device::keyboard).headline == "1 gold left");
}

TEST_CASE("in steps a held key stops short of a guard") {
    Player player(real_modes(), {}, {.code = drawn_code(1, {"$@..........E"})});
    VirtualDevice keys(player, Device::keyboard);
    keys.hold({Control::right});
    player.wait(4);
    CHECK(player.play().moves() > 4);
    CHECK(player.play().status().outcome == Outcome::playing);
}

TEST_CASE("a swipe runs on, takes the next ladder when asked, and a tap on a far brick digs it") {
    Player player(
        real_modes(), {},
        {.code = drawn_code(0, {"..............$", "#####H#########", "@....H........."})});
    Fingers fingers(player);
    fingers.swipe(Direction::right);
    player.wait(0.2F);
    fingers.swipe(Direction::up);
    player.wait(2);
    CHECK(state_in<RunRules>(player).hero == Cell{5, 0});
    fingers.tap(view_in(player).on_board({11, 1}, 1).value_or(Vec2{}));
    player.wait(2);
    CHECK(state_in<RunRules>(player).hero == Cell{10, 0});
    CHECK(state_in<RunRules>(player).is_hole({11, 1}));
}

}  // namespace perennial::glean
