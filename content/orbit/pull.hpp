// The forces on the ship: capture, repulsion and the rocket.
#pragma once

#include "content/orbit/state.hpp"

namespace perennial::orbit {

// The speed that a body holds a ship to, once it has pulled it for this long.
float orbit_speed(const Body& body, int pulled_ticks);

// 1 if the body takes the ship round clockwise, else -1.
float way_round(const Body& body, const State& state);

// In metres a second squared.
Vector acceleration(const Level& level, const State& state);

}  // namespace perennial::orbit
