// Playing Gale through the whole game.
#include "game/views/gale/view.hpp"

#include <set>

#include "game/screens/play/play_screen.hpp"
#include "tests/game/app/fingers.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/game/screens/layout_faults.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/places.hpp"

namespace perennial::gale {
namespace {

LaunchRequest course_request(int difficulty, std::uint32_t seed) {
    return {.code = code_of("gale", difficulty, seed)};
}

const State& flight_state(const Player& player) {
    return dynamic_cast<const Playthrough<Rules>&>(player.play()).state();
}

Vec2 point_at_row(const Player& player, float row) {
    const Rect board = player.app->screen().session()->view().camera().box();
    return {board.centre().x, board.y + board.height * row / sky_rows};
}

}  // namespace

TEST_CASE("the hardest course is won with three stars by keys, by controller and by touch") {
    const auto [device, size] = GENERATE(
        std::pair(Device::keyboard, usual_window), std::pair(Device::controller, usual_window),
        std::pair(Device::touch, Vec2{844, 390}), std::pair(Device::touch, Vec2{390, 844}));
    Player player(real_modes(), {}, course_request(10, 1));
    player.resize(size);
    device == Device::touch ? Fingers(player).win() : VirtualDevice(player, device).win();
    CHECK(player.play().status().stars_won() == 3);
}

TEST_CASE("Gale waits for a first press, which fires nothing, and a held button fires once") {
    Player player(real_modes(), {}, course_request(1, 1));
    VirtualDevice keys(player, Device::keyboard);
    player.wait(1);
    CHECK(player.play().ticks() == 0);
    keys.press(Control::primary);
    player.wait(0.2F);
    CHECK(player.play().ticks() > 0);
    CHECK(flight_state(player).balls == 3);
    keys.hold({Control::primary});
    player.wait(1);
    CHECK(flight_state(player).balls == 2);
}

TEST_CASE("the ship follows one finger's height, and another finger fires from anywhere") {
    Player player(real_modes(), {}, course_request(1, 1));
    player.resize({844, 390});
    player.app->draw();
    Fingers fingers(player);
    fingers.put_down(1, point_at_row(player, 2));
    player.wait(0.7F);
    CHECK(std::abs(flight_state(player).y - 2 * tile_units) < tile_units / 4);
    CHECK(flight_state(player).balls == 3);
    fingers.tap(point_at_row(player, 10));
    player.wait(0.3F);
    CHECK(flight_state(player).balls == 2);
    CHECK(std::abs(flight_state(player).y - 2 * tile_units) < tile_units / 4);
}

TEST_CASE("the mouse steers the ship only after a click, and until a key does") {
    Player player(real_modes(), {}, course_request(1, 1));
    const auto hover = [&](float row) {
        player.send({{.type = InputEvent::Type::pointer_move,
                      .device = Device::mouse,
                      .at = point_at_row(player, row)}});
        player.wait(0.6F);
        return flight_state(player).y / tile_units;
    };
    CHECK(hover(9.5F) == start_row);
    player.click(point_at_row(player, 5.5F));
    CHECK(hover(8.5F) == 8);
    player.click(point_at_row(player, 8.5F));
    player.wait(0.1F);
    CHECK(flight_state(player).balls == 2);
    VirtualDevice(player, Device::keyboard).press(Control::up);
    CHECK(hover(1.5F) == 8);
}

TEST_CASE("a retry races the best try so far") {
    Player player(real_modes(), {}, course_request(1, 1));
    VirtualDevice keys(player, Device::keyboard);
    CHECK_THAT(words_on_screen(player), !mentions("Your ghost"));
    keys.win();
    const int best = player.play().ticks();
    player.wait(3);
    keys.press(Control::restart);
    keys.press(Control::primary);
    player.wait(1);
    keys.press(Control::restart);
    keys.press(Control::primary);
    player.wait(8);
    CHECK(best > 8 * ticks_per_second);
    // The try of one second would have ended in the first screen.
    CHECK_THAT(words_on_screen(player), mentions("Your ghost: Screen 6 of 20"));
}

TEST_CASE("every piece of a hard course is taught, and is named when pointed at") {
    Player player(real_modes(), {}, course_request(10, 2));
    const View& view = player.app->screen().session()->view();
    std::set<std::string_view> all;
    for (const Lesson& lesson : real_modes().ui_of(*player.code().mode).lessons)
        all.insert(lesson.id);
    const std::vector<std::string_view> pieces = view.pieces();
    CHECK(std::set(pieces.begin(), pieces.end()) == all);

    std::set<std::string_view> named;
    for (Playback plan(player.play().any_level().solve({}).plan);
         !plan.is_finished(player.play());) {
        plan.next_tick(player.play());
        if (player.play().ticks() % 45 != 0) continue;
        for (int x = 0; x < 1200; x += 60) {
            for (int y = 20; y < 480; y += 40) named.insert(view.lesson_at({real(x), real(y)}));
        }
    }
    named.erase("");
    CHECK(named == all);
}

}  // namespace perennial::gale
