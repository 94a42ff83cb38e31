#include "engine/input/seats.hpp"

#include <SDL.h>

#include "engine/input/bindings.hpp"
#include "tests/support/catch.hpp"

namespace perennial {
namespace {

InputEvent press_from(int source, Control control) {
    return {.control = control, .source = source};
}

}  // namespace

TEST_CASE("a tap shorter than a tick counts once and losing the focus lets go") {
    HeldControls held;
    held.notice({InputEvent::Type::press, Control::primary});
    held.notice({InputEvent::Type::release, Control::primary});
    CHECK(held.is_down(Control::primary));
    held.end_tick();
    CHECK_FALSE(held.is_down(Control::primary));
    held.notice({InputEvent::Type::press, Control::primary});
    held.end_tick();
    CHECK(held.is_down(Control::primary));
    held.notice({InputEvent::Type::focus_lost});
    CHECK_FALSE(held.is_down(Control::primary));
}

TEST_CASE("the aim follows the stick or the mouse, whichever was used last") {
    HeldControls held;
    CHECK(held.aim_from({5, 5}) == Vec2{});
    held.notice({.type = InputEvent::Type::pointer_move, .device = Device::mouse, .at = {5, 13}});
    CHECK(held.aim_from({5, 5}) == Vec2{0, 1});
    held.notice({.type = InputEvent::Type::aim, .at = {-1, 0}});
    CHECK(held.aim_from({5, 5}) == Vec2{-1, 0});
    held.notice({.type = InputEvent::Type::aim});
    CHECK(held.aim_from({5, 5}) == Vec2{});
}

TEST_CASE("every device works a single seat") {
    Seats seats;
    seats.notice(press_from(0, Control::left));
    seats.notice(press_from(3, Control::sixth));
    REQUIRE(seats.held().size() == 1);
    CHECK(seats.held()[0].is_down(Control::left));
    CHECK(seats.held()[0].is_down(Control::sixth));
}

TEST_CASE("devices take four seats as they first press, and one that is unplugged frees its own") {
    Seats seats(most_seats);
    const auto seat_of = [&](int source) {
        return seats.notice(press_from(source, Control::third))
            .value_or(InputEvent{.seat = -1})
            .seat;
    };
    CHECK(seat_of(2) == 0);
    CHECK_FALSE(seats.held()[1].is_down(Control::third));
    CHECK(std::vector{seat_of(0), seat_of(1), seat_of(4), seat_of(3), seat_of(2)} ==
          std::vector{1, 2, 3, -1, 0});
    seats.notice({.type = InputEvent::Type::controller_lost, .source = 1});
    seats.end_tick();
    CHECK_FALSE(seats.held()[2].is_down(Control::third));
    CHECK(seats.held()[3].is_down(Control::third));
    CHECK(seat_of(3) == 2);
}

TEST_CASE("a key that is not for play takes no seat") {
    Seats seats(most_seats);
    for (const Control control : {Control::copy, Control::back, Control::help})
        CHECK_FALSE(seats.notice(press_from(0, control)));
    seats.notice(press_from(1, Control::left));
    CHECK(seats.held()[0].is_down(Control::left));
}

TEST_CASE("the arrows work a second seat only while the keyboard is shared") {
    Seats seats(2);
    InputEvent arrow = press_from(0, Control::left);
    arrow.is_right_hand = true;
    seats.notice(press_from(0, Control::primary));
    seats.notice(arrow);
    CHECK(seats.held()[0].is_down(Control::left));

    seats.share_keyboard(true);
    seats.notice(arrow);
    CHECK_FALSE(seats.held()[0].is_down(Control::left));
    CHECK(seats.held()[1].is_down(Control::left));

    seats.share_keyboard(false);
    CHECK_FALSE(seats.held()[1].is_down(Control::left));
    CHECK(seats.notice(press_from(1, Control::up)).value_or(InputEvent{}).seat == 1);
}

TEST_CASE("bindings from release 1.0 carry over, and new buttons take no key that is in use") {
    // Its thirteen pairs, with Restart moved from R to E and Undo from Z to Q.
    const Bindings read = Bindings::from_text(
        "26 -1 22 -1 4 -1 7 -1 44 0 27 2 20 2 27 10 8 9 11 3 17 -1 6 -1 65 -1 ");
    const auto on = [&](SDL_Scancode key) { return read.controls_for(Device::keyboard, key); };
    CHECK(on(SDL_SCANCODE_E) == std::vector{Control::restart});
    CHECK(on(SDL_SCANCODE_Q) == std::vector{Control::undo, Control::fourth});
    CHECK(on(SDL_SCANCODE_F) == std::vector{Control::fifth});
    CHECK(read.controls_for(Device::controller, left_trigger) == std::vector{Control::sixth});
    CHECK(Bindings::from_text(read.to_text()).to_text() == read.to_text());
}

}  // namespace perennial
