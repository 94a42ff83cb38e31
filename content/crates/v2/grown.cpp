// Grows levels as the first edition does. Most searches end in one that takes a few pushes too few,
// so its crates are pulled further from their goals, which keeps it solvable, and it is graded
// again. The weak point: in a tight yard few crates can be pulled, so some levels are still
// dropped.
#include "content/crates/v2/grown.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>

#include "content/crates/matching.hpp"
#include "content/crates/v1/generators.hpp"
#include "content/crates/v1/grown.hpp"
#include "engine/search/search.hpp"

namespace perennial::crates::v2 {
namespace {

using v1::Cells;
using v1::GradedLevel;
using v1::GrownLevel;

constexpr Objective tidying = Objective::pushes_then_lines_bounded;
constexpr int positions_to_pull = 400;
constexpr int most_lengthenings = 3;

// Looks for a start whose crates lie further from their goals, by the sum of their distances.
class Lengthening {
public:
    using State = Position<2>;
    using Move = State;  // The one that it leads to.

    Lengthening(const GrownLevel& grown, int pushes, bool is_interleaved)
        : plan_(&grown.plan),
          distances_(grown.plan),
          wanted_(distance_of(grown.crates) + pushes),
          is_interleaved_(is_interleaved) {}

    [[nodiscard]] int miss(const State& state) const {
        return std::abs(wanted_ - distance_of(state.crates));
    }
    [[nodiscard]] bool is_goal(const State& state) const {
        return miss(state) == 0 && (!is_interleaved_ || v1::needs_interleaving(*plan_, state));
    }

    template <typename Visit>
    void expand(const State& state, const Visit& visit) const {
        const Cells walkable = plan_->walkable(state.crates, state.keeper);
        for (const Direction direction : directions) {
            const int step = plan_->step(direction);
            plan_->pullable(state.crates, direction, walkable).for_each([&](int crate) {
                const State next = plan_->position(
                    state.crates.toggled(crate).toggled(crate + step), crate + 2 * step);
                visit(next, next);
            });
        }
    }

private:
    [[nodiscard]] int distance_of(const Cells& crates) const {
        Matching matching(distances_);
        matching.match(crates);
        return matching.pushes().value_or(0);
    }

    const v1::SmallFloorplan* plan_;
    Distances distances_;
    int wanted_;
    bool is_interleaved_;
};

// False if the crates have no room for that.
bool pull_back(GrownLevel& grown, int pushes, bool is_interleaved, const Budget& budget) {
    const Lengthening problem(grown, pushes, is_interleaved);
    const auto path = best_first(
        problem, grown.plan.position(grown.crates, grown.keeper),
        [&](const Position<2>& state) { return problem.miss(state); }, budget);
    if (path.moves.empty()) return false;
    const auto [crates, keeper] = path.moves.back();
    grown.crates = crates;
    if (!grown.plan.walkable(crates, keeper).has(grown.keeper)) grown.keeper = keeper;
    return true;
}

std::optional<Level> lengthened(GrownLevel grown, GradedLevel graded, int wanted,
                                const GeneratorInput& input,
                                const GeneratorContext<Yard>& context) {
    for (int left = most_lengthenings; left > 0; --left) {
        const PushSolution& best = graded.level.best;
        if (best.verdict != Verdict::solved || best.pushes() >= input["pushes"] ||
            !pull_back(grown, wanted - best.pushes(), input["interleaved"] == 1,
                       context.budget(positions_to_pull)))
            break;
        graded = v1::grade_grown(grown, tidying, input, context);
        context.report([&] {
            return Stage<Yard>{"Pull the crates further from their goals",
                               graded.fault.empty() ? graded.level.yard : grown.yard(),
                               std::string(graded.fault)};
        });
        if (graded.fault.empty()) return graded.level;
    }
    return std::nullopt;
}

}  // namespace

Generated<Level, Step> generate_grown(const GeneratorInput& input,
                                      const GeneratorContext<Yard>& context) {
    constexpr int most_extra_pushes = 2;
    const int wanted =
        input["pushes"] +
        input.rng("lengthening").between(0, std::min(input["spread"], most_extra_pushes));
    return v1::with_proof(v1::build_grown(
        input, context, tidying, [&](const GrownLevel& grown, const GradedLevel& graded) {
            return lengthened(grown, graded, wanted, input, context);
        }));
}

}  // namespace perennial::crates::v2
