#include "game/views/hop/editor_view.hpp"

#include <set>

#include "engine/ui/theme.hpp"
#include "game/views/hop/painter.hpp"

namespace perennial::hop {
namespace {

HexProjection with_sea(const Board& board, Rect box) {
    return {board, box.grown(-0.55F * HexProjection(board, box).scale)};
}

std::set<Hex> island_and_shore(const Board& board) {
    std::set<Hex> places;
    for (const Hex place : board.places) {
        places.insert(place);
        for (const HexDirection direction : hex_directions)
            places.insert(place + offset(direction));
    }
    return places;
}

}  // namespace

void EditorView::draw(Canvas& canvas, const Level& level, Rect box) {
    const HexProjection projection = with_sea(level.board, box);
    for (const Hex place : island_and_shore(level.board))
        canvas.sprite("ui/plus", projection.centre_of(place), 0.3F * projection.scale,
                      {theme::line});
    paint_still(canvas, level, projection, Season::spring);
}

std::vector<EditTarget> EditorView::targets(const Level& level, Rect box) {
    const HexProjection projection = with_sea(level.board, box);
    const float size = 0.82F * projection.scale;
    std::vector<EditTarget> all;
    for (const Hex place : island_and_shore(level.board))
        all.push_back({{place.q, place.r}, Rect::around(projection.centre_of(place), size, size)});
    return all;
}

}  // namespace perennial::hop
