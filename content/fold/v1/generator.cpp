// Shuffles boards, half pale and half dark, and solves each exactly until one fits the parameters.
// If none of the first draws does, it swaps pairs of tiles on the nearest, and keeps each swap that
// leaves the board no further off. Nothing is built in, so every board that fits can come up; but
// parameters that few boards meet, such as an easy band on a large board, may find none.
#include "content/fold/v1/generator.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "content/fold/solver.hpp"

namespace perennial::folding::v1 {
namespace {

constexpr int most_draws = 200;
constexpr int most_swaps = 4000;
constexpr int swaps_before_new_board = 100;  // In a row that bring the board no nearer.
constexpr int nodes_a_board = 100'000;
constexpr int nodes_in_all = 1'500'000;
constexpr int most_solutions_compared = 200;
constexpr int far_off = 1000;

struct Recipe {
    Cell size;
    int band = 0;
    int least_par = 0;
    int most_par = 0;
    int late_fold = 0;
    bool traps_greedy = false;

    explicit Recipe(const GeneratorInput& input)
        : size{2 * input["half_width"], 2 * input["half_height"]},
          band(input["band"]),
          least_par(input["par"]),
          most_par(input["par"] + 1),
          late_fold(input["late_fold"]),
          traps_greedy(input["trap"] != 0) {}
};

struct Candidate {
    Board board;
    Analysis analysis{};
    int miss = far_off;        // How far it is from the recipe. 0 if it fits.
    std::string_view fault{};  // The first reason why it does not.
};

// The tiles of the largest fold, or 0 if no later fold is larger than the first.
int late_fold_of(const Folds& solution) {
    const auto largest =
        std::ranges::max_element(solution, {}, [](const Fold& fold) { return fold.patch.area(); });
    return largest == solution.begin() ? 0 : largest->patch.area();
}

// Another solver, adding in another order, might round such odds the other way.
bool is_near_tie(const Odds& odds) {
    const double thousandths = 1000 / odds.chance;
    return std::abs(thousandths - std::floor(thousandths) - 0.5) < 1e-4;
}

class Generator {
public:
    Generator(const GeneratorInput& input, const GeneratorContext<Snapshot>& context)
        : recipe_(input), rng_(input.rng("board")), context_(&context) {}

    Generated<Level, Fold> generate() {
        Candidate chosen = best_draw();
        if (chosen.miss > 0) chosen = improved(chosen);
        show_solution(chosen);
        return {{chosen.board, chosen.analysis.par},
                chosen.analysis.metrics(),
                Plan<Fold>::untimed(chosen.analysis.solution)};
    }

private:
    Candidate best_draw() {
        Candidate nearest = judged(shuffled(), "Shuffle");
        for (int draw = 1; draw < most_draws && nearest.miss > 0; ++draw) {
            Candidate next = judged(shuffled(), "Shuffle");
            if (next.miss < nearest.miss) nearest = std::move(next);
        }
        return nearest;
    }

    Candidate improved(Candidate nearest) {
        report("Take the nearest", {nearest.board});
        for (int swap = 0, idle = 0; nearest.miss > 0; ++swap) {
            if (swap == most_swaps) give_up();
            const bool is_stuck = idle == swaps_before_new_board;
            Candidate next = is_stuck ? judged(shuffled(), "Shuffle")
                                      : judged(swapped(nearest.board), "Swap two tiles");
            idle = is_stuck || next.miss < nearest.miss ? 0 : idle + 1;
            if (is_stuck || next.miss <= nearest.miss) nearest = std::move(next);
        }
        return nearest;
    }

    Board shuffled() {
        Board board{recipe_.size};
        std::vector<Cell> cells = cells_of(board.extent().mask());
        rng_.shuffle(cells);
        for (std::size_t index = 0; index < cells.size(); ++index)
            board.tiles.put(cells[index], index % 2 == 0 ? Tile::pale : Tile::dark);
        return board;
    }

    Board swapped(Board board) {
        const Cell pale = rng_.pick(cells_of(board.tiles.pale));
        const Cell dark = rng_.pick(cells_of(board.tiles.filled & ~board.tiles.pale));
        board.tiles.put(pale, Tile::dark);
        board.tiles.put(dark, Tile::pale);
        return board;
    }

