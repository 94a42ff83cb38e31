// Cuts a tray, fills it from a bag of obstacles, and then moves one item at a time, keeping the
// move unless it leaves the board further from the parameters. What par does not need is then
// dropped or moved, and the climb goes on. The weak point is a low par with a low `mash` and no
// mud, since only dead ends then stop a random player.
#include "content/pairs/v2/generator.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "content/pairs/v1/draft.hpp"
#include "content/pairs/v2/outline.hpp"
#include "content/pairs/v2/swipe_graph.hpp"

namespace perennial::pairs::v2 {
namespace {

using v1::BoardItem;
using v1::Draft;

// Moves without a gain, after which a board is dropped. Those that measure `mash` cost more.
constexpr int patience = 120;
constexpr int patience_with_mash = 20;
constexpr int most_rounds = 20;  // Of climbing and pruning, on one board.
constexpr int positions_for_par = 1000;
constexpr int positions_for_mash = 6000;
constexpr int positions_for_grading = 100'000;
constexpr int work_in_all = 20'000'000;  // In positions.
constexpr int work_of_setting_up = 20;
constexpr int work_of_mash = 4;  // For each position.
constexpr double mash_unit = 10'000;
constexpr double step_ratio = 1.25;  // A figure that is out by this much is one fault.
constexpr int unsolved = 1000;

// How far a board is from the parameters.
struct Faults {
    int count = unsolved;
    std::string_view worst = "it has no short solution";
    int par = 0;
    double mash = 0;

    void add(int more, std::string_view cause) {
        if (count == 0 && more > 0) worst = cause;
        count += more;
    }
};

// How many steps lead from the lesser figure to the greater, up to a limit.
int steps_between(double lesser, double greater) {
    constexpr int most_steps = 40;
    int steps = 0;
    for (; lesser < greater && steps < most_steps; lesser *= step_ratio) ++steps;
    return steps;
}

class TrayMaker {
public:
    TrayMaker(const GeneratorInput& input, const GeneratorContext<Board>& context)
        : input_(&input),
          context_(&context),
          rng_(input.rng("board")),
          least_par_(input["par"]),
          most_par_(least_par_ + input["spread"]),
          least_positions_(input["positions"]),
          most_mash_(input["mash"] / mash_unit),
          least_mash_(most_mash_ * input["floor"] / 100) {}

    Generated<Level, Direction> run() {
        while (work_ < work_in_all) {
            work_ += patience;
            std::optional<Draft> draft = fill(shape());
            if (!draft) continue;
            const Faults faults = refine(*draft);
            report(*draft, "Check par and mash, and that par needs every stone and obstacle",
                   faults.count == 0 ? "" : faults.worst);
            if (faults.count > 0) continue;
            const Level level = solved_level(draft->board());
            return {level,
                    {std::int64_t{level.par()}, faults.mash},
                    Plan<Direction>::untimed(level.best.moves)};
        }
        throw GenerationFailed(
            "no board had that par and mash and needed all that is on it; change par, raise mash, "
            "spread, width or height, or lower floor, positions, walls, pairs or obstacles");
    }

private:
    void report(const Draft& draft, std::string_view caption,
                std::string_view rejection = {}) const {
        context_->report([&] {
            return Stage<Board>{std::string(caption), draft.board(), std::string(rejection)};
        });
    }

    // One side may be a cell shorter than it could be.
    Draft shape() {
        constexpr int shortest_side = 4;
        std::array sides{(*input_)["width"], (*input_)["height"]};
        int& shortened = sides[rng_.below(2)];
        if (shortened > shortest_side && rng_.chance(50)) --shortened;
        const Draft draft(cut_tray(sides[0], sides[1], (*input_)["walls"], rng_));
        report(draft, "Cut the tray");
        return draft;
    }

