// A level as a still picture, for cards and sheets.
#pragma once

#include "content/orbit/level.hpp"
#include "engine/media/canvas.hpp"

namespace perennial::orbit {

// The whole level if the box is large enough to make it out, and otherwise its last hop.
void paint_picture(Canvas& canvas, const Level& level, Rect box);

}  // namespace perennial::orbit
