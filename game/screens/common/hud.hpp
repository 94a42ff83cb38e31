// What every play screen shows round its board, and the captions that other screens share.
#pragma once

#include <optional>
#include <string>

#include "engine/rules/any_level.hpp"
#include "game/profile/settings.hpp"
#include "game/screens/common/play_layout.hpp"
#include "game/session/captions.hpp"
#include "game/views/mode_ui.hpp"

namespace perennial {

// What the player is shown of a code in play. A streamer keeps it from the audience.
enum class CodeVisibility : std::uint8_t { shown, hidden };

inline CodeVisibility code_visibility(const Settings& settings) {
    return settings.streamer ? CodeVisibility::hidden : CodeVisibility::shown;
}

void paint_title(Canvas& canvas, const PlayLayout& layout, const ModeUi& mode_ui,
                 std::string_view caption);
void paint_headline(Canvas& canvas, const PlayLayout& layout, std::string_view headline);
// The headline and the stars.
void paint_progress(Canvas& canvas, const PlayLayout& layout, std::string_view headline,
                    const AnyPlaythrough& play);
// Quiet words, where a message would be.
void paint_footnote(Canvas& canvas, const PlayLayout& layout, std::string_view footnote);
void paint_code_box(Canvas& canvas, Rect box, const AnyLevel& level,
                    CodeVisibility code_visibility = CodeVisibility::shown);
void paint_fingerprint(Canvas& canvas, Fingerprint fingerprint, Vec2 centre, float icon_size);
// Centred, in a smaller size if need be. A code too long even so ends in an ellipsis.
void paint_code(Canvas& canvas, const Code& code, Vec2 centre, float width, float size = 20);

}  // namespace perennial
