// Breeds fields whose group graph has a walk of about the wanted length, posts guards on the best,
// and plays them. Playing is slow, so the population is first steered by the solver's tour of the
// field with no guards, from which the effort can be foreseen. The weak point: the search knows a
// few ways to dig and to trap, so a level that needs any other trick is never served.
#include "content/glean/v1/generator.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include "content/glean/rules.hpp"
#include "content/glean/solver.hpp"
#include "content/glean/tour.hpp"
#include "content/glean/v1/population.hpp"

namespace perennial::glean::v1 {
namespace {

constexpr int most_populations = 12;
constexpr int plays_a_population = 6;
constexpr int contenders = 4;  // The fittest, of which one is played.
// Steering brings the tour near the one wanted. A population that stays far off is dropped.
constexpr int most_steerings = 4;
constexpr int generations_a_steering = 2;
constexpr int tour_slack_percent = 6;
constexpr int widest_tour_slack_percent = 16;
// Where the guards are posted moves the effort by more than steering can. So after each win that
// misses it, the nearest so far may be a little further off.
constexpr std::array effort_slack_percents{10, 10, 12, 14, 16};
constexpr int head_start_cells = 9;

struct WonLevel {
    Level level;
    std::vector<Action> win;
};

// Guards start on open floor, away from the hero and each other, in the part where his walk ends.
std::optional<Level> with_guards(const Candidate& candidate, const Recipe& recipe, Rng& rng) {
    Field field = candidate.painting.field;
    std::vector<Cell> places = candidate.survey.last_floor;
    std::erase_if(places, [&](Cell cell) {
        return distance(cell, candidate.painting.start) < head_start_cells ||
               is_solid(Terrain{&field}.at(cell + Direction::up));
    });
    for (int guard = 0; guard < recipe.guards; ++guard) {
        if (places.empty()) return std::nullopt;
        const Cell place = rng.pick(places);
        field[place] = guard < recipe.carriers ? Tile::carrier : Tile::guard;
        std::erase_if(places, [place](Cell cell) { return distance(cell, place) < 6; });
    }
    return level_of(std::move(field));
}

// A win's effort follows from the beats of the solver's tour with no guards. The factors were
// fitted to wins of every difficulty.
class EffortModel {
public:
    explicit EffortModel(const Recipe& recipe)
        : percent_(110 + 10 * recipe.guards),
          fixed_(15 * (recipe.pockets + 2 * recipe.deep_pockets) + 13 * recipe.carriers) {}

    [[nodiscard]] int tour_for(int effort) const {
        constexpr int shortest_tour = 25;
        return std::max((effort - fixed_) * 100 / percent_, shortest_tour);
    }
    // Only half of a miss is learnt, since the rest is the luck of where the guards were posted.
    void learn(int tour, int effort) { fixed_ += (effort - fixed_ - tour * percent_ / 100) / 2; }

private:
    int percent_;
    int fixed_;
};

int tour_of(const Candidate& candidate) {
    const Level level = level_of(candidate.painting.field);
    const State start = start_of(level);
    return Tour(level, start).estimate(start, start.hero);
}

bool is_near(int value, int wanted, int percent) {
    return 100 * std::abs(value - wanted) <= percent * wanted;
}

std::vector<Cell> trail_of(const WonLevel& won) {
    GuardPaths paths(won.level);
    State state = start_of(won.level);
    std::vector<Cell> trail{state.hero};
    for (const Action action : won.win) {
        play_beat(won.level, state, action, paths, {});
        trail.push_back(state.hero);
    }
    return trail;
}

class Breeder {
public:
    Breeder(const GeneratorInput& input, const GeneratorContext<Snapshot>& context)
        : recipe_(input), rng_(input.rng("breeding")), context_(&context) {}

    WonLevel run() {
        for (int attempt = 0; attempt < most_populations; ++attempt) {
            if (std::optional<WonLevel> won = try_population()) return *std::move(won);
        }
        if (!nearest_)
            throw GenerationFailed(
                "no level of that effort could be won; lower guards, carriers or pockets, or "
                "change effort or gold");
        throw GenerationFailed(fmt::format(
            "the nearest level had an effort of {}; bring effort nearer to that, or change gold",
            effort_of(nearest_->win)));
    }

private:
    std::optional<WonLevel> try_population() {
        EffortModel model(recipe_);
        // The walk is longer than the tour, and by more where there is more gold.
        const int walk = model.tour_for(recipe_.effort) * (100 + 3 * recipe_.nuggets) / 100;
        Population population(recipe_, walk, rng_);
        history_.clear();
        // It is cheaper to steer a population while it is still being bred.
        breed(population, recipe_.generations * 2 / 3);
        steer(population, model.tour_for(recipe_.effort));
        breed(population, recipe_.generations - static_cast<int>(history_.size()));
        for (int plays = 0, losses = 0; plays < plays_a_population && losses < contenders;
             ++plays) {
            if (losses == 0 && !steer(population, model.tour_for(recipe_.effort)))
                return reject(population.members().front().painting.field,
                              "its tour stays too long or too short");
            const Candidate& candidate = population.members()[losses % population.members().size()];
            std::optional<WonLevel> won = play(candidate);
            losses = won ? 0 : losses + 1;
            if (!won) continue;
            const int effort = effort_of(won->win);
            if (!nearest_ || miss_of(*won) < miss_of(*nearest_)) nearest_ = won;
            const int slack =
                effort_slack_percents[std::min(wins_++, effort_slack_percents.size() - 1)];
            if (is_near(effort_of(nearest_->win), recipe_.effort, slack)) return serve(*nearest_);
            reject(won->level.field, effort < recipe_.effort ? "it takes too little effort"
                                                             : "it takes too much effort");
            model.learn(tour_of(candidate), effort);
        }
        return std::nullopt;
    }

