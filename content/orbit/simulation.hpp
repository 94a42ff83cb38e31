// The rules of flight: the only code that changes a State.
#pragma once

#include "content/orbit/world.hpp"

namespace perennial::orbit {

// The ship in orbit round the first body.
State first_state(const Level& level);

// Applies the action, or refuses it and changes nothing.
bool apply_action(State& state, Action action, Events<Event> events = {});

// Ticks any state of its level, which must outlive it and not change.
class Simulation {
public:
    explicit Simulation(const Level& level) : level_(&level), world_(level) {}

    void tick(State& state, Events<Event> events = {});

    [[nodiscard]] const Level& level() const { return *level_; }

private:
    const Level* level_;
    World world_;
};

}  // namespace perennial::orbit
