// Draws the four runners, each of whom has a shape and a colour of its own.
#pragma once

#include <array>
#include <string_view>

#include "content/heist/state.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/grid_projection.hpp"
#include "game/views/match_seats.hpp"

namespace perennial::heist {

inline constexpr std::array<SeatLook, seat_count> seat_looks{{
    {"Fox", "heist/fox", theme::amber},
    {"Hare", "heist/hare", theme::text},
    {"Frog", "heist/frog", theme::lime},
    {"Owl", "heist/owl", theme::lilac},
}};

struct RunnerPose {
    Vec2 foot;  // In tiles.
    float squash = 0;
    float seconds = 0;
    float opacity = 1;
};

// In tiles.
Vec2 feet_of(const Runner& runner);

void paint_portrait(Canvas& canvas, int seat, Vec2 centre, float width);
void paint_runner(Canvas& canvas, const Runner& runner, int seat, const RunnerPose& pose,
                  const GridProjection& projection);

}  // namespace perennial::heist
