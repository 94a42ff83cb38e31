#include "game/views/glean/steering.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/views/steering.hpp"

namespace perennial::glean {

Control control_for(Action action, Device device, Pace pace) {
    using enum Control;
    if (action < Action::wait) return control_towards(static_cast<Direction>(action));
    // To wait, to dig left and to dig right.
    std::array controls{primary, fourth, third};
    if (device == Device::controller)
        controls = pace == Pace::turns ? std::array{primary, sixth, fifth}
                                       : std::array{fourth, secondary, primary};
    return controls[static_cast<int>(action) - static_cast<int>(Action::wait)];
}

std::optional<Action> action_for(Control control, Device device, Pace pace) {
    for (const char letter : action_letters) {
        if (control_for(action_of(letter), device, pace) == control) return action_of(letter);
    }
    return std::nullopt;
}

int cells_to_nearest_guard(const State& state) {
    int nearest = field_width;
    for (const Guard& guard : state.guards) {
        if (guard.at != nowhere && !state.is_hole(guard.at))
            nearest = std::min(nearest, distance(guard.at, state.hero));
    }
    return nearest;
}

void Steering::stop() {
    pressed_.reset();
    heading_.reset();
    turn_.reset();
    goal_.reset();
}

void Steering::press(Action action) {
    if (action < Action::wait) last_pressed_ = static_cast<Direction>(action);
    // A dig outranks a step that is pressed for the same beat, as that key is mostly still held.
    if (pressed_ && is_dig(*pressed_) && action < Action::wait) return;
    stop();
    pressed_ = action;
}

void Steering::swipe(Direction way) {
    goal_.reset();
    turn_ = way;
    if (heading_ == opposite(way)) heading_.reset();
}

void Steering::tap(Cell cell) {
    if (cell == state_->hero) return press(Action::wait);
    stop();
    const Tile tile = tile_at(*level_, *state_, cell);
    if (tile == Tile::concrete) return;
    is_goal_dug_ = tile == Tile::brick;
    goal_ = cell;
}

std::optional<Action> Steering::if_legal(Action action) const {
    return is_legal(*level_, *state_, action) ? std::optional(action) : std::nullopt;
}

std::optional<Action> Steering::take_press() {
    const std::optional<Action> pressed = std::exchange(pressed_, std::nullopt);
    return pressed ? if_legal(*pressed) : std::nullopt;
}

std::optional<Action> Steering::held_direction(const HeldControls& held) const {
    for (const Direction way :
         {last_pressed_, Direction::up, Direction::down, Direction::left, Direction::right}) {
        if (held.is_down(control_towards(way)) && if_legal(action_of(way))) return action_of(way);
    }
    return std::nullopt;
}

std::optional<Action> Steering::take_pointer_step() {
    if (!is_held(*level_, *state_, state_->hero)) {
        heading_.reset();
        return std::nullopt;
    }
    return goal_ ? take_tapped_step(*goal_) : take_swiped_step();
}

// At a ladder, or before a drop.
bool Steering::is_at_a_choice(Direction way) const {
    const Cell hero = state_->hero;
    const auto is_safe_step = [&](Direction each) {
        return if_legal(action_of(each)) && is_held(*level_, *state_, hero + each);
    };
    return is_safe_step(turned(way, 1)) || is_safe_step(turned(way, 3)) || !is_safe_step(way);
}

std::optional<Action> Steering::take_swiped_step() {
    if (turn_ && if_legal(action_of(*turn_))) {
        heading_ = std::exchange(turn_, std::nullopt);
    } else if (!heading_ || !if_legal(action_of(*heading_)) ||
               (pace_ == Pace::turns && is_at_a_choice(*heading_))) {
        stop();
    }
    return heading_ ? std::optional(action_of(*heading_)) : std::nullopt;
}

// By the guards' own paths, which know nothing of holes; failing that, straight across.
std::optional<Action> Steering::step_towards(Cell cell) const {
    const Cell hero = state_->hero;
    std::optional<Direction> way = direction_between(hero, cell);
    if (!way || !if_legal(action_of(*way)))
        way = GuardPaths(*level_).way(hero, cell, state_->gold_left == 0);
    if (!way && cell.x != hero.x && cell.y >= hero.y)
        way = cell.x < hero.x ? Direction::left : Direction::right;
    return way ? if_legal(action_of(*way)) : std::nullopt;
}

std::optional<Action> Steering::take_tapped_step(Cell goal) {
    const Cell hero = state_->hero;
    Cell place =
        state_->is_hole(goal) && goal.y > hero.y && goal.x != hero.x ? goal + Direction::up : goal;
    if (is_goal_dug_) {
        for (const Action dig : {Action::dig_left, Action::dig_right}) {
            if (dug_by(dig, hero) != goal) continue;
            stop();
            return if_legal(dig);
        }
        const int side = hero.x < goal.x ? -1 : 1;
        place = goal + Cell{side, -1};
        if (is_solid(tile_at(*level_, *state_, place)) || !is_held(*level_, *state_, place))
            place = goal + Cell{-side, -1};
    }
    const std::optional<Action> step = is_in_field(place) ? step_towards(place) : std::nullopt;
    if (!step || (!is_goal_dug_ && hero + static_cast<Direction>(*step) == place)) stop();
    return step;
}

}  // namespace perennial::glean
