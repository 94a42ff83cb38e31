#include "game/views/burrow/mode_ui.hpp"

#include <array>

#include "engine/ui/theme.hpp"
#include "game/views/burrow/figures.hpp"
#include "game/views/burrow/view.hpp"
#include "game/views/grid_targets.hpp"
#include "game/views/typed_view.hpp"

namespace perennial::burrow {
namespace {

struct EditorView {
    static constexpr auto icons = std::to_array<std::string_view>(
        {"ui/move", "ui/eraser", "platforming/rock", "platforming/ladder", "platforming/plank",
         "platforming/spikes", "burrow/gold", "burrow/gem", "burrow/idol", "burrow/snake",
         "burrow/bat", "burrow/spider", "burrow/trap"});

    static void draw(Canvas& canvas, const Level& level, Rect box) {
        BurrowView::draw_picture(canvas, level, box, 0);
    }

    static std::vector<EditTarget> targets(const Level& level, Rect box) {
        return targets_on(level.terrain.cells(), whole_cave_in(box));
    }
};

}  // namespace

ModeUi mode_ui() {
    return {
        "burrow",
        "Burrow",
        theme::periwinkle,
        ModeGroup::action,
        {{"move", "burrow/hero", "Hold jump to go higher. Push at a ledge to grab it."},
         {"exit", "burrow/exit", "The exit is on the bottom floor. Press up to leave."},
         {"treasure", "burrow/gem", "Take half of the treasure for the second star."},
         {"supplies", "burrow/bomb",
          "Ropes reach high places. Bombs open rock: hold down to set one at your feet."},
         {"climb", "platforming/ladder", "Press up to catch a ladder or a rope."},
         {"planks", "platforming/plank", "Jump up through a plank. Down and jump drops through."},
         {"snake", "burrow/snake", "Snakes patrol. Whip any creature, or land on it."},
         {"bat", "burrow/bat", "A bat wakes when you come near, and chases you."},
         {"spikes", "platforming/spikes", "Walk through spikes, but never land on them."},
         {"idol", "burrow/idol", "The idol is worth 2,500, and brings down a boulder."},
         {"trap", "burrow/trap", "A trap clicks, then fires once. Dodge the arrow, or whip it."},
         {"spider", "burrow/spider", "A spider drops when you pass under it, then hops."},
         {"ghost", "burrow/ghost", "A ghost comes after 150 seconds. Its touch is the end."}},
        {view_of<Rules, BurrowView, EditorView>()}};
}

}  // namespace perennial::burrow
