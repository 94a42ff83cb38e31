// Plans that win a level: a route for each wave in turn, played through the rules.
#pragma once

#include <optional>

#include "content/atom/state.hpp"

namespace perennial::atom {

// A win from the start that takes every square on its first lap, `margin` clear of every hit.
std::optional<Plan<Button>> find_unhurt_win(const Level& level, int margin, const Budget& budget);

// A win from any state. Where no route is unhurt, it steers straight and takes the hits.
Solution<Button> find_win(const Level& level, const State& state, const Budget& budget);

}  // namespace perennial::atom
