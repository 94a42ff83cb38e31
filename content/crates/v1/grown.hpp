// Growing levels by tree search, which both editions of `grown` do.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "content/crates/solver.hpp"
#include "content/crates/v1/growth_game.hpp"
#include "engine/rules/generation.hpp"

namespace perennial::crates::v1 {

// A grown level as it would be served, and what the solver has found of it.
struct GradedLevel {
    Level level;
    std::string_view fault{};  // Why it is rejected. Empty if it is not.
};

// `tidying` is the search that picks the stated solution.
GradedLevel grade_grown(const GrownLevel& grown, Objective tidying, const GeneratorInput& input,
                        const GeneratorContext<Yard>& context);

// Given a level with a fault, it may make another of it.
using Repair = std::function<std::optional<Level>(const GrownLevel&, const GradedLevel&)>;

// The first level that has no fault, or that is repaired. Throws GenerationFailed.
Level build_grown(const GeneratorInput& input, const GeneratorContext<Yard>& context,
                  Objective tidying, const Repair& repair = {});

}  // namespace perennial::crates::v1
