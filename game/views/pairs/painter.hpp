// Draws Pairs' pieces. Places are in cells.
#pragma once

#include <cstdint>

#include "content/pairs/board.hpp"
#include "game/views/grid_projection.hpp"
#include "game/views/seasons.hpp"

namespace perennial::pairs {

inline constexpr float rim_margin = 0.3F;  // In cells: what the tray itself needs.

// Leaves this many cells round the board.
GridProjection projection_of(const Board& board, Rect box, float margin);

// The tray, its cloth, and all that does not slide.
void paint_board(Canvas& canvas, const GridProjection& projection, const Board& board,
                 Season season);

// The same with its pieces.
void paint_still(Canvas& canvas, const GridProjection& projection, const Board& board,
                 Season season);

struct Figure {
    enum class Mood : std::uint8_t { longing, sliding, smitten, sorry };

    Piece piece = Piece::none;
    Vec2 at;
    Mood mood = Mood::longing;
    Vec2 gaze{};
    Vec2 scale{1, 1};
    float degrees = 0;
    float lift = 0;
};

// At rest, and looking at its twin.
Figure figure_at(const Position& position, Cell cell);

void paint_figure(Canvas& canvas, const GridProjection& projection, const Figure& figure);
// Faint and with no face: where a piece would be.
void paint_trace(Canvas& canvas, const GridProjection& projection, Piece piece, Vec2 at, float size,
                 Color tint);

Color color_of(Piece piece);

}  // namespace perennial::pairs
