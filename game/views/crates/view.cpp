#include "game/views/crates/view.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/par_text.hpp"
#include "game/views/steering.hpp"

namespace perennial::crates {
namespace {

constexpr int ticks_before_repeat = 15;
constexpr int ticks_between_repeats = 7;
constexpr Color hint_ink = Color::hex(0xE08A00);

}  // namespace

CratesView::CratesView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play),
      audio_(&audio),
      projection_(projection_of(yard(), ViewRoom().area)),
      actors_(play.level(), play.state(), projection_, audio),
      pointer_(yard().tiles, now(), projection_) {
    play.listen([this](const Change<Rules>& change) { follow_change(change); });
}

void CratesView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    draw_picture(canvas, level.yard, box, scenery);
}

void CratesView::draw_picture(Canvas& canvas, const Yard& yard, Rect box, int scenery) {
    using enum CrateFigure::Mood;
    const GridProjection projection = projection_of(yard, box);
    paint_yard(canvas, projection, yard.tiles, season_numbered(scenery));
    for (const Cell crate : yard.start.crates)
        paint_crate(canvas, projection,
                    {place_of(crate), is_goal(yard.tiles[crate]) ? home : asleep});
    if (yard.start.keeper != nowhere)
        paint_keeper(canvas, projection, {place_of(yard.start.keeper)});
}

void CratesView::lay_out(const ViewRoom& room) {
    room_ = room.area;
    projection_ = projection_in_play(yard(), room.area);
    // Zoomed in, the camera stops at the yard's own edge.
    const Rect yard_box = projection_.whole();
    const bool fills =
        yard_box.width > room.area.width - 1 || yard_box.height > room.area.height - 1;
    camera().fit(fills ? yard_box : room.area, room.area);
}

bool CratesView::handle(const InputEvent& event) {
    if (play_->status().is_over()) return false;
    for (const Direction direction : directions) {
        if (!event.presses(control_towards(direction))) continue;
        if (!event.repeats) start_step(event.control, projection_.meant_by(direction));
        return true;
    }
    if (event.is_of_pointer()) {
        const Cell in_hand = pointer_.in_hand();
        run(pointer_.handle(event));
        if (pointer_.in_hand() != in_hand && pointer_.in_hand() != nowhere)
            audio_->play("crates/select");
        return true;
    }
    if (event.taps(Control::confirm) && hinted_) {
        run(hinted_steps());
        return true;
    }
    widen_undo_or_redo(event);
    return false;
}

void CratesView::start_step(Control control, Direction direction) {
    pointer_.let_go();
    hold_.reset();
    const std::optional<Step> step = step_towards(yard().tiles, now(), direction);
    if (!step) return actors_.bump(direction);
    run(std::array{*step});
    hold_ = {control, *step};
}

// A held key stops at a crate, so that none is pushed by accident.
void CratesView::before_tick(const HeldControls& held) {
    if (hold_ && !held.is_down(hold_->control)) hold_.reset();
    if (!hold_ || ++hold_->ticks < ticks_before_repeat) return;
    hold_->ticks -= ticks_between_repeats;
    run(std::array{hold_->step});
}

void CratesView::run(std::span<const Step> steps) {
    const int first = play_->moves();
    for (const Step step : steps) {
        if (!play_->act(step)) break;
    }
    if (play_->moves() == first) return;
    std::erase_if(clicks_, [&](const ClickMoves& click) { return click.end > first; });
    if (play_->moves() > first + 1) clicks_.push_back({first, play_->moves()});
}

// The screen undoes or redoes one move, so this first does the other moves of the same click.
void CratesView::widen_undo_or_redo(const InputEvent& event) {
    const bool undoes = event.presses(Control::undo);
    if (!undoes && !event.presses(Control::redo)) return;
    const auto click =
        std::ranges::find(clicks_, play_->moves(), undoes ? &ClickMoves::end : &ClickMoves::first);
    if (click == clicks_.end()) return;
    for (int move = click->first + 1; move < click->end; ++move)
        undoes ? play_->undo() : play_->redo();
}

