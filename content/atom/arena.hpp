// The arena and the player's way round it. Angles run clockwise from the right of the core.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "content/atom/pattern.hpp"
#include "engine/core/trig.hpp"

namespace perennial::atom {

// Lengths are in units unless they are called fine.
inline constexpr int fine_per_unit = 16;
inline constexpr int degrees_per_turn = 360;

// The player is always in one of these lanes, and crosses one a tick: 300 units a second.
inline constexpr int inner_radius = 120;
inline constexpr int lane_width = 5;
inline constexpr int outer_lane = 44;
inline constexpr std::array ring_lanes{0, 15, 29, outer_lane};
inline constexpr int ring_count = ring_lanes.size();

// Between centres.
inline constexpr int square_reach = 36;
inline constexpr int bullet_reach = 18;

// From one square to the next.
inline constexpr int least_gap_degrees = 135;
inline constexpr int most_gap_degrees = 225;

// In degrees a second. At the most, the player can just cross every lane within the least gap.
inline constexpr int least_speed = 60;
inline constexpr int most_speed = 180;

// A wave's clock counts ticks from the taking of the last square. The wave is announced, then
// fires, and then the player leaves the dock.
inline constexpr int firing_clock = 40;
inline constexpr int launch_clock = 100;

constexpr int radius_of(int lane) {
    return inner_radius + lane * lane_width;
}

constexpr int next_lane(int lane, bool held) {
    return std::clamp(lane + (held ? 1 : -1), 0, outer_lane);
}

// One bit a lane.
using Lanes = std::uint64_t;

constexpr Lanes only(int lane) {
    return Lanes{1} << lane;
}

// `next_lane`, for many lanes at once.
constexpr Lanes next_lanes(Lanes lanes, bool held) {
    const Lanes edge = only(held ? outer_lane : 0);
    return (lanes & edge) | (held ? (lanes & ~edge) << 1U : lanes >> 1U);
}

struct Polar {
    int fine_radius = 0;
    int angle = 0;  // In the angles of trig.hpp.
};

// The lanes in which a player at `angle` is nearer than `reach` to the thing.
Lanes lanes_near(Polar thing, int angle, int reach);

enum class Turn : std::int8_t { anticlockwise = -1, clockwise = 1 };

constexpr int sign_of(Turn turn) {
    return static_cast<int>(turn);
}

struct Square {
    int ring = 0;
    int degrees = 0;

    [[nodiscard]] constexpr int lane() const { return ring_lanes[ring]; }
    [[nodiscard]] constexpr Polar place() const {
        return {radius_of(lane()) * fine_per_unit, from_degrees(degrees)};
    }

    bool operator==(const Square&) const = default;
};

inline constexpr Square first_dock{1, 180};

// Whether a square may come next: on another ring, and far enough round.
bool may_follow(Square dock, Square square);

struct Wave {
    Pattern pattern{};
    int phase_degrees = 0;        // Where the first spawner points at first.
    Turn spin = Turn::clockwise;  // How the spawners move and the bullets bend.
    Square square{};

    bool operator==(const Wave&) const = default;
};

// The trip from one square to the next. The player's angle depends on the wave's clock alone.
struct Leg {
    Square dock = first_dock;
    Turn turn = Turn::clockwise;
    int speed = least_speed;
    Wave wave{};

    [[nodiscard]] Leg followed_by(const Wave& next) const;
    [[nodiscard]] int angle_at(int clock) const;
    [[nodiscard]] Lanes lanes_on_square(int clock) const;
    // The clock by which the player has gone right past the square, on this lap (the first is 0).
    [[nodiscard]] int passing_clock(int lap = 0) const;
};

}  // namespace perennial::atom
