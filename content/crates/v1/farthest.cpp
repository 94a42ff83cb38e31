// Taylor and Parberry's method (2011): lay a room, place goals, and search backwards from them to
// the position that is farthest in box lines. They try every placing of the goals; this tries a
// few, and passes over positions that take more pushes than were asked for. The backward search
// must be complete, so its weak point is many crates in a large room.
#include <algorithm>
#include <optional>
#include <span>
#include <tuple>

#include <fmt/core.h>

#include "content/crates/rules.hpp"
#include "content/crates/solver.hpp"
#include "content/crates/steps.hpp"
#include "content/crates/v1/generators.hpp"
#include "content/crates/v1/pull_search.hpp"
#include "content/crates/v1/room.hpp"
#include "engine/core/text.hpp"

namespace perennial::crates::v1 {
namespace {

constexpr int most_rooms = 4000;
constexpr int placings_a_room = 2;
constexpr int positions_a_search = 40'000;
constexpr int positions_in_all = 1'500'000;
// Once a level is found, the search for a better one stops at this limit.
constexpr int positions_to_improve = 100'000;
constexpr int starts_examined = 6;
constexpr int floor_a_crate = 5;

struct StartCandidate {
    SmallFloorplan plan;
    Position<2> position;
    PullSearch::SolutionLength to_end;

    [[nodiscard]] int already_home() const { return (position.crates & plan.goals).count(); }
    [[nodiscard]] auto merit() const {
        return std::tuple(to_end.lines - 2 * already_home(), -to_end.pushes);
    }
    [[nodiscard]] Yard yard() const { return yard_on(plan, position.crates, position.keeper); }
};

class FarthestGenerator {
public:
    FarthestGenerator(const GeneratorInput& input, const GeneratorContext<Yard>& context)
        : input_(&input), context_(&context), rng_(input.rng("farthest")) {}

    Level run() {
        for (int room = 0; room < most_rooms && !is_done(); ++room) try_room();
        if (!best_) {
            throw GenerationFailed(
                "no room gave such a level; lower pushes or interleaved, raise spread, or change "
                "crates, columns, rows or floor");
        }
        const Cells walkable = best_->plan.walkable(best_->position.crates, best_->position.keeper);
        const Cells off_goals = walkable - best_->plan.goals;
        best_->position.keeper = draw_cell(off_goals.any() ? off_goals : walkable, rng_);
        Level level{with_thin_walls(best_->yard())};
        level.best = search(level.yard.tiles, level.yard.start, Objective::pushes_then_lines,
                            context_->budget(max_search_nodes));
        retrace(level);
        return level;
    }

private:
    [[nodiscard]] int asked(std::string_view parameter) const { return (*input_)[parameter]; }

    [[nodiscard]] bool is_done() const {
        return found_ >= asked("candidates") ||
               positions_ > (best_ ? positions_to_improve : positions_in_all);
    }

    // Other rooms may have been reported since the best, so its stages are reported again, a line
    // at a time.
    void retrace(const Level& level) const {
        const std::vector<Line>& lines = level.best.lines;
        for (auto left = std::ssize(lines); left >= 0; --left) {
            context_->report([&] {
                Yard yard = level.yard;
                for (const Step step :
                     steps_along(yard.tiles, yard.start, std::span(lines).first(left)))
                    take(step, yard.start);
                return Stage<Yard>{fmt::format("Keep the farthest: {} from the end",
                                               counted(std::ssize(lines) - left, "line")),
                                   yard};
            });
        }
    }

    void try_room() {
        Room room = lay_room(asked("columns"), asked("rows"), rng_);
        const int floor = room.plan.floor.count();
        if (room.fault.empty() && floor < floor_a_crate * asked("crates"))
            room.fault = "it has too little floor";
        if (room.fault.empty() && floor > asked("floor")) room.fault = "it has too much floor";
        context_->report([&] {
            return Stage<Yard>{"Lay a room from pieces", yard_on(room.plan),
                               std::string(room.fault)};
        });
        for (int placing = 0; room.fault.empty() && placing < placings_a_room && !is_done();
             ++placing) {
            try_goals(with_goals(room.plan));
        }
    }

    // Goals side by side get in each other's way, which makes the order of filling them matter.
    SmallFloorplan with_goals(SmallFloorplan plan) {
        const Cells open = plan.floor;
        Cells sites;
        for (const Direction direction : directions)
            sites = sites | plan.moved(plan.pushable(open, direction, open, open), direction);
        for (int goal = 0; goal < asked("crates") && sites.any(); ++goal) {
            const Cells near = sites & plan.beside(plan.goals);
            const bool huddles = rng_.chance(asked("huddle")) && near.any();
            const int site = draw_cell(huddles ? near : sites, rng_);
            plan.goals = plan.goals.toggled(site);
            sites = sites.toggled(site);
        }
        return plan;
    }