    Candidate judged(const Board& board, std::string_view caption) {
        if (nodes_ > nodes_in_all) give_up();
        Solver solver(context_->budget(nodes_a_board));
        Candidate candidate = measured(board, solver);
        nodes_ += solver.positions();
        report(caption, {board}, candidate.fault);
        return candidate;
    }

    Candidate measured(const Board& board, Solver& solver) const {
        if (recipe_.traps_greedy && greedy_wins(board.tiles))
            return {board, {}, far_off, "greedy play wins"};
        Analysis found = solver.find_par(board.tiles, recipe_.most_par);
        if (found.verdict == Verdict::impossible) return {board, {}, far_off, "it cannot be won"};
        if (found.par == 0) return {board, {}, far_off, "it takes too many folds"};
        if (is_near_tie(found.odds)) return {board, {}, far_off, "its odds round either way"};

        Candidate candidate{board, std::move(found), 0};
        const auto add_miss = [&](int miss, std::string_view fault) {
            if (miss <= 0) return;
            if (candidate.miss == 0) candidate.fault = fault;
            candidate.miss += miss;
        };
        const int band = candidate.analysis.odds.band();
        add_miss(recipe_.least_par - candidate.analysis.par, "it takes too few folds");
        add_miss(recipe_.band - band, "random play wins too often");
        add_miss(band - recipe_.band, "random play wins too seldom");
        add_miss(choose_solution(candidate, solver) ? 0 : 1, "no large fold waits to be made");
        return candidate;
    }

    // States the solution with the largest late fold. True if at least half of the solutions have
    // one that is large enough, so that the player is likely to meet it.
    bool choose_solution(Candidate& candidate, Solver& solver) const {
        Folds& stated = candidate.analysis.solution;
        int compared = 0;
        int large = 0;
        solver.for_each_solution(candidate.board.tiles, candidate.analysis.par,
                                 [&](const Folds& solution) {
                                     if (late_fold_of(solution) > late_fold_of(stated))
                                         stated = solution;
                                     if (late_fold_of(solution) >= recipe_.late_fold) ++large;
                                     return ++compared < most_solutions_compared;
                                 });
        return 2 * large >= compared;
    }

    void show_solution(const Candidate& chosen) const {
        Board board = chosen.board;
        int number = 0;
        for (const Fold& fold : chosen.analysis.solution) {
            ++number;
            context_->report([&] {
                return Stage<Snapshot>{fmt::format("Fold {} of {}: {}", number, chosen.analysis.par,
                                                   text_of(board, fold)),
                                       {board, fold}};
            });
            board.tiles = after(board.tiles, fold);
        }
        report("No pale tile is left", {board});
        report("The level", {chosen.board});
    }

    void report(std::string_view caption, const Snapshot& snapshot,
                std::string_view rejection = {}) const {
        context_->report([&] {
            return Stage<Snapshot>{std::string(caption), snapshot, std::string(rejection)};
        });
    }

    [[noreturn]] static void give_up() {
        throw GenerationFailed(
            "no board fits: a higher band or par needs a larger half_width or half_height, and a "
            "lower one a smaller; or lower late_fold");
    }

    Recipe recipe_;
    Rng rng_;
    const GeneratorContext<Snapshot>* context_;
    int nodes_ = 0;
};

}  // namespace

std::vector<Parameter> parameters() {
    // clang-format off
    return {
        {"band",        "Luck makes par about 1 time in 2^(band+1)",    1, 10, {1, 2, 3, 4,  5,  6,  7,  8,  9, 10}},
        {"half_width",  "Columns on each side of the upright seam",     2,  4, {2, 2, 2, 3,  3,  3,  3,  3,  3,  3}},
        {"half_height", "Rows on each side of the level seam",          2,  3, {2, 2, 2, 2,  2,  2,  2,  3,  3,  3}},
        {"par",         "The fewest folds: this, or one more",          2,  5, {2, 2, 3, 3,  3,  3,  3,  3,  4,  4}},
        {"late_fold",   "Tiles in a largest fold that is not the first", 0, 20, {6, 6, 6, 8,  8,  8,  8, 12, 12, 12}},
        {"trap",        "Always taking the most pale tiles loses",      0,  1, {0, 0, 1, 1,  1,  1,  1,  1,  1,  1}},
    };
    // clang-format on
}

Generated<Level, Fold> generate(const GeneratorInput& input,
                                const GeneratorContext<Snapshot>& context) {
    return Generator(input, context).generate();
}

}  // namespace perennial::folding::v1
