#include "content/crates/v1/generators.hpp"

#include "content/crates/rules.hpp"
#include "content/crates/v1/grown.hpp"

namespace perennial::crates::v1 {

Generated<Level, Step> with_proof(const Level& level) {
    const Plan<Step> proof =
        Plan<Step>::untimed(steps_along(level.yard.tiles, level.yard.start, level.best.lines));
    return {level, Rules::grade_by(proof).metrics, proof};
}

Generated<Level, Step> generate_farthest(const GeneratorInput& input,
                                         const GeneratorContext<Yard>& context) {
    return with_proof(build_farthest(input, context));
}

Generated<Level, Step> generate_grown(const GeneratorInput& input,
                                      const GeneratorContext<Yard>& context) {
    return with_proof(build_grown(input, context, Objective::pushes_then_lines));
}

}  // namespace perennial::crates::v1
