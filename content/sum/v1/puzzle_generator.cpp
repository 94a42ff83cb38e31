// The board is divided into chains and given numbers at random, so a solution exists by
// construction. The solver then counts every chain that matches a target, and a candidate is kept
// only if that count is in the band and the solution has no rival. The weak point is that nothing
// steers a candidate towards the band: a board of the wrong size for its band fails.
#include "content/sum/v1/puzzle_generator.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "content/sum/puzzle_solver.hpp"
#include "content/sum/v1/puzzle_recipe.hpp"

namespace perennial::sum::v1 {
namespace {

constexpr int most_candidates = 10'000;
constexpr int most_draws = 30;  // Of one chain's tiles.
constexpr int fewest_targets = 3;
constexpr int tiles_per_multiplier = 6;
// More are added than taken away, so that most targets are positive.
constexpr int plus_percent = 62;
constexpr int turn_weight = 2;  // Against 1 for going straight on.

std::vector<Cell> free_neighbours(Cell cell, TileSet free) {
    std::vector<Cell> neighbours;
    for (const Direction direction : directions) {
        if (free.has(cell + direction)) neighbours.push_back(cell + direction);
    }
    return neighbours;
}

// Starting where there is least room strands the fewest tiles.
Cell tightest_corner(const Board& board, TileSet free, Rng& rng) {
    std::array<std::vector<Cell>, directions.size() + 1> by_room;
    for (const Cell cell : board.cells()) {
        if (free.has(cell)) by_room[free_neighbours(cell, free).size()].push_back(cell);
    }
    return rng.pick(*std::ranges::find_if_not(by_room, &std::vector<Cell>::empty));
}

// Prefers to turn, since straight chains are the first that anyone tries. Stops short at a dead
// end.
Chain random_chain(Cell from, int length, TileSet free, Rng& rng) {
    Chain chain{from};
    while (length_of(chain) < length) {
        const std::vector<Cell> ways =
            free_neighbours(chain.back(), free.without(TileSet::of(chain)));
        if (ways.empty()) break;
        std::vector<int> weights;
        for (const Cell way : ways) {
            const bool is_straight =
                chain.size() > 1 && way - chain.back() == chain.back() - chain[chain.size() - 2];
            weights.push_back(is_straight ? 1 : turn_weight);
        }
        chain.push_back(ways[rng.weighted(weights)]);
    }
    if (rng.chance(50)) std::ranges::reverse(chain);
    return chain;
}

// Returns why the division is of no use, or nothing.
std::string_view divide(BoardSnapshot& snapshot, const PuzzleRecipe& recipe, Rng& rng) {
    for (TileSet free = TileSet::all_of(snapshot.board); !free.empty();) {
        const Cell corner = tightest_corner(snapshot.board, free, rng);
        const int length = rng.between(recipe.shortest, recipe.longest);
        const Chain chain = random_chain(corner, length, free, rng);
        if (length_of(chain) < recipe.shortest) return "tiles are stranded";
        free = free.without(TileSet::of(chain));
        snapshot.chains.push_back(chain);
    }
    rng.shuffle(snapshot.chains);
    return std::ssize(snapshot.chains) < fewest_targets ? "it has too few chains" : "";
}

// Anywhere but first in a chain.
TileSet place_multipliers(const BoardSnapshot& snapshot, Rng& rng) {
    std::vector<Cell> followers;
    for (const Chain& chain : snapshot.chains) {
        followers.insert(followers.end(), chain.begin() + 1, chain.end());
    }
    rng.shuffle(followers);
    const int rounding = rng.below(tiles_per_multiplier);
    followers.resize((snapshot.board.area() + rounding) / tiles_per_multiplier);
    return TileSet::of(followers);
}

// Whether the running value stays easy to hold in the head, and never cancels itself out.
bool is_easy_to_add_up(const Board& board, const Chain& chain, const PuzzleRecipe& recipe) {
    Value value = 0;
    for (const Cell cell : chain) {
        value = board[cell].applied_to(value);
        if (value == 0 || value < recipe.lowest || value > recipe.highest) return false;
    }
    return true;
}

// Draws each chain's tiles until it is easy to add up, with a value that no other has. Returns
// whether that was managed for them all.
bool number_tiles(BoardSnapshot& snapshot, const PuzzleRecipe& recipe, Rng& rng) {
    Board& board = snapshot.board;
    const TileSet multipliers = place_multipliers(snapshot, rng);
    std::set<Value> values;
    for (const Chain& chain : snapshot.chains) {
        int draws = 0;
        do {
            if (draws++ == most_draws) return false;
            for (const Cell cell : chain) {
                const Sign sign = rng.chance(plus_percent) ? Sign::plus : Sign::minus;
                board[cell] = random_tile(multipliers.has(cell) ? Sign::times : sign, rng);
            }
        } while (!is_easy_to_add_up(board, chain, recipe) ||
                 !values.insert(value_of(board, chain)).second);
    }
    return true;
}

void set_targets(BoardSnapshot& snapshot, const PuzzleRecipe& recipe) {
    const auto marked = (std::ssize(snapshot.chains) * recipe.marked_percent + 50) / 100;
    for (const Chain& chain : snapshot.chains) {
        Target target{value_of(snapshot.board, chain), length_of(chain)};
        if (std::ssize(snapshot.targets) < marked) target.start = chain.front();
        snapshot.targets.push_back(target);
    }
}

// Why the candidate breaks the guarantee or misses the band, or nothing.
std::string flaw_of(const Puzzle& puzzle, const Matches& matches, int band, const Budget& budget) {
    const auto chains = static_cast<int>(matches.found.size());
    if (band_of(chains) != band) {
        return fmt::format("{} chains match, which is band {}", chains, band_of(chains));
    }
    const Cover cover = find_cover(puzzle, Position::opening(puzzle), matches, budget);
    return cover.has_second_solution ? "it has a second solution" : "";
}

// Lists next, each time, the target that the fewest chains still match, so that working down the
// list is the easiest way through. Ties go to the lower value, which no two targets share. Returns
// the number of forks: targets that more than one chain matches even then.
int order_targets(BoardSnapshot& snapshot, const Matches& matches) {
    std::vector<int> waiting(snapshot.targets.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    TileSet left = TileSet::all_of(snapshot.board);
    const auto ways_to = [&](int target) {
        return std::ranges::count_if(matches.found, [&](const Match& match) {
            return match.move.target == target && left.includes(match.tiles);
        });
    };
    BoardSnapshot ordered{snapshot.board};
    int forks = 0;
    while (!waiting.empty()) {
        const int next = std::ranges::min(waiting, {}, [&](int target) {
            return std::tuple(ways_to(target), snapshot.targets[target].value);
        });
        if (ways_to(next) > 1) ++forks;
        ordered.targets.push_back(snapshot.targets[next]);
        ordered.chains.push_back(snapshot.chains[next]);
        left = left.without(TileSet::of(snapshot.chains[next]));
        std::erase(waiting, next);
    }
    snapshot = ordered;
    return forks;
}

Plan<Move> plan_of(const BoardSnapshot& snapshot) {
    Plan<Move> plan;
    for (int target = 0; target < std::ssize(snapshot.chains); ++target) {
        plan.steps.push_back({0, {target, snapshot.chains[target]}});
    }
    return plan;
}

std::optional<Generated<Puzzle, Move>> try_candidate(
    const PuzzleRecipe& recipe, Rng& rng, const GeneratorContext<BoardSnapshot>& context) {
    BoardSnapshot snapshot{Board(recipe.columns, recipe.rows)};
    const auto passes = [&](const char* caption, std::string_view rejection) {
        context.report(
            [&] { return Stage<BoardSnapshot>{caption, snapshot, std::string(rejection)}; });
        return rejection.empty();
    };
    if (!passes("Divide the board into chains", divide(snapshot, recipe, rng))) return {};
    const bool is_numbered = number_tiles(snapshot, recipe, rng);
    if (!passes("Number the tiles", is_numbered ? "" : "a chain's value strays too far")) return {};
    set_targets(snapshot, recipe);

    const Puzzle puzzle{snapshot.board, snapshot.targets};
    const Budget budget = context.budget(max_search_nodes);
    const Matches matches = find_matches(puzzle, Position::opening(puzzle), budget);
    const std::string flaw = flaw_of(puzzle, matches, recipe.band, budget);
    if (!passes("Count the matching chains and the solutions", flaw)) return {};
    const bool is_forced = order_targets(snapshot, matches) < recipe.forks;
    if (!passes("List the easiest targets first", is_forced ? "it leaves too few choices" : ""))
        return {};
    return {{{snapshot.board, snapshot.targets},
             {std::int64_t{std::ssize(matches.found)}},
             plan_of(snapshot)}};
}

}  // namespace

Generated<Puzzle, Move> generate_puzzle(const GeneratorInput& input,
                                        const GeneratorContext<BoardSnapshot>& context) {
    const PuzzleRecipe recipe(input);
    Rng rng = input.rng("puzzle");
    for (int candidate = 0; candidate < most_candidates; ++candidate) {
        if (auto made = try_candidate(recipe, rng, context)) return *std::move(made);
    }
    throw GenerationFailed(
        fmt::format("no board with one solution fell in band {}; lower forks, widen lowest and "
                    "highest, or suit band to columns, rows, longest and marked",
                    recipe.band));
}

}  // namespace perennial::sum::v1
