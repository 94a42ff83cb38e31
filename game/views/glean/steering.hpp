// Turns presses, swipes and taps into the hero's action for each beat.
#pragma once

#include <optional>

#include "content/glean/state.hpp"
#include "engine/input/seats.hpp"

namespace perennial::glean {

// A controller's X, Y and RB are for undo, hints and redo in `steps`, so there its triggers dig.
Control control_for(Action action, Device device, Pace pace);
std::optional<Action> action_for(Control control, Device device, Pace pace);

// Of those that are not stuck.
int cells_to_nearest_guard(const State& state);

class Steering {
public:
    // The level and the state must outlive it.
    Steering(const Level& level, const State& state, Pace pace)
        : level_(&level), state_(&state), pace_(pace) {}

    // For the next beat only. It ends whatever a swipe or a tap began.
    void press(Action action);
    // Runs that way from the first cell at which he can.
    void swipe(Direction way);
    // Goes to the cell, or beside a brick to dig it. A tap on the hero waits.
    void tap(Cell cell);
    void stop();

    // These three give a legal action or none, and use up what they give.
    std::optional<Action> take_press();
    [[nodiscard]] std::optional<Action> held_direction(const HeldControls& held) const;
    std::optional<Action> take_pointer_step();

    // Where a tap has sent him, or the brick that he is going to dig.
    [[nodiscard]] std::optional<Cell> goal() const { return goal_; }

private:
    [[nodiscard]] std::optional<Action> if_legal(Action action) const;
    [[nodiscard]] bool is_at_a_choice(Direction way) const;
    [[nodiscard]] std::optional<Action> step_towards(Cell cell) const;
    std::optional<Action> take_swiped_step();
    std::optional<Action> take_tapped_step(Cell goal);

    const Level* level_;
    const State* state_;
    Pace pace_;
    std::optional<Action> pressed_;
    Direction last_pressed_ = Direction::right;
    std::optional<Direction> heading_;
    std::optional<Direction> turn_;
    std::optional<Cell> goal_;
    bool is_goal_dug_ = false;
};

}  // namespace perennial::glean
