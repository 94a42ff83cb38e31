#include "game/views/play_session.hpp"

#include <utility>
#include <vector>

#include "engine/ui/paint.hpp"

namespace perennial {
namespace {

std::vector<Rect> parts_outside(Rect whole, const std::optional<Rect>& hole) {
    if (!hole) return {whole};
    return {{whole.x, whole.y, whole.width, hole->y - whole.y},
            {whole.x, hole->bottom(), whole.width, whole.bottom() - hole->bottom()},
            {whole.x, hole->y, hole->x - whole.x, hole->height},
            {hole->right(), hole->y, whole.right() - hole->right(), hole->height}};
}

}  // namespace

PlaySession::PlaySession(std::shared_ptr<const AnyLevel> level,
                         std::unique_ptr<AnyPlaythrough> play, std::unique_ptr<View> view)
    : level_(std::move(level)), play_(std::move(play)), view_(std::move(view)) {
    lay_out({});
}

void PlaySession::lay_out(const ViewRoom& room) {
    view_->lay_out(room);
    pointer_.lay_out(room);
    scenery_.invalidate();
}

void PlaySession::toggle_zoom() {
    const std::optional<Vec2> at = followed_ ? view_->on_board(*followed_, 1) : std::nullopt;
    pointer_.toggle_zoom(at ? view_->camera().to_window(*at) : view_->camera().box().centre());
}

// The camera follows the avatar only as it moves, so that the player can look elsewhere.
void PlaySession::animate(float seconds) {
    view_->update(seconds);
    view_->camera().update(seconds);
    if (!pointer_.can_zoom()) return;
    const std::optional<Vec2> place = view_->whereabouts(1);
    if (std::exchange(followed_, place) == place || !place) return;
    if (const std::optional<Vec2> at = view_->on_board(*place, 1))
        view_->camera().keep_in_view(*at);
}

void PlaySession::play_plan(Plan<ActionNumber> plan) {
    plan.steps.erase(plan.steps.begin(), plan.steps.begin() + play_->moves());
    source_ = std::make_unique<PlannedActions>(std::move(plan));
    has_plan_ = true;
    view_->become_ghost();
}

void PlaySession::advance(Time elapsed) {
    animate(seconds_in(elapsed));
    for (int due = clock_.advance(elapsed); due > 0; --due) source_->tick(*play_, *view_);
    between_ticks_ = clock_.fraction();
}

void PlaySession::follow(Time elapsed, float between_ticks) {
    animate(seconds_in(elapsed));
    between_ticks_ = between_ticks;
}

void PlaySession::step() {
    between_ticks_ = 1;
    source_->step(*play_);
}

void PlaySession::settle() {
    constexpr int steps = 20;
    between_ticks_ = 1;
    for (int step = 0; step < steps; ++step) animate(0.1F);
}

void PlaySession::draw(Canvas& canvas, const Canvas::Paint& paint_still) {
    const Camera& camera = view_->camera();
    // Scenery that is zoomed also moves, so it cannot be kept.
    if (std::exchange(was_zoomed_, camera.is_zoomed()) != was_zoomed_) scenery_.invalidate();
    const Rect whole = canvas.viewport().whole();
    canvas.bake(scenery_, whole, 1, [&](int /*pass*/) {
        paint_backdrop(canvas);
        if (!camera.is_zoomed()) camera.show_still(canvas, [&] { view_->draw_scenery(canvas); });
        view_->draw_card_frames(canvas);
        if (paint_still) paint_still();
    });
    std::optional<Rect> hole = view_->opaque_box();
    if (hole) hole = camera.to_window(*hole).grown(-1);
    for (const Rect part : parts_outside(whole, hole))
        canvas.within(part, [&] { canvas.show_baked(scenery_); });
    camera.show(canvas, [&] {
        if (camera.is_zoomed()) view_->draw_scenery(canvas);
        view_->draw(canvas, between_ticks());
    });
    view_->draw_cards(canvas, between_ticks());
}

void PlaySession::draw_board(Canvas& canvas) const {
    view_->camera().show(canvas, [&] {
        view_->draw_scenery(canvas);
        view_->draw(canvas, between_ticks());
    });
}

}  // namespace perennial
