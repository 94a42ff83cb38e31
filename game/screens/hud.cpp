#include "game/screens/hud.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/play/code_symbols.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {

std::string rung_caption(const Run& run) {
    if (run.rung == top_rung)
        return fmt::format("difficulty {}–{}", easiest_in_mix, max_difficulty);
    return fmt::format("difficulty {}", run.rung);
}

std::string level_caption(const AnyLevel& level, const std::optional<Run>& run) {
    const Code& code = level.code();
    std::vector<std::string> parts;
    if (code.mode->variants.size() > 1) parts.emplace_back(code.variant().name);
    if (run) parts.push_back(fmt::format("Level {}", run->level));
    if (code.carries_level() || !code.tuned.empty()) parts.emplace_back("custom");
    if (const std::optional<int> difficulty = level.grade().difficulty) {
        parts.push_back(fmt::format("difficulty {}", *difficulty));
    }
    return capitalised(fmt::to_string(fmt::join(parts, " · ")));
}

void paint_title(Canvas& canvas, const Look& look, std::string_view caption) {
    canvas.text(look.title, {theme::margin, 52}, theme::title(look.accent));
    canvas.text(caption, {theme::margin, 90}, theme::note());
}

void paint_progress(Canvas& canvas, std::string_view headline, const Status& status) {
    canvas.text(headline, {stage.centre().x, 52}, {30, theme::text, Face::bold, Align::centre});
    const auto held = std::ranges::count(status.stars, true);
    for (int star = 0; star < star_count; ++star) {
        canvas.sprite(star < held ? "ui/star" : "ui/star-empty",
                      {stage.centre().x + 32 * real(star - 1), 90}, 27,
                      {star < held ? theme::gold : theme::line.mixed(theme::quiet, 0.3F)});
    }
}

void paint_code_box(Canvas& canvas, const AnyLevel& level) {
    constexpr float icon_pitch = 32;
    paint_panel(canvas, code_box);
    paint_code(canvas, level.code(), {code_box.centre().x, code_box.y + 26}, code_box.width - 24);
    Vec2 at{code_box.centre().x - 1.5F * icon_pitch, code_box.y + 57};
    for (const std::string_view icon : level.fingerprint().icons()) {
        canvas.sprite(fmt::format("icons/{}", icon), at, 25);
        at.x += icon_pitch;
    }
}

void paint_code(Canvas& canvas, const Code& code, Vec2 centre, float width) {
    const std::string text = to_text(code);
    TextStyle style = theme::label(theme::text, Align::centre);
    while (style.size > theme::tag().size && canvas.measure(text, style) > width) --style.size;
    canvas.text(fit_text(canvas, text, width, style), centre, style);
}

}  // namespace perennial
