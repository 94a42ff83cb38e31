// A pilot that finds a way into the black hole from any state.
#pragma once

#include "content/orbit/state.hpp"

namespace perennial::orbit {

// The budget counts simulated ticks. It tries only some flights, so it never says "impossible".
Solution<Action> find_flight(const Level& level, const State& start, const Budget& budget);

}  // namespace perennial::orbit
