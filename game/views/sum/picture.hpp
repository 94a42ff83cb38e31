// A board that is not being played: on a card, in a picture to share, or half made.
#pragma once

#include "content/sum/board_snapshot.hpp"
#include "engine/graphics/canvas.hpp"
#include "game/views/seasons.hpp"

namespace perennial::sum {

// Too small for lanterns and their captions.
bool is_thumbnail(Rect box);

// Where PuzzleLayout puts the board and its lanterns, however small the box.
void paint_with_lanterns(Canvas& canvas, const BoardSnapshot& snapshot, Rect box, Season season);
// The same, unless the box is a thumbnail or there are no lanterns.
void paint_snapshot(Canvas& canvas, const BoardSnapshot& snapshot, Rect box, Season season);

}  // namespace perennial::sum
