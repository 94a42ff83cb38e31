// Cuts rooms, grows a graph, and chains their zones so that each role's new zone holds the switch
// for the other's next gate. It keeps a level whose fewest handoffs are as asked, adds patrols, and
// times a win. For a pair the chain runs double for a stretch, so that both have a task. The weak
// point: that takes more gates, for which the hardest levels have little room.
#include "content/relay/v1/generator.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "content/relay/planner.hpp"
#include "content/relay/v1/dangers.hpp"
#include "content/relay/v1/gates.hpp"

namespace perennial::relay::v1 {
namespace {

constexpr int most_levels = 3000;
constexpr int most_floor_gates = 8;
constexpr int longest_leg_ticks = 15 * ticks_per_second;

using Made = Generated<Level, Action>;

// One attempt.
class LevelBuilder {
public:
    LevelBuilder(const GeneratorInput& input, const GeneratorContext<Snapshot>& context, Rng& rng)
        : input_(&input), context_(&context), rng_(&rng) {}

    std::optional<Made> build() {
        const GateRecipe recipe = draw_recipe();
        const int room_count = std::clamp(floor_gates_ + rng_->between(2, 4), 5, 12);
        const std::optional<std::vector<Room>> rooms =
            cut_rooms(level_, room_count, floor_gates_, *rng_);
        if (!rooms) return reject("the rooms do not fit");
        add_desks_and_loops(level_, *rooms, *rng_);
        show("Cut the rooms, and join them");
        GraphGrower graph(level_, floor_gates_ * (3 + recipe.spare_nodes) + (*input_)["sentinels"],
                          *rng_);
        if (!place_gates(level_, *rooms, graph, recipe, *rng_))
            return reject("a gate or its switch has no room");
        graph.add_loops();
        show("Grow the graph, with each switch before its gate");
        if (!is_every_gate_needed()) return reject("a camera can be slipped past");
        add_dangers(*rooms, graph, recipe.is_apart);
        const Level joint = together(level_);
        const Reach reach(joint);
        const Shifts found = fewest_shifts(joint, reach, context_->budget(max_search_nodes));
        if (!is_in_band(found)) return reject("it takes too many handoffs, or too few");
        // Guards change no handoff, so they can come after that costly search.
        add_guards(level_, *rooms, (*input_)["guards"], *rng_);
        show("Add guards whose rooms can be crossed unseen");
        return prove(reach, found);
    }

private:
    void show(const std::string& caption) const {
        context_->report([&] { return Stage<Snapshot>{caption, {level_}}; });
    }

    std::nullopt_t reject(const char* reason) const {
        context_->report([&] { return Stage<Snapshot>{"Drop the level", {level_}, reason}; });
        return std::nullopt;
    }

    // Each gate is a handoff. Each hold after the first may add two, on the agent's way back.
    GateRecipe draw_recipe() {
        const int handoffs = (*input_)["handoffs"];
        GateRecipe recipe{.holds = (*input_)["holds"],
                          .junctions = (*input_)["junctions"],
                          .is_apart = input_->variant == "apart"};
        const bool is_pair = input_->variant == "pair";
        const int extra = rng_->below(2);
        // A pair's holds add all that they can, which leaves gates for shared zones.
        const int adding =
            is_pair ? std::max(recipe.holds - 1, 0) : rng_->below(std::max(recipe.holds, 1));
        const int gates = std::clamp(handoffs + extra - 2 * adding, 3, 2 * most_floor_gates);
        recipe.first = gates % 2 == 0 ? Role::agent : Role::hacker;
        // Two shared zones take two more gates for the same handoffs.
        if (is_pair)
            recipe.shared_zones =
                2 * std::min((handoffs + 2) / 4, most_floor_gates - (gates + 1) / 2);
        floor_gates_ = (gates + recipe.shared_zones + 1) / 2;
        recipe.spare_nodes = floor_gates_ <= 2 ? 4 : 8 / floor_gates_;
        return recipe;
    }

    [[nodiscard]] bool is_in_band(const Shifts& found) const {
        const int excess = found.handoffs() - (*input_)["handoffs"];
        return found.verdict == Verdict::solved && (excess == 0 || excess == 1);
    }

    // The zones form a tree, so only a camera's sight can leave a gap.
    [[nodiscard]] bool is_every_gate_needed() const {
        const Reach reach(level_);
        return std::ranges::all_of(level_.devices, [&](const Machine& gate) {
            if (gate.kind != Machine::Kind::camera) return true;
            const CellSet reached =
                reach.of_agent(level_.start_of(Role::agent), ~bit_of(level_, gate));
            return std::ranges::any_of(level_.devices, [&](const Machine& device) {
                return device.is_console() && !reached.has(device.at);
            });
        });
    }

    void add_dangers(const std::vector<Room>& rooms, GraphGrower& graph, bool is_apart) {
        if (is_apart) {
            level_.options.form = Options::Form::apart;
            add_mines(level_, rooms, 2 + (*input_)["guards"], *rng_);
            add_decoys(level_, graph, 1 + floor_gates_ / 4, *rng_);
        }
        add_sentinels(level_, graph, (*input_)["sentinels"], *rng_);
        show("Add sentinels");
    }

    std::optional<Made> prove(const Reach& reach, const Shifts& found) {
        const std::optional<TimedWin> win = time_shifts(together(level_), reach, found.shifts);
        if (!win) return reject("no way past the patrols has 20 ticks to spare");
        if (win->longest_leg > longest_leg_ticks) return reject("a walk takes over 15 seconds");
        level_.par = win->plan.final_tick;
        std::optional<Plan<Action>> plan = win->plan;
        if (level_.is_apart()) {
            plan = time_part(level_, reach, found.shifts, Role::agent);
            if (!plan || !time_part(level_, reach, found.shifts, Role::hacker))
                return reject("one role cannot win its part");
        }
        show(fmt::format("Keep it: {} handoffs win uncaught", found.handoffs()));
        return Made{level_,
                    {std::int64_t{found.handoffs()}, std::int64_t{std::ssize(level_.devices)},
                     std::int64_t{win->plan.final_tick}},
                    std::move(plan)};
    }

    const GeneratorInput* input_;
    const GeneratorContext<Snapshot>* context_;
    Rng* rng_;
    Level level_;
    int floor_gates_ = 0;
};

}  // namespace

std::vector<Parameter> parameters() {
    // clang-format off
    return {
        {"handoffs",  "Changes of working role: this many, or one more", 2, 20, {2, 4, 6, 8, 10, 12, 14, 16, 18, 20}},
        {"holds",     "Lasers and cameras",                              0,  4, {0, 0, 0, 1,  1,  2,  2,  3,  3,  4}},
        {"junctions", "Junction boxes",                                  0,  3, {0, 0, 1, 1,  1,  1,  2,  2,  2,  2}},
        {"guards",    "Guards, at most",                                 0, 10, {1, 2, 2, 3,  4,  4,  5,  6,  7,  8}},
        {"sentinels", "Sentinels, at most",                              0,  8, {1, 2, 2, 2,  3,  3,  4,  4,  5,  5}},
    };
    // clang-format on
}

Generated<Level, Action> generate(const GeneratorInput& input,
                                  const GeneratorContext<Snapshot>& context) {
    Rng rng = input.rng("levels");
    for (int attempt = 0; attempt < most_levels; ++attempt) {
        if (std::optional<Made> made = LevelBuilder(input, context, rng).build())
            return *std::move(made);
    }
    throw GenerationFailed("no level had that many handoffs; lower handoffs, or raise holds");
}

}  // namespace perennial::relay::v1
