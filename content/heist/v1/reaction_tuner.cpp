#include "content/heist/v1/reaction_tuner.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

namespace perennial::heist::v1 {
namespace {

// Any quicker, and the bot that proves the arena would have no edge over them.
constexpr int quickest_bots = 8;

// The mean over some sixty arenas of what the best bot banks. From 26 ticks a bot carries very
// little, hence the step there.
int usual_banking(Theme theme, int reaction) {
    using ByReaction = std::array<int, slowest_reaction - quickest_bots + 1>;
    constexpr ByReaction jungle{124, 121, 119, 116, 110, 106, 102, 96, 92, 87, 83,
                                79,  74,  71,  67,  61,  57,  53,  38, 37, 35, 34,
                                34,  33,  32,  32,  31,  30,  30,  30, 29, 29, 29};
    constexpr ByReaction forge{98, 97, 95, 93, 90, 89, 87, 82, 79, 77, 75, 73, 70, 68, 66, 61, 58,
                               56, 42, 41, 39, 38, 38, 37, 37, 36, 36, 35, 35, 35, 35, 34, 34};
    return (theme == Theme::jungle ? jungle : forge)[reaction - quickest_bots];
}

// A forge yields less the further its nodes lie from the deposit. A jungle hardly does.
int likely_yield(const Level& level, Routes& routes) {
    constexpr int usual_way_ticks = 315;
    constexpr int ticks_a_percent = 7;
    if (level.theme == Theme::jungle) return 100;
    int ticks = 0;
    for (const Cell node : level.nodes) ticks += routes.ticks_between(node, level.deposit, true);
    return 100 - (ticks / static_cast<int>(level.nodes.size()) - usual_way_ticks) / ticks_a_percent;
}

}  // namespace

ReactionTuner::ReactionTuner(const Level& level, Routes& routes)
    : theme_(level.theme), yields_{likely_yield(level, routes)} {}

std::optional<int> ReactionTuner::next(int wanted, int slack) const {
    const int yield =
        std::accumulate(yields_.begin(), yields_.end(), 0) / static_cast<int>(yields_.size());
    std::optional<int> best;
    int least_miss = 2 * slack;
    for (int reaction = quickest_bots; reaction <= slowest_reaction; ++reaction) {
        const int miss = std::abs(usual_banking(theme_, reaction) * yield / 100 - wanted);
        if (miss >= least_miss || std::ranges::count(tried_, reaction) > 0) continue;
        least_miss = miss;
        best = reaction;
    }
    return best;
}

void ReactionTuner::note(int reaction, int banked) {
    tried_.push_back(reaction);
    yields_.push_back(100 * banked / usual_banking(theme_, reaction));
}

}  // namespace perennial::heist::v1
