#include "game/screens/common/hud.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/rules/stars.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {
namespace {

constexpr TextStyle star_label{16, theme::quiet, Face::medium, Align::centre};

// The three states differ in shape as well as in colour.
void paint_star_slot(Canvas& canvas, const StarSlot& slot, Vec2 at, bool has_label) {
    constexpr float size = 24;
    TextStyle label = star_label;
    if (slot.state == StarState::lost) {
        canvas.sprite("ui/star", at, size, {theme::line});
        canvas.sprite("ui/cross", at + Vec2{0, 1}, 0.85F * size, {theme::coral});
        label.color = theme::line.mixed(theme::quiet, 0.6F);
    } else {
        canvas.sprite(slot.state == StarState::earned ? "ui/star" : "ui/star-empty", at, size,
                      {theme::gold});
        if (slot.state == StarState::earned) label.color = theme::text;
    }
    if (has_label) canvas.text(slot.label, at + Vec2{0, 24}, label);
}

}  // namespace

void paint_title(Canvas& canvas, const PlayLayout& layout, const ModeUi& mode_ui,
                 std::string_view caption) {
    const Frame& frame = layout.room.frame;
    TextStyle style = theme::title(mode_ui.accent);
    if (!frame.is_wide()) style.size = 30;
    paint_fitted(canvas, mode_ui.title, left_of(layout.title), layout.title.width, style);
    const Paragraph lines(caption, layout.caption.width, {16, theme::quiet});
    if (frame.is_compact() && lines.height() <= layout.caption.height)
        return lines.draw(canvas, layout.caption);
    paint_fitted(canvas, caption, left_of(layout.caption), layout.caption.width, theme::note());
}

void paint_headline(Canvas& canvas, const PlayLayout& layout, std::string_view headline) {
    const bool is_wide = layout.room.frame.is_wide();
    paint_fitted(
        canvas, headline, is_wide ? layout.headline.centre() : left_of(layout.headline),
        layout.headline.width,
        is_wide ? TextStyle{30, theme::text, Face::bold, Align::centre} : theme::heading());
}

void paint_progress(Canvas& canvas, const PlayLayout& layout, std::string_view headline,
                    const AnyPlaythrough& play) {
    const bool is_wide = layout.room.frame.is_wide();
    const StarSlots slots = star_slots(play.any_level().code().descriptor(), play.status());
    const auto width_of = [&](int star) { return text_width(slots[star].label, star_label); };
    const float pitch = is_wide ? (std::max(width_of(0), width_of(2)) + width_of(1)) / 2 + 14 : 28;
    paint_headline(canvas, layout, headline);
    const Vec2 middle = layout.stars.centre() - Vec2{0, is_wide ? 12.F : 0.F};
    for (int star = 0; star < star_count; ++star)
        paint_star_slot(canvas, slots[star], middle + Vec2{pitch * real(star - 1), 0}, is_wide);
}

void paint_footnote(Canvas& canvas, const PlayLayout& layout, std::string_view footnote) {
    const bool is_compact = layout.room.frame.is_compact();
    const Paragraph words(footnote, layout.message.width,
                          theme::note(theme::quiet, is_compact ? Align::left : Align::centre));
    words.draw(canvas, is_compact ? layout.message
                                  : Rect::around(layout.message.centre(), layout.message.width,
                                                 words.height()));
}

void paint_code_box(Canvas& canvas, Rect box, const AnyLevel& level,
                    CodeVisibility code_visibility) {
    const Vec2 line{box.centre().x, box.y + 0.31F * box.height};
    const bool is_small = box.height < 70;
    paint_panel(canvas, box);
    if (code_visibility == CodeVisibility::shown) {
        paint_code(canvas, level.code(), line, box.width - 14, is_small ? 17 : 20);
    } else {
        canvas.sprite("ui/hidden", line - Vec2{66, 0}, 22, {theme::quiet});
        canvas.text("Code hidden", line + Vec2{14, 0}, theme::body(theme::quiet, Align::centre));
    }
    paint_fingerprint(canvas, level.fingerprint(), {line.x, box.y + 0.7F * box.height},
                      is_small ? 19 : 25);
}

void paint_fingerprint(Canvas& canvas, Fingerprint fingerprint, Vec2 centre, float icon_size) {
    const float pitch = 1.28F * icon_size;
    Vec2 at = centre - Vec2{1.5F * pitch, 0};
    for (const std::string_view icon : fingerprint.icons()) {
        canvas.sprite(fmt::format("icons/{}", icon), at, icon_size);
        at.x += pitch;
    }
}

void paint_code(Canvas& canvas, const Code& code, Vec2 centre, float width, float size) {
    paint_fitted(canvas, to_text(code), centre, width,
                 {size, theme::text, Face::bold, Align::centre});
}

}  // namespace perennial