    [[nodiscard]] int miss_of(const WonLevel& won) const {
        return std::abs(effort_of(won.win) - recipe_.effort);
    }

    [[nodiscard]] WonLevel serve(const WonLevel& won) const {
        context_->report([&] {
            return Stage<Snapshot>{
                fmt::format("Keep the nearest: won in {} beats, at an effort of {}", won.win.size(),
                            effort_of(won.win)),
                {.field = won.level.field, .trail = trail_of(won)}};
        });
        return won;
    }

    // Breeds on until the fittest has a tour of about these beats. False if it stays far off.
    bool steer(Population& population, int wanted) {
        for (int left = most_steerings;; --left) {
            const Candidate& best = population.members().front();
            const int tour = best.is_playable() ? tour_of(best) : no_way;
            if (tour >= no_way) return true;  // Playing it finds its fault, or tries another.
            if (is_near(tour, wanted, left > 0 ? tour_slack_percent : widest_tour_slack_percent))
                return true;
            if (left == 0) return false;
            population.aim_at(std::max(best.survey.beats * wanted / tour, 1));
            breed(population, generations_a_steering);
        }
    }

    void breed(Population& population, int generations) {
        for (int left = generations; left > 0; --left) {
            population.breed();
            const Candidate& best = population.members().front();
            history_.push_back(best.fitness);
            context_->report([&] {
                return Stage<Snapshot>{fmt::format("Breed generation {}: best fitness {}",
                                                   history_.size(), best.fitness),
                                       {.field = best.painting.field, .fitness = history_}};
            });
        }
    }

    std::optional<WonLevel> play(const Candidate& candidate) {
        const Survey& found = candidate.survey;
        const Field& field = candidate.painting.field;
        context_->report([&] {
            return Stage<Snapshot>{fmt::format("Walk the groups: {} groups, {} loops, {} digs",
                                               found.group_count, found.loops, found.digs),
                                   {field, found.groups}};
        });
        if (candidate.painting.missing > 0) return reject(field, "some of its gold found no place");
        if (!found.is_sound()) return reject(field, "no walk takes all the gold and leaves");
        std::optional<Level> level = with_guards(candidate, recipe_, rng_);
        if (!level) return reject(field, "it has no room for the guards");
        context_->report([&] { return Stage<Snapshot>{"Post the guards", {level->field}}; });
        auto win =
            find_win(*level, start_of(*level), par_beam_width, context_->budget(max_search_nodes));
        if (!win) return reject(level->field, "the search could not beat the guards");
        level->par = static_cast<int>(win->size());
        return WonLevel{*std::move(level), *std::move(win)};
    }

    std::nullopt_t reject(const Field& field, const char* reason) const {
        context_->report([&] { return Stage<Snapshot>{"Drop the level", {field}, reason}; });
        return std::nullopt;
    }

    Recipe recipe_;
    Rng rng_;
    const GeneratorContext<Snapshot>* context_;
    std::vector<int> history_;         // The present population's best fitness, by generation.
    std::optional<WonLevel> nearest_;  // To the wanted effort.
    std::size_t wins_ = 0;
};

template <typename R>
Generated<Level, Action> generate_for(const GeneratorInput& input,
                                      const GeneratorContext<Snapshot>& context) {
    const auto [level, win] = Breeder(input, context).run();
    return {level, metrics_of(win), R::plan_of(win, start_of(level))};
}

}  // namespace

std::vector<Parameter> parameters() {
    // clang-format off
    return {
        {"effort",      "Beats to win, and ten for each dig",       50, 600, {70, 105, 145, 190, 235, 285, 335, 390, 445, 500}},
        {"gold",        "Pieces of gold",                            2,  18, { 4,   5,   6,   8,   9,  10,  12,  13,  15,  16}},
        {"guards",      "Guards",                                    0,   5, { 1,   1,   2,   2,   2,   3,   3,   3,   4,   4}},
        {"carriers",    "Guards who carry gold",                     0,   3, { 0,   0,   0,   0,   0,   0,   1,   1,   1,   2}},
        {"pockets",     "Pieces of gold that are buried",            0,   5, { 0,   0,   1,   2,   2,   3,   3,   4,   4,   4}},
        {"deep",        "Pockets that lie two bricks deep",          0,   3, { 0,   0,   0,   0,   1,   1,   1,   2,   2,   2}},
        {"drops",       "One-way drops that fitness hopes for",      0,   3, { 0,   0,   0,   1,   1,   1,   1,   1,   2,   2}},
        {"symmetry",    "Chance of a mirrored field, in percent",    0, 100, {55,  55,  55,  55,  55,  55,  55,  55,  55,  55}},
        {"generations", "Generations before the best are played",    5,  60, {30,  30,  30,  30,  30,  30,  30,  30,  30,  30}},
    };
    // clang-format on
}

Generated<Level, Action> generate_run(const GeneratorInput& input,
                                      const GeneratorContext<Snapshot>& context) {
    return generate_for<RunRules>(input, context);
}

Generated<Level, Action> generate_steps(const GeneratorInput& input,
                                        const GeneratorContext<Snapshot>& context) {
    return generate_for<StepRules>(input, context);
}

}  // namespace perennial::glean::v1
