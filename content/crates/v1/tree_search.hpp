// Monte Carlo tree search over the ways to grow a level. The game is some eighty actions long, so
// the root moves down the best game found, an action at a time.
#pragma once

#include <vector>

#include "content/crates/v1/growth_game.hpp"
#include "content/crates/v1/growth_scorer.hpp"

namespace perennial::crates::v1 {

class TreeSearch {
public:
    TreeSearch(const GrowthSettings& settings, Rng& rng)
        : rng_(&rng), root_(settings), scorer_(settings) {}

    // Plays this many games from the root, and moves it on. False if the game is over there.
    bool advance(int rollouts);

    [[nodiscard]] const GrowthGame& root() const { return root_; }
    // Each game that was the best when it was played; the last is the best of all.
    [[nodiscard]] const std::vector<GrowthGame>& records() const { return records_; }

private:
    struct Node {
        GrowthAction action{};
        int visits = 0;
        int total = 0;
        std::vector<int> children{};
    };

    void roll_out();
    // Whether a node's next action is drawn at random: it is while there are visits enough to
    // spare.
    [[nodiscard]] bool can_widen(int node) const;
    [[nodiscard]] int best_child(int parent) const;
    int child_for(int parent, GrowthAction action);

    Rng* rng_;
    GrowthGame root_;
    GrowthScorer scorer_;
    std::vector<Node> nodes_{1};
    int root_node_ = 0;
    // These three are of the game being played.
    Choices choices_;
    std::vector<int> path_;
    std::vector<GrowthAction> actions_;
    std::vector<GrowthGame> records_;
    std::vector<GrowthAction> best_actions_;  // From the root on.
    int best_score_ = -1;
};

}  // namespace perennial::crates::v1
