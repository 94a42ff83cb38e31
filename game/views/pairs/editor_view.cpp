#include "game/views/pairs/editor_view.hpp"

#include "engine/ui/theme.hpp"
#include "game/views/grid_targets.hpp"
#include "game/views/pairs/painter.hpp"

namespace perennial::pairs {
namespace {

GridProjection largest_in(Rect box) {
    return projection_of({Grid<Ground>(max_side, max_side)}, box, rim_margin);
}

}  // namespace

void EditorView::draw(Canvas& canvas, const Level& level, Rect box) {
    const GridProjection projection = largest_in(box);
    for (const EditTarget& target : targets(level, box))
        canvas.sprite("ui/plus", target.box.centre(), 0.25F * projection.scale, {theme::line});
    paint_still(canvas, projection, level.board, Season::spring);
}

std::vector<EditTarget> EditorView::targets(const Level& /*level*/, Rect box) {
    return targets_on(Grid<Ground>(max_side, max_side).cells(), largest_in(box));
}

}  // namespace perennial::pairs
