// The positions of one board and the swipes between them, explored only as far as is asked. It
// gives both measures of a board: par, and `mash`.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/pairs/tray.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/flat_table.hpp"

namespace perennial::pairs::v2 {

inline constexpr int mashed_swipes = 40;

// The chance of being at a node, by the direction of the swipe that led there.
using Arrivals = std::array<double, 4>;

class SwipeGraph {
public:
    explicit SwipeGraph(const Board& board);

    // As a new graph of this board, but with the memory that this one has gained.
    void restart(const Board& board);

    // The fewest swipes that win, or 0 if that is over `most_swipes`. Empty if the budget is spent.
    // Ask it first, and once.
    std::optional<int> par(int most_swipes, const Budget& budget);

    // The chance that `mashed_swipes` random swipes win, to nine decimals. Each is drawn evenly
    // from those that move something, leaving out the opposite of the last unless nothing else
    // moves. Empty if the budget is spent. Past `enough` it may stop, and give less than the whole.
    std::optional<double> mash(const Budget& budget, double enough = 1);

    // Those met so far.
    [[nodiscard]] int positions() const { return nodes_.size(); }

private:
    // Where each direction leads: a node's number, or one of these.
    using Exits = std::array<int, 4>;
    static constexpr int no_move = -1;
    static constexpr int loss = -2;
    static constexpr int win = -3;

    // Finds the exits of the nodes that are one swipe further out.
    void explore_ring();
    int exit_of(BitPosition position, Direction direction);

    Tray tray_;
    FlatTable<BitPosition, Exits> nodes_;
    int explored_ = 0;  // The nodes before this one have their exits.
    int rings_ = 0;
    bool has_win_ = false;
    // For `mash`, by node: the chance of being there after this swipe, and after the next.
    std::vector<Arrivals> now_;
    std::vector<Arrivals> next_;
};

}  // namespace perennial::pairs::v2
