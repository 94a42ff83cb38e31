#include "tests/game/views/relay/driving.hpp"

#include <functional>

#include "content/relay/passwords.hpp"
#include "game/views/steering.hpp"
#include "tests/support/catch.hpp"

namespace perennial::relay {
namespace {

// A press takes two frames, and one made during a move waits for its end.
void give_in_time(Player& player, int tick, const std::function<void()>& press) {
    const int moves = player.play().moves();
    while (player.play().ticks() < tick - 2) player.send();
    press();
    for (int frame = 0; frame < 120 && player.play().moves() == moves; ++frame) player.send();
    REQUIRE(player.play().moves() == moves + 1);
}

// Passwords take longer than a plan allows, so the patrols are waited for until they are as before.
int next_like(int tick, const Player& player) {
    constexpr int lateness_allowed = 12;
    while (tick + lateness_allowed < player.play().ticks()) tick += cycle_ticks;
    return tick;
}

void enter_icons(Player& player, const Timed<Action>& step, const std::function<void()>& work,
                 const std::function<void(int from, int icon)>& pick) {
    while (!state_in(player).figure(step.action.role).is_ready()) player.send();
    const State& state = state_in(player);
    const Level& level = dynamic_cast<const Playthrough<Rules>&>(player.play()).level();
    if ((panels_at(level, state.switches, step.action.role, state.figure(step.action.role).to) &
         state.told) != 0)
        return give_in_time(player, next_like(step.tick, player), work);
    work();
    player.wait(0.05F);
    REQUIRE(view_in(player).picker());
    const auto [first, second, third] = icons_of(step.action.password);
    pick(0, first);
    pick(first, second);
    // A hold lasts from its last icon.
    const int due = next_like(step.tick, player) + cycle_ticks;
    while (player.play().ticks() < due - 16) player.send();
    pick(second, third);
    REQUIRE_FALSE(view_in(player).picker());
}

}  // namespace

const RelayView& view_in(const Player& player) {
    return dynamic_cast<const RelayView&>(player.app->screen().session()->view());
}

const State& state_in(const Player& player) {
    return dynamic_cast<const Playthrough<Rules>&>(player.play()).state();
}

void give(Player& player, VirtualDevice& input, const Timed<Action>& step) {
    const Action& action = step.action;
    const auto work = [&] { input.press(Control::primary); };
    if (action.kind == Action::Kind::choose) {
        if (action.role == Role::hacker) input.press(Control::right);
        return work();
    }
    if (action.kind == Action::Kind::enter) {
        return enter_icons(player, step, work, [&](int from, int icon) {
            for (; from % 4 != icon % 4; from = from / 4 * 4 + (from + 1) % 4)
                input.press(Control::right);
            for (; from != icon; from = (from + 4) % icon_count) input.press(Control::down);
            work();
        });
    }
    if (view_in(player).selected() != action.role) input.press(Control::secondary);
    give_in_time(player, next_like(step.tick, player), [&] {
        if (!action.is_move()) return work();
        input.press(control_towards(
            view_in(player).projection().shown(static_cast<Direction>(action.kind))));
    });
}

void give(Player& player, Fingers& fingers, const Timed<Action>& step) {
    const Action& action = step.action;
    const RelayView& view = view_in(player);
    const Level& level = dynamic_cast<const Playthrough<Rules>&>(player.play()).level();
    const auto pick = [&](int /*from*/, int choice) {
        const std::optional<Picker>& picker = view.picker();
        if (picker) fingers.tap(picker->box_of(choice).centre());
    };
    if (action.kind == Action::Kind::choose) return pick(0, static_cast<int>(action.role));
    if (action.kind == Action::Kind::enter)
        return enter_icons(player, step, [&] { fingers.choose("Work"); }, pick);
    // A tap on a switch has it worked on arrival, but for a junction box.
    const Cell at = state_in(player).figure(action.role).to;
    const Machine* const device = action.role == Role::agent ? level.device_at(at) : nullptr;
    const bool is_box =
        device != nullptr && device->kind == Machine::Kind::junction && !level.is_apart();
    while (!action.is_move() && !state_in(player).figure(action.role).is_ready()) player.send();
    if (!action.is_move() && !is_box) return player.wait(0.05F);
    if (view.selected() != action.role) fingers.tap(view.cards().box_of(action.role).centre());
    const Cell to = action.is_move() ? move_from(level, state_in(player).switches, action.role, at,
                                                 static_cast<Direction>(action.kind))
                                           .value_or(at)
                                     : at;
    give_in_time(player, next_like(step.tick, player),
                 [&] { fingers.tap(view.projection().at(to)); });
}

}  // namespace perennial::relay
