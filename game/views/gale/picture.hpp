// Still pictures of a course: folded into rows to fit a box, or as one strip for the editor.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "content/gale/level.hpp"
#include "game/views/editable_level.hpp"

namespace perennial::gale {

// Where the box is too small for all of it, only its beginning.
void paint_folded(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery);

// The chase, over the course's busiest stretch, and under that the whole course if there is room.
void paint_poster(Canvas& canvas, const Level& level, Rect box, int scenery);

struct EditorView {
    static constexpr auto icons = std::to_array<std::string_view>(
        {"gale/rock", "gale/wind", "gale/headwind", "gale/drifter", "gale/crate", "gale/mark",
         "ui/move", "ui/eraser", "ui/add-column", "ui/cut-column", "ui/plus", "ui/minus"});

    static void draw(Canvas& canvas, const Level& level, Rect box);
    static std::vector<EditTarget> targets(const Level& level, Rect box);
};

}  // namespace perennial::gale