void CratesView::follow_change(const Change<Rules>& change) {
    pointer_.let_go();
    if (change.cause == Cause::hint) return follow_hint(change.plan);
    if (change.cause != Cause::action) {
        hinted_.reset();
        hold_.reset();
        return change.cause == Cause::undo ? actors_.go_back() : actors_.begin_again();
    }
    const Step step = change.events.front();
    actors_.take(step);
    if (!hinted_ || !step.pushes) return;
    const bool is_as_hinted = now().keeper == hinted_->from && step.direction == hinted_->direction;
    hinted_ = {now().keeper + step.direction, step.direction, hinted_->pushes - 1};
    if (!is_as_hinted || hinted_->pushes == 0) hinted_.reset();
}

// One step would say little, so a hint is the whole of the next line.
void CratesView::follow_hint(std::span<const Timed<Step>> plan) {
    Cell keeper = now().keeper;
    Line line{.from = keeper, .pushes = 0};
    for (const auto& [tick, step] : plan) {
        if (line.pushes > 0 && step != Step{line.direction, true}) break;
        keeper = keeper + step.direction;
        if (line.pushes == 0) line = {keeper, step.direction, 0};
        if (step.pushes) ++line.pushes;
    }
    hinted_ = line;
}

std::vector<Step> CratesView::hinted_steps() const {
    return hinted_ ? steps_along(yard().tiles, now(), std::array{*hinted_}) : std::vector<Step>();
}

void CratesView::draw_scenery(Canvas& canvas) const {
    const Season season = season_of(play_->any_level());
    paint_season(canvas, season, room_, projection_.whole());
    paint_yard(canvas, projection_, yard().tiles, season);
}

void CratesView::draw(Canvas& canvas, float /*between_ticks*/) const {
    pointer_.draw(canvas);
    if (hinted_) {
        paint_steps(canvas, projection_, now().keeper, hinted_steps(), hint_ink);
        canvas.rounded(projection_.box(hinted_->from, 1.02F), 0.2F * projection_.scale,
                       theme::gold);
    }
    actors_.draw(canvas,
                 hinted_ && pointer_.in_hand() == nowhere ? hinted_->from : pointer_.in_hand());
}

Tension CratesView::tension() const {
    const int pushes = play_->state().pushes;
    const float home = real(crates_home(yard().tiles, now())) / real(now().crates.size());
    const float way = real(pushes) / real(std::max(play_->level().best.pushes(), pushes + 1));
    return {.action = pushes == 0 ? 0 : 0.1F + 0.5F * home + 0.4F * way};
}

Readout CratesView::readout(Device /*device*/) const {
    const int count = play_->state().pushes;
    const std::string pushes = fmt::format("{} {}", count, count == 1 ? "push" : "pushes");
    const PushSolution& best = play_->level().best;
    const int par = best.verdict == Verdict::solved ? best.pushes() : 0;
    Readout readout{
        fmt::format("{} of {} home", crates_home(yard().tiles, now()), now().crates.size()),
        fmt::format("{} · {}", pushes, par_note(par))};
    readout.result =
        fmt::format("{} · {}", counted(play_->moves(), "move"), against_par(pushes, par));
    if (hinted_) readout.prompts = {{Control::confirm, "Follow"}};
    return readout;
}

std::vector<std::string_view> CratesView::lessons() const {
    constexpr int pushes_of_a_first_level = 5;
    constexpr int crates_that_get_in_the_way = 3;
    if (play_->level().best.pushes() <= pushes_of_a_first_level) return {"push", "mouse"};
    if (std::ssize(now().crates) < crates_that_get_in_the_way) return {"push", "stuck", "mouse"};
    return {"push", "stuck", "order", "par", "mouse"};
}

std::vector<std::string_view> CratesView::pieces() const {
    return {"push", "crates", "beds"};
}

std::string_view CratesView::lesson_at(Vec2 place) const {
    const Cell cell = projection_.cell_at(place);
    if (cell == now().keeper) return "push";
    if (std::ranges::count(play_->state().stuck, cell) > 0) return "stuck";
    if (std::ranges::count(now().crates, cell) > 0) return "crates";
    return yard().tiles.contains(cell) && is_goal(yard().tiles[cell]) ? "beds" : "";
}

std::vector<Control> CratesView::buttons_down() const {
    const std::optional<Step> step = actors_.step_under_way();
    if (!step) return {};
    return {control_towards(projection_.shown(step->direction))};
}

}  // namespace perennial::crates
