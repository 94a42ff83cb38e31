// The numbers that steer Dash's generators.
#pragma once

#include <vector>

#include "engine/rules/generation.hpp"

namespace perennial::dash::v1 {

std::vector<Parameter> race_parameters();
std::vector<Parameter> trail_parameters();
std::vector<Parameter> round_trip_parameters();

// The `par` parameter, or one more.
int draw_par(const GeneratorInput& input, Rng& rng);

}  // namespace perennial::dash::v1
