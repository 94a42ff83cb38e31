// The second edition of `grown`. It makes the same kind of level as the first, from the same
// parameters, in less time.
#pragma once

#include "content/crates/steps.hpp"
#include "engine/rules/generation.hpp"

namespace perennial::crates::v2 {

Generated<Level, Step> generate_grown(const GeneratorInput& input,
                                      const GeneratorContext<Yard>& context);

}  // namespace perennial::crates::v2
