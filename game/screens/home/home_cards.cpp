#include "game/screens/home_cards.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"
#include "game/screens/hud.hpp"

namespace perennial {
namespace {

constexpr Rect grid_area{44, 112, 840, 530};
constexpr float card_gap = 18;
constexpr float card_inset = 24;

}  // namespace

CardGrid::CardGrid(int cards)
    : has_lead(cards == 3),
      columns(cards == 4 ? 2 : std::min(cards, 3)),
      rows((cards + columns - 1) / columns),
      visible_rows(std::min(rows, 2)) {}

Rect CardGrid::box_of(int card, int first_row) const {
    if (has_lead) {
        const CardGrid six(6);
        if (card > 0) return six.box_of(3 * card - 1, 0);
        return {grid_area.x, grid_area.y, six.box_of(1, 0).right() - grid_area.x, grid_area.height};
    }
    const float width = (grid_area.width + card_gap) / real(columns);
    const float height = (grid_area.height + card_gap) / real(visible_rows);
    const int row = card / columns - first_row;
    return {grid_area.x + width * real(card % columns), grid_area.y + height * real(row),
            width - card_gap, height - card_gap};
}

void paint_mode_card(Canvas& canvas, const ModeCard& card, Rect box) {
    const bool is_roomy = box.width > 400;
    const float left = box.x + card_inset;
    const float right = box.right() - card_inset;
    const float title_line = box.bottom() - (is_roomy ? 70 : 60);
    const float last_line = box.bottom() - (is_roomy ? 34 : 28);
    paint_panel(canvas, box);
    if (card.deal) {
        const float top = box.y + (is_roomy ? 30 : 22);
        card.deal->draw_picture(canvas, {left + 8, top, right - left - 16, title_line - 28 - top});
    }
    canvas.text(card.look->title, {left, title_line},
                is_roomy ? theme::title(card.look->accent) : theme::heading(card.look->accent));
    canvas.text(card.run.mode->variants[card.run.variant_index].summary, {left, last_line},
                theme::note());
    const std::string level = fmt::format("Level {}", card.run.level);
    canvas.text(is_roomy ? level + " · " + rung_caption(card.run) : level, {right, title_line + 4},
                theme::tag(theme::quiet, Align::right));
    if (is_roomy && card.stars > 0) {
        const float width = canvas.text(with_commas(card.stars), {right, last_line},
                                        theme::tag(theme::gold, Align::right));
        canvas.sprite("ui/star", {right - width - 15, last_line}, 20, {theme::gold});
    }
}

void paint_feature_card(Canvas& canvas, const FeatureCard& card) {
    constexpr Rect box = FeatureCard::box;
    paint_panel(canvas, box);
    canvas.text(card.is_unfinished ? "Where you left off" : "A surprise",
                {box.x + card_inset, box.y + 33}, {23, theme::text, Face::bold});
    if (card.deal) {
        canvas.text(fmt::format("{} · {}", card.look->title,
                                level_caption(card.deal->level(), std::nullopt)),
                    {box.x + card_inset, box.y + 61}, theme::note());
        card.deal->draw_picture(canvas,
                                {box.x + card_inset, box.y + 84, box.width - 2 * card_inset, 148});
    }
    paint_code(canvas, card.code, FeatureCard::code_line.centre(), FeatureCard::code_line.width);
}

void paint_scroll_bar(Canvas& canvas, const CardGrid& grid, int first_row) {
    if (grid.rows == grid.visible_rows) return;
    const Rect track{grid_area.right() + 10, grid_area.y, 6, grid_area.height};
    const float row = track.height / real(grid.rows);
    canvas.rounded(track, 3, theme::line);
    canvas.rounded(
        {track.x, track.y + row * real(first_row), track.width, row * real(grid.visible_rows)}, 3,
        theme::quiet);
}

}  // namespace perennial
