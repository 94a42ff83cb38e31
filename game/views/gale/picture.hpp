// Still pictures of a course: folded into rows to fit a box, or as a poster.
#pragma once

#include "content/gale/level.hpp"
#include "engine/graphics/canvas.hpp"

namespace perennial::gale {

// Where the box is too small for all of it, only its beginning.
void paint_folded(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery);

// The chase, over the course's busiest stretch, and under that the whole course if there is room.
void paint_poster(Canvas& canvas, const Level& level, Rect box, int scenery);

}  // namespace perennial::gale