    void try_goals(const SmallFloorplan& plan) {
        context_->report([&] { return Stage<Yard>{"Place the goals", yard_on(plan)}; });
        PullSearch pull_search(plan, context_->budget(positions_a_search));
        positions_ += pull_search.size();
        const auto report = [&](const Yard& yard, std::string_view rejection) {
            context_->report([&] {
                return Stage<Yard>{fmt::format("Pull the crates away: {}",
                                               counted(pull_search.size(), "position")),
                                   yard, std::string(rejection)};
            });
        };
        if (!pull_search.is_complete())
            return report(yard_on(plan, plan.goals), "too many positions");
        const std::vector<StartCandidate> starts = farthest_starts(plan, pull_search);
        if (starts.empty()) {
            const StartCandidate last{plan, pull_search.position(pull_search.size() - 1), {}};
            return report(last.yard(), "no position is far enough");
        }
        const auto start = std::ranges::find_if(starts, [&](const StartCandidate& each) {
            return asked("interleaved") == 0 || needs_interleaving(plan, each.position);
        });
        if (start == starts.end())
            return report(starts.front().yard(), "the crates can go home one at a time");
        ++found_;
        const bool is_best = !best_ || start->merit() > best_->merit();
        report(start->yard(), is_best ? "" : "an earlier one is farther");
        if (is_best) best_ = *start;
    }

    // Only those that one solution finishes in both the fewest pushes and the fewest lines.
    [[nodiscard]] std::vector<StartCandidate> farthest_starts(const SmallFloorplan& plan,
                                                              PullSearch& pull_search) const {
        const int least = asked("pushes");
        const int most = least + asked("spread");
        const int crates = asked("crates");
        if (plan.goals.count() != crates ||
            pull_search.to_end(pull_search.size() - 1).pushes < least)
            return {};
        pull_search.count_lines();
        std::vector<StartCandidate> starts;
        for (int index = 0; index < pull_search.size(); ++index) {
            const PullSearch::SolutionLength to_end = pull_search.to_end(index);
            if (to_end.pushes < least || to_end.pushes > most || to_end.lines != to_end.plain_lines)
                continue;
            const StartCandidate start{plan, pull_search.position(index), to_end};
            if (3 * start.already_home() < crates) starts.push_back(start);
        }
        std::ranges::stable_sort(starts, std::greater(), &StartCandidate::merit);
        if (std::ssize(starts) > starts_examined) starts.resize(starts_examined);
        return starts;
    }

    const GeneratorInput* input_;
    const GeneratorContext<Yard>* context_;
    Rng rng_;
    std::optional<StartCandidate> best_;
    int found_ = 0;
    int positions_ = 0;
};

}  // namespace

std::vector<Parameter> farthest_parameters() {
    // clang-format off
    return {
        pushes_parameter,
        {"spread",      "How many more pushes it may take",               0,  40, { 2,  2,  2,  2,  2,  2,  2,  2,  2, 20}},
        {"crates",      "Crates",                                         1,   6, { 2,  2,  2,  3,  3,  3,  4,  4,  4,  4}},
        {"columns",     "Pieces across, of 3 cells each",                 2,   4, { 2,  2,  2,  2,  3,  3,  3,  3,  3,  3}},
        {"rows",        "Pieces down",                                    1,   3, { 2,  2,  2,  2,  2,  2,  2,  2,  2,  2}},
        {"floor",       "Cells of floor, at most",                       12,  80, {24, 26, 28, 28, 32, 34, 34, 35, 36, 38}},
        {"huddle",      "Goals put beside another, in a hundred",         0, 100, {30, 30, 40, 50, 50, 60, 60, 70, 70, 70}},
        {"interleaved", "Whether a crate must be left and come back to",  0,   1, { 0,  0,  0,  0,  1,  1,  1,  1,  1,  1}},
        {"candidates",  "Levels to keep the best of",                     1,  20, { 1,  2,  3,  3,  4,  4,  4,  4,  4,  4}},
    };
    // clang-format on
}

Level build_farthest(const GeneratorInput& input, const GeneratorContext<Yard>& context) {
    return FarthestGenerator(input, context).run();
}

}  // namespace perennial::crates::v1
