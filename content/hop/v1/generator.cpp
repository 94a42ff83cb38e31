// A level starts with a theme: an island and the mechanics to feature. Candidates are grown
// backwards on it, decorated, and graded exactly; of those in the band, the one whose creatures are
// most spread out is kept. The theme is fixed first so that mechanics which are hard to fit
// appear as often as easy ones; only a theme that yields nothing is dropped.
//
// Long odds come from choosing each jump back well, and only then from a longer solution, since few
// creatures with few ways to win make better puzzles than crowds do. The weak point: odds measure
// how well the win is hidden, not how clever it is.
#include "content/hop/v1/generator.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "content/hop/v1/draft.hpp"
#include "content/hop/v1/outline.hpp"
#include "content/hop/v1/solution_trace.hpp"
#include "content/hop/v1/terrain.hpp"

namespace perennial::hop::v1 {
namespace {

constexpr int positions_in_all = 3'000'000;

// A candidate with more positions than this is rejected: it is hard only by its size.
constexpr int most_positions(int band) {
    return 500 + 150 * band * band;
}

constexpr int most_extra_hits = 2;

struct Theme {
    Board island;
    Mechanics mechanics;
};

Mechanics choose_mechanics(const Recipe& recipe, Rng& rng) {
    Mechanics chosen;
    auto weights = recipe.mechanic_weights;
    for (int count = 0; count < recipe.mechanics && std::ranges::max(weights) > 0; ++count) {
        const int index = rng.weighted(weights);
        chosen.add(static_cast<Mechanic>(index));
        weights[index] = 0;
    }
    return chosen;
}

// The mean distance between two creatures, in thousandths of a cell.
int spread_of(const Level& level) {
    int sum = 0;
    for (const Cell one : level.start.creatures) {
        for (const Cell other : level.start.creatures) {
            sum += distance(level.board.places[one], level.board.places[other]);
        }
    }
    const int count = level.start.creatures.size();
    return 1000 * sum / (count * (count - 1));
}

class Generator {
public:
    Generator(const GeneratorInput& input, const GeneratorContext<Level>& context, Demands demands)
        : recipe_(input),
          demands_(std::move(demands)),
          rng_(input.rng("hop")),
          context_(&context) {}

    Generated<Level, Jump> run() {
        for (int round = 0; round < demands_.themes && positions_left_ > 0; ++round) {
            std::optional<Candidate> best = best_candidate(choose_theme());
            if (!best) continue;
            show(best->level, "Keep the candidate whose creatures are most spread out");
            return {best->level, metrics_of(best->level, best->odds),
                    Plan<Jump>::untimed(best->solution)};
        }
        throw GenerationFailed("no level fits these parameters: " + advice());
    }

private:
    Theme choose_theme() {
        Theme theme{Board(carve_outline(recipe_.cells, rng_)), {}};
        theme.mechanics = choose_mechanics(recipe_, rng_);
        context_->report([&] {
            const auto names = theme.mechanics.names();
            return Stage<Level>{
                fmt::format("Carve an island{}{}", names.empty() ? "" : ": it is for ",
                            fmt::join(names, ", ")),
                {theme.island}};
        });
        return theme;
    }

    std::optional<Candidate> best_candidate(const Theme& theme) {
        std::optional<Candidate> best;
        int found = 0;
        for (int attempt = 0; attempt < demands_.attempts_per_theme; ++attempt) {
            if (found == recipe_.candidates || positions_left_ <= 0) break;
            std::optional<Candidate> candidate = grow(theme);
            if (!candidate || !reshape(*candidate) || !decorate(*candidate, theme) ||
                !grade(*candidate))
                continue;
            ++found;
            if (!best || spread_of(candidate->level) > spread_of(best->level)) {
                best = std::move(candidate);
            }
        }
        return best;
    }

    std::optional<Candidate> grow(const Theme& theme) {
        Board board = theme.island;
        lay_terrain(board, theme.mechanics, rng_);
        Draft draft(board, theme.mechanics, rng_);
        show(draft.level(), "Lay the terrain and place the last creature");
        OddsCalculator calculator(board, budget());
        std::optional<Odds> odds = Odds{};
        while (odds && wants_more(draft, *odds)) {
            odds = unjump(draft, calculator);
            if (odds) show(draft.level(), "Take a jump back, and restore what it hit");
        }
        positions_left_ -= calculator.positions();
        if (odds) return Candidate{draft.level(), draft.solution()};
        if (budget().allows(calculator.positions())) {
            reject(draft.level(), "no room for another jump", no_room_);
        } else {
            reject(draft.level(), "too many positions", too_many_positions_);
        }
        return std::nullopt;
    }

    [[nodiscard]] bool wants_more(const Draft& draft, const Odds& odds) const {
        const int extra_hits = hits_to_win(draft.level().start) - recipe_.hits;
        return extra_hits < 0 || (extra_hits < most_extra_hits && odds.band() < recipe_.band);
    }

