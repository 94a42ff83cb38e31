#include "content/glean/tour.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace perennial::glean {
namespace {

// More than any walk to the exit, so that trapping a carrier always counts as progress.
constexpr int beats_for_a_carrier = 150;
// With only carried gold left, the hero makes for a place between these distances from a carrier.
constexpr int nearest_lure = 3;
constexpr int farthest_lure = 30;

}  // namespace

Tour::Tour(const Level& level, const State& state)
    : level_(&level), arrivals_(arrivals_in({&level.field, false})) {
    std::vector<int> top_row(field_width);
    std::iota(top_row.begin(), top_row.end(), 0);
    to_exit_ = beats_to(top_row, arrivals_in({&level.field, true}));
    order_greedily(state);
    for (bool is_shorter = true; is_shorter;) is_shorter = shorten(state.hero);
}

Tour::Arrivals Tour::arrivals_in(Terrain terrain) {
    MoveGraph graph(terrain);
    Arrivals arrivals(field_cells);
    for (int from = 0; from < field_cells; ++from) {
        for (const Move move : graph.from(from)) arrivals[move.to].push_back({from, move.beats()});
    }
    return arrivals;
}

// Not inlined into the beam search, which seldom needs it.
[[gnu::noinline]] Tour::Beats Tour::beats_to(std::vector<int> goals, const Arrivals& arrivals) {
    Beats beats;
    beats.fill(no_way);
    for (const int goal : goals) beats[goal] = 0;
    std::vector<int> waiting = std::move(goals);
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const int to = waiting[next];
        for (const auto& [from, cost] : arrivals[to]) {
            if (beats[from] <= beats[to] + cost) continue;
            beats[from] = static_cast<std::int16_t>(beats[to] + cost);
            waiting.push_back(from);
        }
    }
    return beats;
}

int Tour::beats(Cell from, Cell to) {
    std::unique_ptr<Beats>& known = to_cell_[index_of(to)];
    if (!known) known = std::make_unique<Beats>(beats_to({index_of(to)}, arrivals_));
    return (*known)[index_of(from)];
}

int Tour::length_of(const std::vector<int>& order, Cell hero) {
    int total = 0;
    for (const int piece : order)
        total += beats(std::exchange(hero, level_->gold[piece]), level_->gold[piece]);
    return total + to_exit_[index_of(hero)];
}

// The nearest piece next, but never one from which another is out of reach if that can be helped.
void Tour::order_greedily(const State& state) {
    const std::vector<Cell>& gold = level_->gold;
    std::vector<int> left;
    for (int piece = 0; piece < std::ssize(gold); ++piece) {
        if (state.has_piece(piece)) left.push_back(piece);
    }
    for (Cell at = state.hero; !left.empty(); at = gold[order_.back()]) {
        const auto next = std::ranges::min_element(left, {}, [&](int piece) {
            const auto is_lost = [&](int other) {
                return beats(gold[piece], gold[other]) == no_way;
            };
            return std::pair(std::ranges::count_if(left, is_lost), beats(at, gold[piece]));
        });
        order_.push_back(*next);
        left.erase(next);
    }
}

// Tries each stretch of the order reversed, and with either of its ends moved to the other.
bool Tour::shorten(Cell hero) {
    const int before = length_of(order_, hero);
    int best = before;
    std::vector<int> tried;
    for (int first = 0; first < std::ssize(order_); ++first) {
        for (int length = 2; first + length <= std::ssize(order_); ++length) {
            for (const int shift : {0, 1, length - 1}) {
                tried = order_;
                const auto stretch = std::span(tried).subspan(first, length);
                if (shift == 0) std::ranges::reverse(stretch);
                std::ranges::rotate(stretch, stretch.begin() + shift);
                const int found = length_of(tried, hero);
                if (found < best) order_ = tried;
                best = std::min(best, found);
            }
        }
    }
    return best < before;
}

Tour::Rest Tour::rest_with(const State& state) {
    Rest rest{state.gold};
    for (const int piece : order_) {
        if (!state.has_piece(piece)) continue;
        const Cell cell = level_->gold[piece];
        if (rest.first == nowhere) rest.first = rest.last = cell;
        rest.beats += beats(std::exchange(rest.last, cell), cell);
    }
    return rest;
}

int Tour::estimate(const State& state, Cell hero) {
    int total = 0;
    int carriers = 0;
    int lure = farthest_lure;
    Cell at = hero;
    for (const Guard& guard : state.guards) {
        if (guard.gold != nowhere) total += beats(std::exchange(at, guard.gold), guard.gold);
        if (!guard.carries) continue;
        ++carriers;
        lure = std::clamp(distance(hero, guard.at), nearest_lure, lure);
    }
    // Most positions of one beat have the same gold left, so the rest of their tour is kept.
    if (state.gold != rest_.gold) rest_ = rest_with(state);
    if (rest_.first != nowhere) {
        total += beats(at, rest_.first) + rest_.beats;
        at = rest_.last;
    }
    const int to_exit = to_exit_[index_of(at)];
    if (carriers == 0 || to_exit == no_way) return total + to_exit;
    return total + carriers * beats_for_a_carrier +
           (state.gold_left == carriers ? lure : farthest_lure);
}

}  // namespace perennial::glean
