// A generator for each variant. Each gives a level whose fewest pushes lie in the requested range,
// or throws GenerationFailed.
#pragma once

#include <vector>

#include "content/crates/steps.hpp"
#include "engine/rules/generation.hpp"

namespace perennial::crates::v1 {

std::vector<Parameter> farthest_parameters();
Generated<Level, Step> generate_farthest(const GeneratorInput& input,
                                         const GeneratorContext<Yard>& context);

std::vector<Parameter> grown_parameters();
Generated<Level, Step> generate_grown(const GeneratorInput& input,
                                      const GeneratorContext<Yard>& context);

// Without its proof and metrics.
Level build_farthest(const GeneratorInput& input, const GeneratorContext<Yard>& context);
// The level must have been solved.
Generated<Level, Step> with_proof(const Level& level);

}  // namespace perennial::crates::v1
