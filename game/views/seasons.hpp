// The puzzles' three sceneries are seasons, with the same plants and sky round every board.
#pragma once

#include <array>
#include <cstdint>

#include "engine/graphics/canvas.hpp"
#include "game/views/scenery.hpp"

namespace perennial {

enum class Season : std::uint8_t { spring, autumn, winter };

constexpr Season season_numbered(int scenery) {
    return static_cast<Season>(scenery);
}

inline Season season_of(const AnyLevel& level) {
    return season_numbered(scenery_of(level));
}

template <typename Look>
constexpr const Look& in_season(const std::array<Look, scenery_count>& looks, Season season) {
    return looks[static_cast<int>(season)];
}

// Fills what the board leaves of the room, to its sides or else above and below, if that is enough.
void paint_season(Canvas& canvas, Season season, Rect room, Rect board);

}  // namespace perennial
