// A Gale course in the editor, as one long strip.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "content/gale/level.hpp"
#include "game/views/editable_level.hpp"

namespace perennial::gale {

struct EditorView {
    static constexpr auto icons = std::to_array<std::string_view>(
        {"gale/rock", "gale/wind", "gale/headwind", "gale/drifter", "gale/crate", "gale/mark",
         "ui/move", "ui/eraser", "ui/add-column", "ui/cut-column", "ui/plus", "ui/minus"});

    static void draw(Canvas& canvas, const Level& level, Rect box);
    static std::vector<EditTarget> targets(const Level& level, Rect box);
};

}  // namespace perennial::gale
