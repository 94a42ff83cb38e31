// Flies a line, dresses it with motifs, lets a search improve on it, and sets the Baron's speed
// from the result. It then flies every mishap that must be forgiven, and takes away whatever one of
// them hits. The weak point: the pilot who recovers from a mishap knows the course and is never
// late.
#include "content/gale/v1/generator.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "content/gale/search.hpp"
#include "content/gale/v1/dressing.hpp"
#include "content/gale/v1/line.hpp"
#include "content/gale/v1/mishaps.hpp"

namespace perennial::gale::v1 {
namespace {

constexpr int most_courses = 30;
constexpr int most_rounds = 5;

using Course = Generated<Level, Action>;

// One attempt.
class CourseBuilder {
public:
    CourseBuilder(const GeneratorInput& input, const GeneratorContext<Snapshot>& context, Rng& rng)
        : input_(&input), context_(&context), rng_(&rng), level_(Level::empty(input["screens"])) {}

    std::optional<Course> build() {
        const GeneratorInput& input = *input_;
        std::vector<Screen> screens = choose_screens(input["screens"], input["plugs"], *rng_);
        flight_ = fly(level_, fly_line(level_, screens, {input["spacing"], input["swing"]}, *rng_));
        show("Fly a wandering line, and lay winds on it");
        dress(level_, screens, flight_,
              {input["clearance"] * tile_units / 10, input["slip"], input["kinds"] >= 2,
               input["kinds"] >= 3},
              *rng_);
        show("Dress each screen with a motif");
        if (std::ssize(level_.thing_cells()) > most_things) return reject("it has too many rocks");
        if ((input["kinds"] >= 2 && level_.count(Kind::drifter) < 2) ||
            (input["kinds"] >= 3 && level_.count(Kind::headwind) < 2))
            return reject("it lacks drifters or headwinds");
        improve_plan();
        level_.par = flight_.plan.final_tick;
        level_.baron = std::max(baron_at_pace(level_, level_.par, input["pace"]), slowest_baron);
        aim_shells(level_, flight_, input["salvos"], *rng_);
        show(fmt::format("Set the Baron's speed, and aim his shells: {}", level_.baron));
        if (const char* const fault = forgive_mishaps()) return reject(fault);
        if (fly(level_, {}).end().outcome == Outcome::won) return reject("it needs no steering");
        show("Keep it: every mishap is forgiven");
        return Course{level_, metrics_of(level_, flight_), flight_.plan};
    }

private:
    void show(const std::string& caption, const char* rejection = "") const {
        context_->report([&] {
            return Stage<Snapshot>{caption, {level_, flight_.line(), removed_}, rejection};
        });
    }

    std::nullopt_t reject(const char* reason) const {
        show("Drop the course", reason);
        return std::nullopt;
    }

    // The wider margin is all that a fork's second lane allows.
    void improve_plan() {
        std::vector<int> guide(level_.columns.size() + 1);
        for (const State& state : flight_.states) guide[state.column()] = state.y;
        const int before = flight_.plan.final_tick;
        std::optional<Plan<Action>> plan;
        for (const int margin : {tile_units * 2 / 5, tile_units / 8}) {
            if (!plan)
                plan =
                    search(level_, {}, {margin, true, guide}, context_->budget(max_search_nodes));
        }
        if (plan && plan->final_tick < before) flight_ = fly(level_, *plan);
        show(fmt::format("Search for a quicker flight: {} ticks saved",
                         before - flight_.plan.final_tick));
    }

    // Null once a whole round of mishaps has been flown with no hit, and otherwise the fault.
    const char* forgive_mishaps() {
        for (int round = 0; round < most_rounds; ++round) {
            fly_without_idle_shots();
            if (!flight_.is_clean_win() || flight_.plan.final_tick != level_.par)
                return "the plan itself is hit or overtaken";
            removed_.clear();
            for (const Mishap& hit : forced_hits_of(flight_)) {
                if (!clear_way(hit)) return "the Baron catches a ship that is hit once";
            }
            for (const int ticks : {(*input_)["slip"], (*input_)["slip"] / 2}) {
                for (const Mishap& slip : slips_of(flight_, ticks)) {
                    if (!clear_way(slip)) return "the Baron catches a ship that slips once";
                }
            }
            if (removed_.empty()) return nullptr;
            show(fmt::format("Take away what a slip would hit: {}", removed_.size()));
        }
        return "slips are still hit";
    }

