#include "game/views/gale/editor_view.hpp"

#include <fmt/core.h>

#include "engine/ui/theme.hpp"
#include "game/views/gale/painter.hpp"

namespace perennial::gale {
namespace {

Projection strip_projection(Rect box) {
    return {box.corner(), box.height / sky_rows};
}

}  // namespace

void EditorView::draw(Canvas& canvas, const Level& level, Rect box) {
    const Rect seen = canvas.visible();
    const Projection projection = strip_projection(box);
    const Rect part = box.cut_to({seen.x, box.y, seen.width, box.height});
    canvas.within(part, [&] {
        const CoursePainter painter(canvas, level, projection, part, 0);
        painter.paint_sky();
        painter.paint_grid();
        painter.paint_harbour();
        painter.paint_plan_of_things();
        painter.paint_ship({ship_at_start}, 0.05F);
        const Rect shown = canvas.visible();
        canvas.text(fmt::format("Baron {}", level.baron), {shown.x + 8, shown.bottom() - 14},
                    theme::tag(theme::background));
    });
}

std::vector<EditTarget> EditorView::targets(const Level& level, Rect box) {
    const Projection projection = strip_projection(box);
    std::vector<EditTarget> all;
    all.reserve(level.columns.size() * sky_rows);
    for (int x = 0; x < level.width(); ++x) {
        for (int y = 0; y < sky_rows; ++y) {
            const Vec2 corner = projection.at({real(x), real(y)});
            all.push_back({{x, y}, {corner.x, corner.y, projection.scale, projection.scale}});
        }
    }
    return all;
}

}  // namespace perennial::gale
