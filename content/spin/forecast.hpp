// What a level's sky does for a player who never strays, up to the target. Anyone else scores more
// slowly, and so may meet other sequences.
#pragma once

#include <string>
#include <vector>

#include "content/spin/sky.hpp"

namespace perennial::spin {

struct Turning {
    int tick = 0;
    Queued queued;
    int course = 0;  // After it.
};

struct Forecast {
    int ticks = 0;
    int first_course = 0;
    std::vector<Turning> turnings{};
    std::vector<int> damage{};  // Of the late player at each tick, once that has been tried.

    // The sum of all changes in velocity, in degrees a second.
    [[nodiscard]] int swing() const;
    [[nodiscard]] int reversals() const;
    [[nodiscard]] int top_speed() const;
};

Forecast forecast_of(const Level& level);

// A line for each change.
std::string text_of(const Forecast& forecast);

}  // namespace perennial::spin