    std::vector<BoardItem> draw_obstacles() {
        using enum BoardItem::Kind;
        std::vector<BoardItem> bag;
        bag.insert(bag.end(), (*input_)["stumps"], {stump});
        bag.insert(bag.end(), (*input_)["mud"], {mud});
        bag.insert(bag.end(), (*input_)["gates"], {gate});
        bag.insert(bag.end(), (*input_)["stones"], {stone});
        rng_.shuffle(bag);
        bag.resize(std::min<std::size_t>(bag.size(), (*input_)["obstacles"]));
        return bag;
    }

    std::optional<Draft> fill(Draft draft) {
        bool has_room = true;
        for (const BoardItem& item : draw_obstacles()) has_room = draft.add(item, rng_) && has_room;
        report(draft, "Draw obstacles and stones from the bag");
        has_room = draft.add_pairs((*input_)["pairs"], rng_) && has_room;
        report(draft, "Place the fruit", has_room ? "" : "there is no room for it all");
        return has_room ? std::optional(draft) : std::nullopt;
    }

    // Climbs without `mash` first, since that is slow to measure and pruning changes it.
    Faults refine(Draft& draft) {
        int spare = (*input_)["spare"];
        bool checks_mash = false;
        for (int round = 0; round < most_rounds; ++round) {
            const Faults faults = climb(draft, checks_mash);
            if (faults.count > 0) return faults;
            if (const std::optional<int> idle = find_idle_item(draft, faults.par)) {
                if (spare-- > 0) {
                    draft.remove(*idle);
                    report(draft, "Remove something that par does not need");
                } else {
                    draft.move(*idle, rng_);
                    report(draft, "Move something that par does not need");
                }
            } else if (std::exchange(checks_mash, true)) {
                return faults;
            }
        }
        return {.worst = "par does not need all that is on it"};
    }

    // Obstacles are picked more often than fruit, since moving them changes par in smaller steps.
    int pick_item(const Draft& draft) {
        const int count = static_cast<int>(draft.items().size());
        const int index = rng_.below(count);
        return draft.items()[index].kind == BoardItem::Kind::fruit ? rng_.below(count) : index;
    }

    Faults climb(Draft& draft, bool checks_mash) {
        const int most_waited = checks_mash ? patience_with_mash : patience;
        Faults best = faults_of(draft, unsolved, checks_mash);
        for (int waited = 0; waited < most_waited && best.count > 0; ++waited) {
            Draft changed = draft;
            if (!changed.move(pick_item(draft), rng_)) continue;
            const Faults faults = faults_of(changed, best.count, checks_mash);
            if (faults.count > best.count) continue;
            if (faults.count < best.count) {
                waited = 0;
                report(changed, fmt::format("Move things about: par {}", faults.par));
            }
            draft = std::move(changed);
            best = faults;
        }
        return best;
    }

    // Reuses one graph, so the one returned before is no longer valid.
    SwipeGraph& graph_of(const Board& board) {
        if (!graph_) return graph_.emplace(board);
        graph_->restart(board);
        return *graph_;
    }

    // May stop counting once there are more than `tolerated`.
    Faults faults_of(const Draft& draft, int tolerated, bool checks_mash) {
        SwipeGraph& graph = graph_of(draft.board());
        const int par = graph.par(most_par_, context_->budget(positions_for_par)).value_or(0);
        work_ += graph.positions() + work_of_setting_up;

        if (par == 0) return {};
        Faults faults{.count = 0, .par = par};
        faults.add(2 * std::max(0, least_par_ - par), "par is too low");
        faults.add(steps_between(graph.positions(), least_positions_),
                   "too many swipes are forced");
        if (!checks_mash) return faults;
        if (faults.count > 0) return {.worst = faults.worst};
        double enough = most_mash_;
        for (int step = 0; step < tolerated && enough < 1; ++step) enough *= step_ratio;
        const std::optional<double> mash = graph.mash(context_->budget(positions_for_mash), enough);
        work_ += work_of_mash * graph.positions();
        if (!mash) return {.worst = "it has too many positions"};
        faults.mash = *mash;
        faults.add(steps_between(most_mash_, *mash), "random swipes win it too often");
        faults.add(steps_between(*mash, least_mash_), "random swipes win it too seldom");
        return faults;
    }

