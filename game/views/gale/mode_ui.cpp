#include "game/views/gale/mode_ui.hpp"

#include "engine/ui/theme.hpp"
#include "game/views/gale/editor_view.hpp"
#include "game/views/gale/view.hpp"
#include "game/views/typed_view.hpp"

namespace perennial::gale {

ModeUi mode_ui() {
    return {"gale",
            "Gale",
            theme::frost,
            ModeGroup::action,
            {{"steer", "gale/ship", "Steer up and down, or lead the ship with a finger."},
             {"baron", "gale/baron", "Reach the harbour before the Baron overtakes you."},
             {"wind", "gale/wind", "Each wind speeds you up. Catch all that you can."},
             {"rock", "gale/rock", "A rock stalls you. Fly round it, or fire to break it."},
             {"crate", "gale/crate", "A crate holds two cannonballs. Save one for a short cut."},
             {"drifter", "gale/drifter",
              "A drifter is a rock that bobs. Aim for where it has just been."},
             {"headwind", "gale/headwind", "A headwind slows you down."},
             {"shell", "gale/mark", "A red row is about to be shelled. Leave it."}},
            {view_of<Rules, GaleView, EditorView>()}};
}

}  // namespace perennial::gale
