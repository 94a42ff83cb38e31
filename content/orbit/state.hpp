// The ship's state, the player's actions, and the events of a flight.
#pragma once

#include <cstdint>

#include "content/orbit/level.hpp"
#include "engine/rules/ruleset.hpp"

namespace perennial::orbit {

inline constexpr float tick_seconds = 1.F / ticks_per_second;

// A captured ship gains speed for this long, and its orbit is then steady.
inline constexpr int settling_ticks = 70;
inline constexpr int shield_ticks = 150;
inline constexpr int rocket_ticks = 18;

enum class Power : std::uint8_t { none, shield, rocket };
enum class FlightStatus : std::uint8_t { flying, arrived, sawn, adrift };
enum class Action : std::uint8_t { hold, let_go, use, start };

struct State {
    int tick = 0;
    Vector place;
    Vector velocity;
    FlightStatus fate = FlightStatus::flying;
    bool holding = false;
    bool in_gate = false;  // It must come out of a gate before one can take it again.
    int captor = no_body;  // The attracting body whose range it is in.
    int pulled_ticks = 0;  // By that body, up to settling_ticks.
    Power carried = Power::none;
    Power active = Power::none;
    int active_ticks = 0;           // Until the active power ends.
    std::uint64_t broken_saws = 0;  // A bit for each.
    std::uint64_t taken_dust = 0;
    // Nothing moves until the `start` action. Always false in the first edition.
    bool is_waiting = false;

    [[nodiscard]] bool is_flying() const { return fate == FlightStatus::flying; }
    [[nodiscard]] bool is_steady() const { return !holding && pulled_ticks == settling_ticks; }
    // A pickup is never used up, so a wasted power can be fetched again.
    [[nodiscard]] bool can_take(Power power) const {
        return carried != power && active == Power::none;
    }
};

constexpr std::uint64_t bit(int index) {
    return std::uint64_t{1} << index;
}

struct Event {
    enum class Kind : std::uint8_t {
        slung,
        captured,
        repelled,
        bumped,
        warped,
        took_power,
        took_dust,
        raised_shield,
        fired_rocket,
        broke_saw,
        sawn,
        adrift,
        arrived,
    };

    Kind kind{};
    Vector at;
};

}  // namespace perennial::orbit
