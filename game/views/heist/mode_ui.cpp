#include "game/views/heist/mode_ui.hpp"

#include <array>

#include "engine/ui/theme.hpp"
#include "game/views/grid_targets.hpp"
#include "game/views/heist/arena_painter.hpp"
#include "game/views/heist/view.hpp"
#include "game/views/typed_view.hpp"

namespace perennial::heist {
namespace {

struct EditorView {
    static constexpr auto icons = std::to_array<std::string_view>(
        {"ui/move", "ui/eraser", "platforming/rock", "platforming/ladder", "platforming/plank",
         "heist/node", "heist/crate", "heist/vine", "heist/ring", "ui/widen"});

    static void draw(Canvas& canvas, const Level& level, Rect box) {
        HeistView::draw_picture(canvas, level, box, 0);
    }

    static std::vector<EditTarget> targets(const Level& level, Rect box) {
        return targets_on(level.terrain.cells(), whole_arena_in(box));
    }
};

}  // namespace

ModeUi mode_ui() {
    return {
        "heist",
        "Heist",
        theme::ember,
        ModeGroup::together,
        {{"node", "heist/node", "Stand at a lit node to draw its tokens."},
         {"deposit", "heist/deposit", "Only banked tokens score. Stand in the deposit, alone."},
         {"move", "heist/fox",
          "The arrow marks you. Up climbs; down and jump drops through a plank."},
         {"sword", "heist/sword", "Strike to stun a rival, and knock him out of the deposit."},
         {"load", "heist/sack", "Ten tokens slow you down. Twenty fill your sack."},
         {"crate", "heist/crate", "A crate holds an item. You can carry one."},
         {"hammer", "heist/hammer",
          "The hammer has three slow blows. Each spills a third of a load."},
         {"mine", "heist/mine", "Use lays the mine. After a second it flings anyone, even you."},
         {"siphon", "heist/siphon", "Use lays a false token. Half its taker's load becomes yours."},
         {"bubble",
          "heist/bubble",
          "The bubble opens in lava, and keeps you safe for five seconds.",
          {"forge"}},
         {"vine",
          "heist/vine",
          "Jump a vine, or cut it first. If caught, strike three times.",
          {"jungle"}},
         {"rope", "heist/ring", "Hold up to catch a rope. Swing, then jump off.", {"jungle"}},
         {"lava",
          "ui/flame",
          "The lava rises every 30 seconds. It spills your whole load.",
          {"forge"}}},
        {view_of<Rules, HeistView, EditorView>()}};
}

}  // namespace perennial::heist
