// GleanView: drawing.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "engine/graphics/comfort.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/glean/view.hpp"

namespace perennial::glean {
namespace {

// A hole grows back over its last beats, as a warning.
constexpr float closing_beats = 8;

float stride_at(int beat, float part) {
    return std::sin(std::numbers::pi_v<float> * (real(beat % 2) + part));
}

bool is_hanging(const Level& level, const State& state, Cell cell) {
    const Tile tile = tile_at(level, state, cell);
    return tile == Tile::bar ||
           (tile == Tile::ladder && !is_solid(tile_at(level, state, cell + Direction::down)));
}

}  // namespace

void GleanView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    paint_picture(canvas, level.field, projection_in(box), season_numbered(scenery));
}

void GleanView::draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int /*scenery*/) {
    paint_snapshot(canvas, snapshot, box);
}

void GleanView::draw_scenery(Canvas& canvas) const {
    const Season season = season_of(play_->any_level());
    paint_season(canvas, season, area_, projection_.whole());
    paint_terrain(canvas, level_->field, projection_, season);
}

void GleanView::draw(Canvas& canvas, float /*between_ticks*/) const {
    const ShownBeat beat = shown();
    draw_holes(canvas, beat);
    if (beat.to.gold_left == 0) {
        for (const Cell cell : level_->field.cells()) {
            if (level_->field[cell] == Tile::hidden_ladder)
                paint_ladder(
                    canvas, cell, projection_,
                    theme::mint.faded(progress(since_revealed_, 0.04F * real(cell.y), 0.2F)));
        }
    }
    draw_gold(canvas, beat);
    draw_hint(canvas);
    if (const std::optional<Cell> goal = steering_.goal())
        canvas.outline(projection_.box(*goal, 1), 0.25F * projection_.scale, 2, theme::text);
    draw_guards(canvas, beat);
    draw_hero(canvas, beat);
    effects_.draw(canvas);
}

void GleanView::draw_cards(Canvas& canvas, float /*between_ticks*/) const {
    if (!is_dead_end_ || is_acting()) return;
    paint_banner(canvas,
                 {takes_turns() ? "You cannot finish from here. Undo, or restart."
                                : "You cannot finish from here. Restart.",
                  "ui/warning", theme::gold},
                 state_->hero.y > field_height / 2
                     ? Rect{area_.x, area_.y, area_.width, 0.3F * area_.height}
                     : area_);
}

void GleanView::draw_holes(Canvas& canvas, const ShownBeat& beat) const {
    for (const std::int16_t slot : beat.to.dug) {
        if (slot == 0) continue;
        const Cell hole = cell_at(slot - 1);
        const float depth = beat.from.is_hole(hole)
                                ? real(beats_until_closed(beat.to, hole)) / closing_beats
                                : ease_out(beats_.part());
        paint_hole(canvas, hole, std::min(depth, 1.F), projection_, season_of(play_->any_level()));
    }
}

void GleanView::draw_gold(Canvas& canvas, const ShownBeat& beat) const {
    const State& state = beats_.part() < 0.5F ? beat.from : beat.to;
    for (int piece = 0; piece < std::ssize(level_->gold); ++piece) {
        if (!state.has_piece(piece)) continue;
        const Vec2 place = place_of(level_->gold[piece]);
        paint_gold(canvas, place, projection_);
        const float glint =
            arch(progress(std::fmod(seconds_ + 0.61F * real(piece), 3.7F), 0, 0.5F)) *
            comfort().flash();
        canvas.sprite("ui/spark", projection_.at(place + Vec2{0.25F, -0.2F}),
                      0.55F * projection_.scale, {Color{}.faded(glint)});
    }
    for (const Guard& guard : state.guards) {
        if (guard.gold != nowhere) paint_gold(canvas, place_of(guard.gold), projection_);
    }
}

void GleanView::draw_guards(Canvas& canvas, const ShownBeat& beat) const {
    for (int index = 0; index < most_guards; ++index) {
        const Guard& guard = beat.to.guards[index];
        if (guard.at == nowhere) continue;
        const Cell before = beat.from.guards[index].at;
        const bool walks =
            before != guard.at && before != nowhere && distance(before, guard.at) <= 2;
        const float part = walks ? ease_both(beats_.part()) : 1;
        Figure figure{guard.carries ? "glean/carrier" : "glean/guard",
                      lerp(place_of(before), place_of(guard.at), part)};
        const int heading =
            walks && before.x != guard.at.x ? guard.at.x - before.x : beat.to.hero.x - guard.at.x;
        figure.facing = heading < 0 ? -1 : 1;
        figure.hangs = is_hanging(*level_, beat.to, guard.at);
        if (walks) figure.stride = stride_at(beat.to.beat / 2, part);
        // It crouches on the beat before it moves.
        figure.squash = beat.to.beat % 2 == 1 ? 0.1F : 0;
        if (beat.to.is_hole(guard.at)) {
            figure.art = "glean/guard-stuck";
            const bool is_nearly_out = guard.free_at - beat.to.beat <= 4;
            figure.stride = is_nearly_out ? std::sin(24 * seconds_) * comfort().shake() : 0;
            figure.hangs = is_nearly_out;
            figure.squash = 0.12F;
        }
        paint_figure(canvas, figure, projection_);
    }
}

void GleanView::draw_hero(Canvas& canvas, const ShownBeat& beat) const {
    const float part = beats_.part();
    Figure hero{"glean/hero", lerp(place_of(beat.from.hero), place_of(beat.to.hero), part),
                facing_};
    hero.opacity = is_ghost_ ? 0.6F : 1;
    hero.hangs = is_hanging(*level_, beat.to, beat.to.hero);
    if (beat.action < Action::wait) hero.stride = stride_at(beat.to.beat, part);
    const bool falls = beat.action == Action::wait && beat.from.hero != beat.to.hero;
    if (falls) hero.squash = -0.1F;
    if (falls || is_dead_end_ || cells_to_nearest_guard(beat.to) <= 2)
        hero.art = "glean/hero-worried";
    if (beat.from.fate == Fate::escaped) hero.art = "glean/hero-glad";
    if (beat.from.fate > Fate::escaped) hero.art = "glean/hero-dazed";
    if (is_dig(beat.action)) hero.squash = 0.15F * arch(part);
    paint_figure(canvas, hero, projection_);
    if (!is_dig(beat.action)) return;
    canvas.sprite("glean/spade",
                  projection_.at(hero.place + Vec2{0.7F * facing_, 0.1F + 0.4F * arch(part)}),
                  1.1F * projection_.scale, {.degrees = -35 * facing_});
}

// The next few beats of the solver's win: dots to follow, a spade for a dig and a pause for a wait.
void GleanView::draw_hint(Canvas& canvas) const {
    State state = *state_;
    float opacity = 1;
    for (const Action action : hint_) {
        const Cell from = state.hero;
        StepRules::step(*level_, state, action, {});
        const Color color = theme::mint.faded(opacity);
        if (is_dig(action)) {
            canvas.sprite("glean/spade", projection_.at(dug_by(action, from)), projection_.scale,
                          {Color{}.faded(opacity)});
        } else if (state.hero == from) {
            canvas.sprite("ui/pause", projection_.at(from + Direction::up),
                          0.8F * projection_.scale, {color});
        } else {
            canvas.disc(projection_.at(state.hero), 0.24F * opacity * projection_.scale, color);
        }
        opacity -= 0.06F;
    }
}

}  // namespace perennial::glean
