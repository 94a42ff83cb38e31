// A board that is not being played: on a card, in a picture to share, or half made.
#pragma once

#include "content/sum/board_snapshot.hpp"
#include "engine/graphics/canvas.hpp"
#include "game/views/seasons.hpp"

namespace perennial::sum {

// Too small for lanterns and their captions.
bool is_thumbnail(Rect box);

void paint_snapshot(Canvas& canvas, const BoardSnapshot& snapshot, Rect box, Season season);

}  // namespace perennial::sum