    // A stone or obstacle without which par is the same.
    std::optional<int> find_idle_item(const Draft& draft, int par) {
        const int count = static_cast<int>(draft.items().size());
        const int first = rng_.below(count);
        for (int each = 0; each < count; ++each) {
            const int index = (first + each) % count;
            if (draft.items()[index].kind == BoardItem::Kind::fruit) continue;
            SwipeGraph& without = graph_of(draft.board(index));
            const std::optional<int> other = without.par(par, context_->budget(positions_for_mash));
            work_ += without.positions() + work_of_setting_up;
            if (other.value_or(par) == par) return index;
        }
        return std::nullopt;
    }

    const GeneratorInput* input_;
    const GeneratorContext<Board>* context_;
    Rng rng_;
    int least_par_;
    int most_par_;
    int least_positions_;
    double most_mash_;
    double least_mash_;
    int work_ = 0;
    std::optional<SwipeGraph> graph_;
};

}  // namespace

std::vector<Parameter> parameters() {
    // clang-format off
    return {
        par_parameter,
        {"spread",    "How many more swipes it may take",          0, 10,          {0,     0,    0,    0,    0,    0,   1,   1,   1,   3}},
        {"mash",      "Wins in 10,000 by random swipes, at most",  1, 10000,       {10000, 5800, 3800, 1900, 950, 450, 180, 48,  25,  20}},
        {"floor",     "The least mash, as a percentage of that",   0, 90,          {0,     65,   50,   45,   40,  30,  25,  20,  0,   0}},
        {"positions", "Positions within par swipes, at least",     1, 1000,        {8,     20,   40,   50,   85,  110, 150, 200, 250, 300}},
        {"pairs",     "Pairs of fruit",                            1, fruit_kinds, {1,     2,    2,    2,    3,    3,   3,   3,   3,   4}},
        {"width",     "Cells across, at most",                     3, max_side,    {5,     5,    5,    6,    6,    6,   6,   6,   6,   6}},
        {"height",    "Cells down, at most",                       3, max_side,    {4,     5,    5,    5,    5,    5,   6,   6,   6,   6}},
        {"walls",     "Cells walled off, at most",                 0, 12,          {4,     6,    6,    6,    8,    8,   8,   8,   8,   8}},
        {"obstacles", "Things drawn from the bag",                 0, 8,           {2,     2,    3,    3,    4,    4,   5,   6,   6,   7}},
        {"spare",     "Of those, how many may be dropped as idle",  0, 8,           {1,     1,    1,    1,    1,    1,   1,   2,   2,   2}},
        {"stumps",    "Stumps in the bag, which never move",       0, 5,           {2,     2,    1,    1,    2,    1,   2,   2,   2,   3}},
        {"stones",    "Stones in the bag, which slide",            0, 3,           {0,     1,    1,    1,    1,    1,   1,   2,   2,   1}},
        {"gates",     "One-way edges in the bag",                  0, 5,           {0,     0,    2,    2,    2,    2,   3,   3,   3,   3}},
        {"mud",       "Puddles of mud in the bag",                 0, 3,           {0,     0,    0,    1,    1,   2,   2,   2,   2,   2}},
    };
    // clang-format on
}

Generated<Level, Direction> generate(const GeneratorInput& input,
                                     const GeneratorContext<Board>& context) {
    return TrayMaker(input, context).run();
}

Grade grade(const Level& level, const Budget& budget) {
    Grade grade = Rules::grade(level, budget);
    const std::optional<double> mash =
        SwipeGraph(level.board).mash({positions_for_grading, budget.stop});
    grade.metrics.push_back(mash ? Metric(*mash) : Metric());
    return grade;
}

}  // namespace perennial::pairs::v2
