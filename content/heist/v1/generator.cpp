// Builds half an arena and mirrors it, drops it if anyone could be stranded, and furnishes it by
// running times. Bots then play it, and their reaction is tuned until the best banks what was
// asked. The weak point: one match is a noisy measure, and nothing is promised against people.
#include "content/heist/v1/generator.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "content/heist/fairness.hpp"
#include "content/heist/trials.hpp"
#include "content/heist/v1/furnishing.hpp"
#include "content/heist/v1/reaction_tuner.hpp"
#include "content/heist/v1/tiers.hpp"

namespace perennial::heist::v1 {
namespace {

constexpr int most_arenas = 300;
constexpr int most_matches = 60;
constexpr int matches_an_arena = 4;
constexpr int tries_to_win = 3;
constexpr int widest_spread = 5;

using Arena = Generated<Level, Input>;

std::vector<LavaRise> rising_lava() {
    constexpr int between_rises = 30 * ticks_per_second;
    std::vector<LavaRise> lava;
    for (int rise = 1; rise * between_rises < match_ticks; ++rise)
        lava.push_back({rise * between_rises, arena_size.y - 1 - 2 * rise});
    return lava;
}

// One attempt.
class ArenaBuilder {
public:
    ArenaBuilder(const GeneratorInput& input, const GeneratorContext<Snapshot>& context, Rng& rng)
        : input_(&input), context_(&context), rng_(&rng) {}

    std::optional<Arena> build(int& matches) {
        lay_terrain();
        Simulation simulation(level_);
        if (!strands_nobody(simulation.routes())) return std::nullopt;
        Furnisher furnisher(level_, simulation.routes(), *rng_);
        if (!furnisher.add_nodes((*input_)["nodes"] / 2))
            return reject("too few floors lie 3 to 8 seconds from the deposit");
        show("Place the nodes, 3 to 8 seconds from the deposit");
        if (level_.theme == Theme::jungle) furnisher.add_vines((*input_)["vines"] / 2);
        const std::optional<int> spread =
            furnisher.add_starts() ? spread_of(level_, simulation.routes()) : std::nullopt;
        if (!spread || *spread > widest_spread) return reject("no four starts are equally good");
        furnisher.add_crates((*input_)["crates"] / 2);
        show("Add equally good starts, and the rest");

        const std::optional<int> rival = tune_bots(simulation, matches);
        if (!rival) return reject("the bots bank too much or too little here");
        std::optional<Plan<Input>> plan = winning_plan(simulation, start_of(level_), tries_to_win,
                                                       context_->budget(max_search_nodes));
        if (!plan) return reject("even the quickest bot lost from the first seat");
        level_.target = target_in(simulation);
        show("Keep it: a quicker bot wins from the first seat");
        return Arena{level_,
                     {std::int64_t{*rival}, std::int64_t{level_.target}, std::int64_t{*spread}},
                     std::move(plan)};
    }

private:
    void show(const std::string& caption) const {
        context_->report([&] { return Stage<Snapshot>{caption, {level_}}; });
    }

    std::nullopt_t reject(const char* reason) const {
        context_->report([&] { return Stage<Snapshot>{"Drop the arena", {level_}, reason}; });
        return std::nullopt;
    }

    void lay_terrain() {
        if (input_->variant == "forge") {
            level_.theme = Theme::forge;
            level_.lava = rising_lava();
        }
        const int tiers = (*input_)["tiers"];
        const std::vector<int> rows =
            lay_tiers(level_, tiers == 0 ? rng_->between(4, 6) : std::max(tiers, 4), *rng_);
        show("Lay half of the floors, and mirror them");
        join_tiers(level_, rows, *rng_);
    }

    bool strands_nobody(Routes& routes) const {
        for (int rises = static_cast<int>(level_.lava.size()); rises >= 0; --rises) {
            std::vector<Cell> stuck = stuck_stands(level_, routes, rises);
            if (stuck.empty()) continue;
            context_->report([&] {
                return Stage<Snapshot>{"Drop the arena",
                                       {.level = level_, .stuck = stuck, .rises = rises},
                                       "some stands cannot reach both sides of the deposit"};
            });
            return false;
        }
        context_->report([&] {
            Snapshot snapshot{level_};
            for (const Stand stand : routes.stands()) snapshot.stands.push_back(stand.cell);
            return Stage<Snapshot>{"Join the tiers: every stand reaches the deposit", snapshot};
        });
        return true;
    }

    // Returns what the best bot banks, once that is near enough.
    std::optional<int> tune_bots(Simulation& simulation, int& matches) {
        const int wanted = (*input_)["rival"];
        const int slack = 3 + wanted / 30;
        ReactionTuner tuner(level_, simulation.routes());
        for (int match = 0; match < matches_an_arena; ++match) {
            const std::optional<int> reaction = tuner.next(wanted, slack);
            if (!reaction) break;
            level_.reaction = *reaction;
            ++matches;
            const int rival = rival_in(simulation);
            show(fmt::format("Four bots that react in {} ticks play: the best banks {}",
                             level_.reaction, rival));
            if (std::abs(rival - wanted) <= slack) return rival;
            tuner.note(*reaction, rival);
        }
        return std::nullopt;
    }

    const GeneratorInput* input_;
    const GeneratorContext<Snapshot>* context_;
    Rng* rng_;
    Level level_;
};

}  // namespace

std::vector<Parameter> parameters() {
    Parameter rival{"rival", "What the best of four bots banks", 25, 100};
    for (int difficulty = min_difficulty; difficulty <= max_difficulty; ++difficulty)
        rival.presets[difficulty - 1] = usual_rival(difficulty);
    // clang-format off
    return {
        rival,
        {"tiers",  "Floors, from 4; 0 for any number", 0, 6, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0}},
        {"nodes",  "Nodes, in pairs",                  6, 8, {6, 6, 6, 6, 8, 8, 8, 8, 8, 8}},
        {"crates", "Crates, in pairs, at most",        0, 8, {2, 2, 2, 4, 4, 4, 4, 4, 4, 4}},
        {"vines",  "A jungle's vines, in pairs, at most", 0, 6, {0, 2, 2, 2, 2, 2, 4, 4, 4, 4}},
    };
    // clang-format on
}

Generated<Level, Input> generate(const GeneratorInput& input,
                                 const GeneratorContext<Snapshot>& context) {
    Rng rng = input.rng("arenas");
    int matches = 0;
    for (int attempt = 0; attempt < most_arenas && matches < most_matches; ++attempt) {
        if (std::optional<Arena> arena = ArenaBuilder(input, context, rng).build(matches))
            return *std::move(arena);
    }
    throw GenerationFailed("no arena suited the bots; bring rival nearer to 60, or raise nodes");
}

}  // namespace perennial::heist::v1
