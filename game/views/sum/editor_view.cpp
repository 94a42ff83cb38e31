#include "game/views/sum/editor_view.hpp"

#include "game/views/sum/layout.hpp"
#include "game/views/sum/picture.hpp"

namespace perennial::sum {

void EditorView::draw(Canvas& canvas, const Puzzle& level, Rect box) {
    paint_with_lanterns(canvas, {level.board, level.targets}, box, Season::spring);
}

std::vector<EditTarget> EditorView::targets(const Puzzle& level, Rect box) {
    const PuzzleLayout layout(level.board, level.target_count(), box);
    const BoardProjection& projection = layout.projection;
    std::vector<EditTarget> all;
    for (const Cell cell : level.board.cells()) {
        all.push_back({{cell.x, cell.y},
                       Rect::around(projection.at(cell), projection.scale, projection.scale)});
    }
    for (int target = 0; target < level.target_count(); ++target)
        all.push_back({{target, lantern_row}, layout.slots[target]});
    return all;
}

}  // namespace perennial::sum
