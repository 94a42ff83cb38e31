#include "game/views/crates/editor_view.hpp"

#include "content/crates/editing.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/crates/view.hpp"

namespace perennial::crates {

void EditorView::draw(Canvas& canvas, const Level& level, Rect box) {
    for (const EditTarget& target : targets(level, box))
        canvas.sprite("ui/plus", target.box.centre(), 0.3F * target.box.width, {theme::line});
    CratesView::draw_picture(canvas, with_open_ground(level.yard), box, 0);
}

// The edge of the ground is kept for hedges.
std::vector<EditTarget> EditorView::targets(const Level& level, Rect box) {
    const Yard yard = with_open_ground(level.yard);
    const GridProjection projection = projection_of(yard, box);
    std::vector<EditTarget> all;
    for (const Cell cell : yard.tiles.cells()) {
        if (!yard.tiles.is_on_edge(cell))
            all.push_back({{cell.x, cell.y}, projection.box(cell, 1)});
    }
    return all;
}

}  // namespace perennial::crates
