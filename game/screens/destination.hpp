// Where a screen can send the player.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/play/level_file.hpp"
#include "game/profile/run.hpp"

namespace perennial {

// The screens that need no level.
enum class Place : std::uint8_t { home, calendar, contest, collection, settings, board };

// A level, and what is to be done with it.
struct Outing {
    Code code;
    std::optional<Run> run{};  // If the level is part of one.
    Place back = Place::home;
    // At most one of these three.
    std::optional<Replay> watch{};
    std::optional<Replay> take_over{};
    std::optional<Replay> rival{};
    std::optional<Testimony> report{};  // That `watch` came in.

    static Outing of(const Run& run) { return {run.code(), run}; }
};

// One try at a level, to share or to report.
struct Attempt {
    Code code;
    Replay replay;
    std::string context;
};

}  // namespace perennial