    // Of a few ways to go a jump back, takes the hardest that does not overshoot the band, or else
    // the easiest. Returns its odds; nothing if there is no way back, or the budget is spent.
    std::optional<Odds> unjump(Draft& draft, OddsCalculator& calculator) {
        const auto merit = [&](const Odds& odds) {
            return odds.band() > recipe_.band ? -odds.one_in : odds.one_in;
        };
        std::optional<Odds> best_odds;
        ReverseJump best;
        for (const ReverseJump& reverse : draft.propose(recipe_.choices, rng_)) {
            const std::optional<Odds> odds = calculator.odds_from(reverse.before);
            if (!odds) return std::nullopt;
            if (has_too_many_solutions(*odds)) continue;
            if (best_odds && merit(*odds) <= merit(*best_odds)) continue;
            best = reverse;
            best_odds = odds;
        }
        if (best_odds) draft.adopt(best, rng_);
        return best_odds;
    }

    [[nodiscard]] bool has_too_many_solutions(const Odds& odds) const {
        return odds.solutions.value_or(std::numeric_limits<std::int64_t>::max()) >
               demands_.most_solutions;
    }

    bool reshape(Candidate& candidate) {
        const auto reason = demands_.reshape ? demands_.reshape(candidate) : std::nullopt;
        return !reason || reject(candidate.level, *reason, no_room_);
    }

    bool decorate(Candidate& candidate, const Theme& theme) {
        auto& [level, solution, odds] = candidate;
        if (theme.mechanics.has(Mechanic::pads)) place_pads(level, solution, rng_);
        if (const auto reason = why_boring(level, solution, theme.mechanics)) {
            return reject(level, *reason, boring_);
        }
        scatter_cherries(level, solution, recipe_.cherries, rng_);
        if (recipe_.cherries > 0 && level.start.cherries.empty()) {
            return reject(level, "no place for a cherry", no_room_);
        }
        scatter_rocks(level, solution, recipe_.rocks, rng_);
        show(level, "Put cherries on the solution's path and rocks off it");
        return true;
    }

    bool grade(Candidate& candidate) {
        const Level& level = candidate.level;
        const std::optional<Odds> odds = odds_of(level);
        if (!odds) return reject(level, "too many positions", too_many_positions_);
        if (odds->band() < recipe_.band) return reject(level, "too easy", too_easy_);
        if (odds->band() > recipe_.band) return reject(level, "too hard", too_hard_);
        if (has_too_many_solutions(*odds)) return reject(level, "too many solutions", too_easy_);
        if (!level.board.pads.empty()) {
            Level without_pads = level;
            without_pads.board.pads = {};
            const std::optional<Odds> without = odds_of(without_pads);
            if (without && without->one_in == odds->one_in) {
                return reject(level, "the lily pads change nothing", boring_);
            }
        }
        candidate.odds = *odds;
        show(level, "Keep it: its odds lie in the band");
        return true;
    }

    std::optional<Odds> odds_of(const Level& level) {
        OddsCalculator calculator(level.board, budget());
        const std::optional<Odds> odds = calculator.odds_from(level.start);
        positions_left_ -= calculator.positions();
        return odds;
    }

    [[nodiscard]] Budget budget() const { return context_->budget(most_positions(recipe_.band)); }

    void show(const Level& level, std::string_view caption) const {
        context_->report([&] { return Stage<Level>{std::string(caption), level}; });
    }

    bool reject(const Level& level, std::string_view reason, int& count) const {
        ++count;
        context_->report(
            [&] { return Stage<Level>{"Drop the candidate", level, std::string(reason)}; });
        return false;
    }

    // Advice from graded candidates is more useful than advice from those rejected earlier.
    [[nodiscard]] std::string advice() const {
        if (too_many_positions_ > too_easy_ + too_hard_)
            return "they come out as crowds; lower hits or raise band";
        if (too_easy_ > too_hard_) return "they come out too easy; raise hits or lower band";
        if (too_hard_ > 0) return "they come out too hard; lower hits or raise band";
        if (no_room_ > boring_) return "the board is too crowded; raise cells or lower hits";
        return "the mechanics do not all fit; lower mechanics, or raise hits or cells";
    }

    Recipe recipe_;
    Demands demands_;
    Rng rng_;
    const GeneratorContext<Level>* context_;
    int positions_left_ = positions_in_all;
    int no_room_ = 0;
    int boring_ = 0;
    int too_many_positions_ = 0;
    int too_easy_ = 0;
    int too_hard_ = 0;
};

}  // namespace

Generated<Level, Jump> find_level(const GeneratorInput& input,
                                  const GeneratorContext<Level>& context, const Demands& demands) {
    return Generator(input, context, demands).run();
}

Generated<Level, Jump> generate(const GeneratorInput& input,
                                const GeneratorContext<Level>& context) {
    return find_level(input, context, {});
}

}  // namespace perennial::hop::v1
