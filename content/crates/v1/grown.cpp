// Kartal, Sohre and Guy's method (2016): a tree search grows a level by digging, placing crates and
// playing. Their score knows nothing of the fewest pushes, so here it is scaled by how near a quick
// bound on them comes to the parameters, and the solver then grades the best few games. Its weak
// point is a long solution with few crates, which random play seldom makes.
#include "content/crates/v1/grown.hpp"

#include <algorithm>
#include <optional>
#include <ranges>

#include "content/crates/v1/generators.hpp"
#include "content/crates/v1/tree_search.hpp"

namespace perennial::crates::v1 {
namespace {

constexpr int games_in_all = 70'000;
constexpr int records_graded = 4;
constexpr int positions_a_grading = 6000;
constexpr int positions_to_tidy = 40'000;
constexpr int most_searches = 60;
constexpr int digs_a_push = 10;  // In their share of the rollouts.
constexpr int actions_a_stage = 8;

// Detours arise only by chance, so each failed search asks for one fewer.
GrowthSettings settings_for(const GeneratorInput& input, int searches) {
    const int pushes = input["pushes"];
    const int detours = std::max(0, input["detours"] - searches);
    return {input["width"],           input["height"], input["floor"],
            input["crates"],          2 * pushes,      std::max(1, pushes - detours),
            input["interleaved"] == 1};
}

// Returns how many games were played.
int grow(TreeSearch& search, int rollouts, const GeneratorContext<Yard>& context) {
    constexpr std::array captions{"Remove walls", "Place the crates", "Simulate play"};
    const auto report = [&](const char* caption) {
        context.report([&] { return Stage<Yard>{caption, search.root().snapshot()}; });
    };
    // One more cell dug says little about how a game will end, so digging is given fewer.
    const auto rollouts_in = [&](GrowthGame::Phase phase) {
        return phase == GrowthGame::Phase::digging ? (rollouts + digs_a_push - 1) / digs_a_push
                                                   : rollouts;
    };
    report("Begin in solid wall");
    int actions = 0;
    int games = 0;
    for (GrowthGame::Phase phase = search.root().phase(); search.advance(rollouts_in(phase));
         phase = search.root().phase()) {
        games += rollouts_in(phase);
        const bool is_due = ++actions % actions_a_stage == 0 && phase != GrowthGame::Phase::placing;
        if (is_due || phase != search.root().phase()) report(captions[static_cast<int>(phase)]);
    }
    return games + rollouts;
}

// Solves the level, or returns why it is rejected.
std::string_view solve_grown(const GrownLevel& grown, Level& level, Objective tidying,
                             const GeneratorInput& input, const GeneratorContext<Yard>& context) {
    if (3 * (grown.crates - grown.plan.goals).count() < 2 * input["crates"])
        return "too few crates have work to do";
    const auto solve = [&](Objective objective, int positions) {
        level.best =
            search(level.yard.tiles, level.yard.start, objective, context.budget(positions));
        return level.best.verdict == Verdict::solved;
    };
    if (input["interleaved"] == 1 &&
        !needs_interleaving(grown.plan, grown.plan.position(grown.crates, grown.keeper))) {
        return "the crates can go home one at a time";
    }
    if (!solve(Objective::pushes, positions_a_grading)) return "too many positions";
    if (level.best.pushes() < input["pushes"]) return "it takes too few pushes";
    if (level.best.pushes() > input["pushes"] + input["spread"]) return "it takes too many pushes";
    return solve(tidying, positions_to_tidy) ? "" : "too many positions";
}

}  // namespace

std::vector<Parameter> grown_parameters() {
    // clang-format off
    return {
        {"pushes",      "The fewest pushes, at least",                   2,  40, { 3,  6,  9, 12, 15, 17, 19, 21, 24, 27}},
        {"spread",      "How many more pushes it may take",              0,  40, { 2,  2,  2,  2,  1,  1,  1,  2,  2, 18}},
        {"detours",     "Pushes hoped for that bring no crate nearer",   0,  10, { 0,  0,  0,  1,  2,  2,  2,  2,  2,  2}},
        {"crates",      "Crates placed; one never moved turns to wall",  1, most_grown_crates,
                                                                                 { 2,  2,  3,  3,  4,  4,  5,  5,  5,  6}},
        {"width",       "Cells across, inside the wall",                 4,  12, { 6,  6,  6,  7,  7,  8,  8,  9, 10, 11}},
        {"height",      "Cells down, inside the wall",                   3,   9, { 4,  5,  5,  5,  6,  6,  6,  6,  6,  6}},
        {"floor",       "Cells dug out",                                 8,  60, {17, 20, 22, 24, 28, 30, 33, 35, 37, 41}},
        {"interleaved", "Whether a crate must be left and come back to", 0,   1, { 0,  0,  0,  0,  1,  1,  1,  1,  1,  1}},
        {"rollouts",    "Games played before each push is chosen",       1, 100, {20, 30, 40, 40, 40, 40, 40, 40, 50, 50}},
    };
    // clang-format on
}

GradedLevel grade_grown(const GrownLevel& grown, Objective tidying, const GeneratorInput& input,
                        const GeneratorContext<Yard>& context) {
    GradedLevel graded{{with_thin_walls(grown.yard())}};
    graded.fault = solve_grown(grown, graded.level, tidying, input, context);
    return graded;
}

Level build_grown(const GeneratorInput& input, const GeneratorContext<Yard>& context,
                  Objective tidying, const Repair& repair) {
    Rng rng = input.rng("grown");
    for (int searches = 0, games = 0; searches < most_searches && games < games_in_all;
         ++searches) {
        const GrowthSettings settings = settings_for(input, searches);
        TreeSearch search(settings, rng);
        games += grow(search, input["rollouts"], context);
        for (const GrowthGame& game :
             search.records() | std::views::reverse | std::views::take(records_graded)) {
            const GrownLevel grown = game.grown();
            const GradedLevel graded = grade_grown(grown, tidying, input, context);
            context.report([&] {
                return Stage<Yard>{"Put goals where the crates ended",
                                   graded.fault.empty() ? graded.level.yard : grown.yard(),
                                   std::string(graded.fault)};
            });
            if (graded.fault.empty()) return graded.level;
            if (std::optional<Level> repaired = repair ? repair(grown, graded) : std::nullopt)
                return *std::move(repaired);
        }
    }
    throw GenerationFailed(
        "no game grew such a level; lower pushes or interleaved, raise spread or rollouts, "
        "or change crates or floor");
}

}  // namespace perennial::crates::v1
