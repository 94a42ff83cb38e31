// Scores a grown level by mixed blocks, congestion, crates, and how near `goal_distance` it comes.
#pragma once

#include <cstdint>
#include <optional>

#include "content/crates/v1/growth_game.hpp"
#include "engine/search/flat_table.hpp"

namespace perennial::crates::v1 {

// It remembers each level, since two games in three end in one that has been seen.
class GrowthScorer {
public:
    explicit GrowthScorer(const GrowthSettings& settings);

    // A level without the wanted interleaving scores less. That test is slow, so it is run only if
    // the score could beat `record`.
    int score(const GrowthGame& game, int record);

private:
    struct Ending {
        Cells floor;
        CrateTrips trips;

        bool operator==(const Ending&) const = default;
        [[nodiscard]] std::uint64_t hash() const;
    };
    struct Merit {
        int points = 0;
        std::optional<bool> is_interleaved{};
    };

    [[nodiscard]] int points_of(const GrownLevel& grown, const CrateTrips& trips) const;

    const GrowthSettings* settings_;
    Cells ground_;
    FlatTable<Ending, Merit> known_;
};

}  // namespace perennial::crates::v1
