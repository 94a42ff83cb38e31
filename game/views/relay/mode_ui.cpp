#include "game/views/relay/mode_ui.hpp"

#include <array>

#include "engine/ui/theme.hpp"
#include "game/views/grid_targets.hpp"
#include "game/views/relay/view.hpp"
#include "game/views/typed_view.hpp"

namespace perennial::relay {
namespace {

struct EditorView {
    static constexpr auto icons = std::to_array<std::string_view>(
        {"ui/move", "relay/broken", "relay/node", "ui/pencil", "relay/wall", "relay/door",
         "relay/laser", "relay/camera", "relay/terminal", "relay/junction", "relay/guard",
         "relay/sentinel", "relay/mine", "relay/decoy", "ui/eraser"});

    static void draw(Canvas& canvas, const Level& level, Rect box) {
        RelayView::draw_picture(canvas, level, box, 0);
    }

    static std::vector<EditTarget> targets(const Level& level, Rect box) {
        return targets_on(level.tiles.cells(), whole_floor_in(box));
    }
};

}  // namespace

ModeUi mode_ui() {
    return {
        "relay",
        "Relay",
        theme::aqua,
        ModeGroup::together,
        {{"swap",
          "relay/hacker",
          "The agent walks and the hacker rides links. Each opens the other's way.",
          {"solo", "pair"}},
         {"password",
          "icons/bell",
          "Work a switch and say its password. Your partner enters it at the gate.",
          {"apart"}},
         {"latch", "relay/latch", "The hacker works a latch to open its door."},
         {"terminal", "relay/terminal", "The agent works a terminal to drop its firewall."},
         {"core", "relay/core", "The core opens the vault. Bring the prize back to the exit."},
         {"junction", "relay/junction",
          "A junction box turns a node. Turn it until no link is broken."},
         {"hold", "relay/hold", "A laser or a camera sleeps while the hacker sits on its node."},
         {"guard", "relay/guard", "Half a second in a guard's light, and you are caught."},
         {"sentinel", "relay/sentinel",
          "A sentinel catches the hacker at a touch. Wait, then dash."},
         {"refuge", "relay/agent",
          "Nothing sees a dark mat. If caught, you return to your last safe place."},
         {"mine",
          "relay/mine",
          "Only the hacker sees the mines. Talk the agent past them.",
          {"apart"}},
         {"decoy",
          "relay/decoy",
          "Only the agent sees which latch is a decoy. Ask before you work one.",
          {"apart"}}},
        {view_of<Rules, RelayView, EditorView>()}};
}

}  // namespace perennial::relay
