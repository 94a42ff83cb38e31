// The game that Kartal, Sohre and Guy's search plays: remove walls, place crates, then push them
// about. Where the crates end become the goals, so every way of playing it makes a solvable level.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "content/crates/v1/small_floorplan.hpp"

namespace perennial::crates::v1 {

inline constexpr int most_grown_crates = 7;

struct GrowthSettings {
    int width = 0;
    int height = 0;
    int floor = 0;
    int crates = 0;
    int pushes = 0;         // Of simulated play, at most.
    int goal_distance = 0;  // The sum of the crates' distances from their goals that scores best.
    bool wants_interleaving = false;
};

// A cell to dig, a cell to place a crate on, or a push, depending on the phase.
struct GrowthAction {
    std::uint8_t cell = 0;
    Direction direction = Direction::up;

    bool operator==(const GrowthAction&) const = default;
};

// What can be done next, with a weight for each in random play.
class Choices {
public:
    void clear() { count_ = 0; }
    void add(GrowthAction action, int weight) {
        actions_[count_] = action;
        weights_[count_++] = weight;
    }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    GrowthAction draw(Rng& rng) const {
        return actions_[rng.weighted(std::span(weights_).first(count_))];
    }

private:
    std::array<GrowthAction, Cells::capacity> actions_{};
    std::array<int, Cells::capacity> weights_{};
    int count_ = 0;
};

// Where a crate was placed, and where it stands.
struct CrateTrip {
    std::uint8_t first = 0;
    std::uint8_t last = 0;

    bool operator==(const CrateTrip&) const = default;
};
// Places past the last crate are as of a crate that never moved.
using CrateTrips = std::array<CrateTrip, most_grown_crates>;

// The level that a game produces.
struct GrownLevel {
    SmallFloorplan plan;
    Cells crates;
    int keeper = 0;

    [[nodiscard]] Yard yard() const { return yard_on(plan, crates, keeper); }
};

class GrowthGame {
public:
    enum class Phase : std::uint8_t { digging, placing, pushing };

    explicit GrowthGame(const GrowthSettings& settings);

    [[nodiscard]] Phase phase() const;
    // None when the game is over.
    void list(Choices& choices) const;
    void apply(GrowthAction action);

    // As it stands, with no goals.
    [[nodiscard]] Yard snapshot() const;
    // Crates that never moved become walls, and dead ends that play had no use for are filled.
    [[nodiscard]] GrownLevel grown() const;
    [[nodiscard]] const CrateTrips& trips() const { return trips_; }

private:
    struct CrateTrack {
        Cells visited;
        Cell shift;  // From where it was placed.
    };

    void list_digs(Choices& choices) const;
    void list_pushes(Choices& choices) const;

    const GrowthSettings* settings_;
    SmallFloorplan plan_;
    Cells ground_;
    Cells crates_;
    Cells stood_on_;
    Cells roomy_;  // From which a crate can be pushed, with no other in the way.
    int undug_;    // How many more cells are to be dug.
    int first_keeper_;
    int keeper_;
    // These two are in the order of placing.
    CrateTrips trips_{};
    std::array<CrateTrack, most_grown_crates> tracks_{};
    std::array<std::uint8_t, Cells::capacity> crate_at_{};  // Its place in that order.
    int placed_ = 0;
    int pushes_ = 0;
};

}  // namespace perennial::crates::v1
