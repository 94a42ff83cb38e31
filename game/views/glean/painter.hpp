// Draws Glean's field and those who stand on it.
#pragma once

#include <string_view>

#include "content/glean/level.hpp"
#include "game/views/grid_projection.hpp"
#include "game/views/seasons.hpp"

namespace perennial::glean {

GridProjection projection_in(Rect box);

// The sky and whatever never changes: every brick, dug or not, but no hidden ladder.
void paint_terrain(Canvas& canvas, const Field& field, const GridProjection& projection,
                   Season season);
void paint_ladder(Canvas& canvas, Cell cell, const GridProjection& projection, Color tint);
// `depth` runs from 0, a whole brick, to 1.
void paint_hole(Canvas& canvas, Cell cell, float depth, const GridProjection& projection,
                Season season);

struct Figure {
    std::string_view art;
    Vec2 place;        // In cells.
    float facing = 1;  // Or -1.
    float stride = 0;  // From -1 to 1: which foot is ahead.
    float squash = 0;
    bool hangs = false;
    float opacity = 1;
};

void paint_figure(Canvas& canvas, const Figure& figure, const GridProjection& projection);
void paint_gold(Canvas& canvas, Vec2 place, const GridProjection& projection);

// A whole field at rest, with its hidden ladders shown faintly.
void paint_picture(Canvas& canvas, const Field& field, const GridProjection& projection,
                   Season season);
void paint_snapshot(Canvas& canvas, const Snapshot& snapshot, Rect box);

}  // namespace perennial::glean
