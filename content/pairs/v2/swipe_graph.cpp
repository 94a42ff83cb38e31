#include "content/pairs/v2/swipe_graph.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>
#include <vector>

namespace perennial::pairs::v2 {
namespace {

constexpr double mash_precision = 1e9;

// A bit for each direction that moves something.
using Moves = unsigned;

// By Moves and then by the way back: the chance of each swipe that is allowed after that arrival.
constexpr auto chances_after = [] {
    std::array<Arrivals, 16> chances{};
    for (Moves moves = 1; moves < chances.size(); ++moves) {
        const int choices = std::popcount(moves);
        for (unsigned back = 0; back < 4; ++back)
            chances[moves][back] = 1.0 / (choices > 1 ? std::popcount(moves & ~(1U << back)) : 1);
    }
    return chances;
}();

// The chance of leaving a node in each direction, were that a move.
Arrivals departures(const Arrivals& arrivals, Moves moves) {
    Arrivals shares{};  // By the way back.
    for (int back = 0; back < 4; ++back)
        shares[back] = arrivals[(back + 2) % 4] * chances_after[moves][back];
    const double level = shares[1] + shares[3];
    const double upright = shares[0] + shares[2];
    if ((moves & (moves - 1)) == 0)
        return {level + upright, level + upright, level + upright, level + upright};
    return {level + shares[2], upright + shares[3], level + shares[0], upright + shares[1]};
}

Arrivals first_departures(Moves moves) {
    const double share = 1.0 / std::max(1, std::popcount(moves));
    return {share, share, share, share};
}

}  // namespace

SwipeGraph::SwipeGraph(const Board& board) : tray_(board) {
    restart(board);
}

void SwipeGraph::restart(const Board& board) {
    tray_ = Tray(board);
    nodes_.clear();
    nodes_.place(BitPosition::of(board.start), {});
    explored_ = rings_ = 0;
    has_win_ = false;
}

int SwipeGraph::exit_of(BitPosition position, Direction direction) {
    const Tilt tilt = tray_.tilt(position, direction);
    if (tilt != Tilt::moved) return tilt == Tilt::still ? no_move : loss;
    if (position.fruit() != 0) return nodes_.place(position, {}).index;
    has_win_ = true;
    return win;
}

[[gnu::flatten]] void SwipeGraph::explore_ring() {
    for (const int end = positions(); explored_ < end; ++explored_) {
        const BitPosition position = nodes_[explored_].key;
        Exits exits{};
        for_each_direction([&](Direction direction) {
            exits[static_cast<int>(direction)] = exit_of(position, direction);
        });
        nodes_[explored_].value = exits;
    }
    ++rings_;
}

std::optional<int> SwipeGraph::par(int most_swipes, const Budget& budget) {
    while (!has_win_ && rings_ < most_swipes && explored_ < positions()) {
        if (!budget.allows(positions())) return std::nullopt;
        explore_ring();
    }
    return has_win_ ? rings_ : 0;
}

std::optional<double> SwipeGraph::mash(const Budget& budget, double enough) {
    // The exits that are no node have places too, before the nodes', which saves a branch on each.
    constexpr int first_node = -win;
    double won = 0;
    now_.assign(first_node + 1, {1});
    next_.clear();
    int reached = 1;  // No later node has a chance yet.
    const auto follow = [&](const Exits& exits, const Arrivals& leaving) {
        for (int way = 0; way < 4; ++way) {
            if (exits[way] == win) won += leaving[way];
            next_[first_node + exits[way]][way] += leaving[way];
            reached = std::max(reached, exits[way] + 1);
        }
    };
    for (int swipe = 0; swipe < mashed_swipes && won <= enough; ++swipe) {
        if (!budget.allows(positions())) return std::nullopt;
        if (explored_ < reached) explore_ring();
        next_.resize(first_node + positions());
        for (int node = 0, end = reached; node < end; ++node) {
            const Arrivals arrivals = std::exchange(now_[first_node + node], {});
            if (arrivals[0] + arrivals[1] + arrivals[2] + arrivals[3] == 0) continue;
            const Exits& exits = nodes_[node].value;
            Moves moves = 0;
            for (unsigned way = 0; way < 4; ++way) moves |= Moves{exits[way] != no_move} << way;
            follow(exits, swipe == 0 ? first_departures(moves) : departures(arrivals, moves));
        }
        now_.swap(next_);
    }
    return std::round(won * mash_precision) / mash_precision;
}

}  // namespace perennial::pairs::v2
