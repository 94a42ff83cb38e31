#include "content/crates/v1/growth_scorer.hpp"

#include <algorithm>
#include <cstdlib>

#include "content/crates/matching.hpp"

namespace perennial::crates::v1 {
namespace {

constexpr int points_a_mixed_block = 10;
constexpr int points_a_crate = 100;
constexpr int points_of_congestion = 100;
constexpr int miss_that_halves = 4;  // In pushes, from `goal_distance`.

// Blocks of 3 by 3 that hold both wall and floor.
int mixed_blocks(const SmallFloorplan& plan, const Cells& ground) {
    return (blocks_in(plan, ground, 3, 3) - blocks_in(plan, plan.floor, 3, 3) -
            blocks_in(plan, ground - plan.floor, 3, 3))
        .count();
}

// For each crate, how crowded the rectangle between it and its goal is.
int congestion(const GrownLevel& grown, const CrateTrips& trips) {
    const SmallFloorplan& plan = grown.plan;
    int sum = 0;
    for (const auto [first, last] : trips) {
        if (first == last) continue;
        const Cell from = plan.cell_at(first);
        const Cell to = plan.cell_at(last);
        Cells between;
        for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
            for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x)
                between = between.toggled(plan.index_of({x, y}));
        }
        const int others = (between & grown.crates).count() + (between & plan.goals).count() - 2;
        const int walls = (between - plan.floor).count();
        sum += points_of_congestion * (2 * others + walls) / (between.count() - walls);
    }
    return sum;
}

}  // namespace

std::uint64_t GrowthScorer::Ending::hash() const {
    std::uint64_t cells = 0;
    for (const auto [first, last] : trips) cells = (cells * 131 + first) * 131 + last;
    return floor.hash(cells);
}

GrowthScorer::GrowthScorer(const GrowthSettings& settings)
    : settings_(&settings), ground_(ground_of(solid_floorplan(settings.width, settings.height))) {}

[[gnu::flatten]] int GrowthScorer::points_of(const GrownLevel& grown,
                                             const CrateTrips& trips) const {
    const Distances distances(grown.plan);
    Matching matching(distances);
    matching.match(grown.crates);
    const int points = points_a_mixed_block * mixed_blocks(grown.plan, ground_) +
                       congestion(grown, trips) +
                       points_a_crate * (grown.crates - grown.plan.goals).count();
    const int miss = std::abs(matching.pushes().value_or(0) - settings_->goal_distance);
    return points * miss_that_halves / (miss_that_halves + miss);
}

int GrowthScorer::score(const GrowthGame& game, int record) {
    const GrownLevel grown = game.grown();
    if (!grown.crates.any()) return 0;
    const auto [index, is_new] = known_.place({grown.plan.floor, game.trips()}, {});
    auto& [points, is_interleaved] = known_[index].value;
    if (is_new) points = points_of(grown, game.trips());
    if (!settings_->wants_interleaving) return points;
    if (points <= record) return points / 4;
    if (!is_interleaved.has_value())
        is_interleaved =
            needs_interleaving(grown.plan, grown.plan.position(grown.crates, grown.keeper));
    return *is_interleaved ? points : points / 4;
}

}  // namespace perennial::crates::v1
