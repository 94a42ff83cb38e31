// Draws a Hop board. It knows nothing of play, so pictures and thumbnails use it too.
#pragma once

#include <span>

#include "content/hop/jump.hpp"
#include "engine/graphics/canvas.hpp"
#include "game/views/hop/scene.hpp"
#include "game/views/seasons.hpp"

namespace perennial::hop {

Color color_of(Kind kind);

// The tiles, and what is fixed to them.
void paint_island(Canvas& canvas, const Board& board, const HexProjection& projection,
                  Season season);

// Lily pads and turntables: what moves, but lies under markers and creatures.
void paint_floor(Canvas& canvas, const Board& board, const Scene& scene,
                 const HexProjection& projection);

// Cherries and creatures.
void paint_figures(Canvas& canvas, Scene scene, const HexProjection& projection);

// All of the above, for a level as it starts.
void paint_still(Canvas& canvas, const Level& level, const HexProjection& projection,
                 Season season);

// The dotted way that a jump would take, and a ghost where the creature would really end up.
void paint_route(Canvas& canvas, std::span<const Event> events, Creature jumper,
                 const HexProjection& projection);

// Where the jumper stands once these events have happened.
Cell resting_cell(std::span<const Event> events);

}  // namespace perennial::hop