    // A shot is idle once its rock has been taken away.
    void fly_without_idle_shots() {
        flight_ = fly(level_, flight_.plan);
        const auto is_idle = [this](const Timed<Action>& step) {
            State state = flight_.states[step.tick];
            if (step.action != Action::fire || !act(state, Action::fire)) return false;
            events_.clear();
            while (state.ball.range > 0 && !state.is_over())
                advance(level_, state, Events<Event>(events_));
            return std::ranges::count(events_, Event::Type::shattered, &Event::type) == 0;
        };
        if (std::erase_if(flight_.plan.steps, is_idle) > 0) flight_ = fly(level_, flight_.plan);
    }

    // Takes away each thing that the recovery hits, until it hits none. False if it is overtaken.
    bool clear_way(const Mishap& mishap) {
        for (;;) {
            Recovery recovery(level_, flight_, mishap);
            const int hits = recovery.state().hits;
            events_.clear();
            while (recovery.state().hits == hits && recovery.fly_on(Events<Event>(events_))) {
            }
            if (recovery.state().hits == hits) return recovery.state().outcome != Outcome::lost;
            if (!remove_culprit()) return false;
        }
    }

    // False if it was a shell that had been fired before the recovery began, and is gone already.
    bool remove_culprit() {
        for (auto [type, tile] : events_) {
            if (type == Event::Type::crashed) {
                level_.put(tile, {});
            } else if (type == Event::Type::shelled) {
                const int first = tile.x - fuse_ticks * top_speed / tile_units - 1;
                while (tile.x > first && !level_.has_shell(tile)) --tile.x;
                if (!level_.has_shell(tile)) return false;
                level_.set_shell(tile, false);
                flight_ = fly(level_, flight_.plan);
            } else {
                continue;
            }
            removed_.push_back(tile);
        }
        return true;
    }

    const GeneratorInput* input_;
    const GeneratorContext<Snapshot>* context_;
    Rng* rng_;
    Level level_;
    Flight flight_;
    std::vector<Cell> removed_;
    std::vector<Event> events_;
};

}  // namespace

std::vector<Parameter> parameters() {
    // clang-format off
    return {
        {"pace",      "The Baron's speed, in percent of the plan's",        70,  96, {82, 83, 85, 86, 88, 89, 91, 92, 94, 95}},
        {"screens",   "Screens of 20 tiles",                                 8,  60, {20, 22, 25, 28, 30, 33, 35, 38, 41, 45}},
        {"spacing",   "Tiles from one wind to the next",                    12,  26, {20, 19, 19, 18, 17, 17, 16, 15, 15, 14}},
        {"clearance", "Between the line and a rock, in tenths of a tile",    5,  20, {15, 14, 13, 12, 11,  9,  8,  7,  6,  5}},
        {"swing",     "The most rows that one turn covers",                  2,   5, { 3,  3,  3,  4,  4,  4,  4,  4,  4,  4}},
        {"slip",      "Ticks by which any one input may be early or late",   0,   6, { 6,  6,  6,  6,  6,  6,  6,  6,  6,  6}},
        {"plugs",     "Chance of a fork in each five screens, in percent",   0, 100, {40, 45, 50, 55, 60, 65, 65, 70, 70, 75}},
        {"kinds",     "Rocks, then drifters, then headwinds",                1,   3, { 1,  1,  2,  2,  3,  3,  3,  3,  3,  3}},
        {"salvos",    "Times that the Baron fires, at most",                 0,  30, { 0,  0,  0,  0,  0,  0,  5,  7, 10, 13}},
    };
    // clang-format on
}

Generated<Level, Action> generate(const GeneratorInput& input,
                                  const GeneratorContext<Snapshot>& context) {
    Rng rng = input.rng("courses");
    for (int attempt = 0; attempt < most_courses; ++attempt) {
        if (std::optional<Course> course = CourseBuilder(input, context, rng).build())
            return *std::move(course);
    }
    throw GenerationFailed(
        "no course both needs steering and forgives a hit; raise screens if pace is low, or else "
        "lower pace");
}

}  // namespace perennial::gale::v1
