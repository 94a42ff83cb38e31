#include "game/views/glean/mode_ui.hpp"

#include <array>

#include "engine/ui/theme.hpp"
#include "game/views/glean/view.hpp"
#include "game/views/grid_targets.hpp"
#include "game/views/typed_view.hpp"

namespace perennial::glean {
namespace {

struct EditorView {
    static constexpr auto icons = std::to_array<std::string_view>(
        {"ui/move", "ui/eraser", "glean/wall", "glean/concrete", "glean/ladder", "ui/hidden",
         "glean/bar", "glean/gold", "glean/guard", "glean/carrier"});

    static void draw(Canvas& canvas, const Level& level, Rect box) {
        GleanView::draw_picture(canvas, level, box, 0);
    }

    static std::vector<EditTarget> targets(const Level& level, Rect box) {
        return targets_on(level.field.cells(), projection_in(box));
    }
};

}  // namespace

ModeUi mode_ui() {
    return {
        "glean",
        "Glean",
        theme::wheat,
        ModeGroup::action,
        {{"gold", "glean/gold",
          "Take all the gold, and a ladder appears. Climb to the top. You cannot jump."},
         {"dig", "glean/spade",
          "Dig the brick below you to the left or right. The hole soon closes."},
         {"guards", "glean/guard",
          "Guards move on every second beat. Trap one in a hole, and walk over it."},
         {"carriers", "glean/carrier",
          "A carrier has gold, and leaves it above the first hole that it falls in."},
         {"deep", "glean/wall",
          "To dig two deep, open two bricks side by side, drop in and dig again."},
         {"bars", "glean/bar", "Swing along a bar, or press down to let go. No fall hurts."},
         {"concrete", "glean/concrete", "Concrete cannot be dug."}},
        {view_of<RunRules, GleanView, EditorView>(), view_of<StepRules, GleanView, EditorView>()}};
}

}  // namespace perennial::glean
