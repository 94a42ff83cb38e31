#include "content/sum/rush.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <tuple>

namespace perennial::sum {
namespace {

constexpr std::array lengthening_scores{15, 30, 60, 120, 180};
// The odds of the smallest value that qualifies, the next smallest, and so on.
constexpr std::array value_weights{6, 5, 4, 3, 2, 1};
constexpr std::array even_weights{1, 1, 1, 1, 1, 1};
// A negative value counts as this many times its size, since it is harder to aim for.
constexpr int negative_cost = 2;
constexpr std::array signs_in_bag{14, 11, 5};  // Plus, minus and times.
constexpr int refills_in_place = 16;
constexpr int refills_in_all = 32;

// Signs are drawn without replacement: those still on the board are taken out of the bag first.
// With fixed odds, the board would fill up with whichever sign the player uses least.
void lay_tiles(Board& board, TileSet places, Rng& rng) {
    std::array bag = signs_in_bag;
    for (const Cell cell : board.cells()) {
        int& left = bag[static_cast<int>(board[cell].sign)];
        if (!places.has(cell) && left > 0) --left;
    }
    for (const Cell cell : board.cells()) {
        if (!places.has(cell)) continue;
        const int sign = rng.weighted(bag);
        --bag[sign];
        board[cell] = random_tile(static_cast<Sign>(sign), rng);
    }
}

// For each value, the first in reading order of its shortest chains.
std::map<Value, Chain> shortest_chains(const Board& board, int longest) {
    std::map<Value, Chain> shortest;
    walk_chains(board, TileSet::all_of(board), longest, [&](const WalkedChain& traced) {
        Chain& known = shortest[traced.value];
        const bool is_better = known.size() == traced.chain.size()
                                   ? traced.chain < known
                                   : traced.chain.size() < known.size();
        if (known.empty() || is_better) known = traced.chain;
        return true;
    });
    return shortest;
}

bool try_to_plant(RushState& state, const RushOptions& options) {
    std::optional<Chain> chain =
        plant(state.board, length_at(state.score), state.wanted, state.rng, options);
    if (!chain) return false;
    state.wanted = value_of(state.board, *chain);
    state.planted = *std::move(chain);
    return true;
}

}  // namespace

// With the least bonus, the shortest chain still pays for the solver's two seconds.
const ParameterTable<Rush, 3>& rush_fields() {
    // clang-format off
    static constexpr ParameterTable<Rush, 3> fields{{{
        {&Rush::target,  {"target",  "The score that wins",              2, 999, {12, 18, 24, 30, 38, 46, 56, 68, 82, 100}}},
        {&Rush::seconds, {"seconds", "Seconds on the clock at first",   10,  60, {40, 35, 30, 30, 25, 25, 25, 20, 20,  20}}},
        {&Rush::bonus,   {"bonus",   "Tenths of a second for each tile", 10, 100, {30, 30, 25, 25, 25, 20, 20, 20, 20,  20}}},
    }}};
    // clang-format on
    return fields;
}

int length_at(int score) {
    const auto is_reached = [score](int least) { return score >= least; };
    return min_chain + static_cast<int>(std::ranges::count_if(lengthening_scores, is_reached));
}

std::optional<Chain> plant(const Board& board, int length, Value avoided, Rng& rng,
                           const RushOptions& options) {
    const std::map<Value, Chain> shortest = shortest_chains(board, length);
    std::vector<Value> values;
    for (const auto& [value, chain] : shortest) {
        if (options.aims_beyond_tiles && std::abs(value) <= max_addend) continue;
        if (length_of(chain) == length && value != avoided) values.push_back(value);
    }
    if (values.empty()) return std::nullopt;
    std::ranges::sort(values, {}, [](Value value) {
        return std::tuple(value < 0 ? -value * negative_cost : value, value);
    });
    const std::size_t choices = std::min(values.size(), value_weights.size());
    const auto& weights = options.aims_beyond_tiles ? even_weights : value_weights;
    return shortest.at(values[rng.weighted(std::span(weights).first(choices))]);
}

// A board very rarely has no value to plant. It is then refilled: these places at first, then the
// whole board, and finally with equal tiles, on which each length has a value of its own.
void refill(RushState& state, TileSet places, const RushOptions& options) {
    for (int attempt = 0; attempt < refills_in_all; ++attempt) {
        if (attempt == refills_in_place) places = TileSet::all_of(state.board);
        lay_tiles(state.board, places, state.rng);
        if (try_to_plant(state, options)) return;
    }
    if (!options.aims_beyond_tiles) state.wanted = 0;
    // Of two numbers that are large enough, at most one repeats the last target.
    for (int number = 1; number <= max_addend; ++number) {
        state.board = Board(rush_columns, rush_rows, {Sign::plus, number});
        if (try_to_plant(state, options)) return;
    }
}

}  // namespace perennial::sum
