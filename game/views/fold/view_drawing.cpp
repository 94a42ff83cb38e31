// The half of FoldView that draws.
#include <cmath>

#include "engine/graphics/comfort.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/fold/view.hpp"

namespace perennial::folding {
namespace {

constexpr float blink_period = 9;  // Seconds, for each tile.
constexpr float shake_seconds = 0.35F;

}  // namespace

void FoldView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    draw_picture(canvas, Snapshot{level.board}, box, scenery);
}

void FoldView::draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery) {
    const Painter painter(snapshot.board, box, season_numbered(scenery));
    painter.mat(canvas);
    painter.tiles(canvas, snapshot.board.tiles);
    if (const std::optional<Fold>& fold = snapshot.fold) {
        painter.border(canvas, painter.box_of(fold->patch), theme::rose);
        painter.crease(canvas, painter.box_of(fold->patch), fold->crease, theme::rose);
    }
}

void FoldView::draw_scenery(Canvas& canvas) const {
    paint_season(canvas, season_, camera().box(), painter_.mat_box());
    painter_.mat(canvas);
}

void FoldView::draw(Canvas& canvas, float /*between_ticks*/) const {
    if (animator_.is_moving()) {
        animator_.draw_tiles(canvas);
    } else {
        draw_resting_tiles(canvas);
    }
    if (const Selection* const selection = shown_selection();
        selection != nullptr && had_selection_) {
        draw_selection(canvas, *selection);
        draw_previews(canvas, *selection);
    }
    if (picker_.cursor() && !play_->status().is_over()) {
        canvas.sprite("fold/cursor", painter_.projection().at(cursor_.at()),
                      1.08F * painter_.pitch());
    }
    animator_.draw_effects(canvas);
}

// A patch that can be folded hops once, and a refused one shakes.
void FoldView::draw_resting_tiles(Canvas& canvas) const {
    const Selection* const selection = shown_selection();
    const float shake = refused_ ? 1 - progress(since_refusal_, 0, shake_seconds) : 0;
    const Vec2 shift{0.06F * shake * std::sin(50 * since_refusal_), -0.07F * arch(readiness_)};
    for (const Cell cell : cells_of(tiles().filled)) {
        Figure figure{tiles().at(cell), place_of(cell), mood_at(cell)};
        if (selection != nullptr && selection->patch.contains(cell))
            figure.at = figure.at + shift * comfort().shake();
        painter_.figure(canvas, figure);
    }
}

Mood FoldView::mood_at(Cell cell) const {
    if (tiles().pale == 0) return Mood::glad;
    if (const Selection* const selection = shown_selection()) {
        if ((selection->spoilers & bit_of(cell)) != 0) return Mood::worried;
        if (selection->patch.contains(cell) && !selection->folds.empty()) return Mood::glad;
    }
    const bool is_pale = tiles().at(cell) == Tile::pale;
    if (is_dead_end_ && is_pale) return Mood::worried;
    const float start = real(scramble(bit_of(cell)) % 1000) / 1000 * blink_period;
    const bool blinks = std::fmod(seconds_ + start, blink_period) < (is_pale ? 0.14F : 0.8F);
    return blinks && !comfort().less_motion ? Mood::blink : Mood::calm;
}

void FoldView::draw_selection(Canvas& canvas, const Selection& selection) const {
    const Rect box = painter_.projection().span(first_corner_.at(), last_corner_.at(), 1);
    const float opacity = refused_ ? 1 - progress(since_refusal_, 0.9F, 0.5F) : 1;
    Color color = selection.folds.empty() ? theme::sky : theme::rose;
    if (picker_.phase() == PatchPicker::Phase::hinted) color = theme::gold;
    if (refused_) color = theme::coral;
    if (selection.patch.area() > 1 && !animator_.is_moving()) {
        for (const Cell cell : cells_of(tiles().filled & ~selection.patch.mask())) {
            canvas.rounded(painter_.projection().box(cell, 0.93F), 0.17F * painter_.pitch(),
                           theme::shadow.faded((0.14F + 0.16F * readiness_) * opacity));
        }
    }
    painter_.border(canvas, box, color.faded(opacity));
    for (const Fold& fold : selection.folds) {
        if (!hovered_ || hovered_ == fold.crease) painter_.crease(canvas, box, fold.crease, color);
    }
    if (selection.fault == Fault::not_mirrored)
        painter_.crease(canvas, box, selection.nearest.crease, color.faded(0.6F * opacity));
    for (const Cell cell : cells_of(selection.spoilers)) {
        canvas.sprite("fold/ring", painter_.projection().at(cell), 0.86F * painter_.pitch(),
                      {Color{}.faded(opacity)});
    }
}

void FoldView::draw_previews(Canvas& canvas, const Selection& selection) const {
    const auto count = static_cast<int>(selection.folds.size());
    const float rise = comfort().shake() * 0.2F * painter_.pitch() * (1 - ease_out(readiness_));
    for (int index = 0; index < count; ++index) {
        const Fold& fold = selection.folds[index];
        Color edge = picker_.is_settled() ? theme::rose : theme::line;
        if (hovered_ == fold.crease) edge = theme::text;
        Previews::draw_card(canvas, previews_.box_of(index, count).moved({0, rise}),
                            {board().size, tiles()}, fold, season_, edge);
    }
}

}  // namespace perennial::folding
