#include "game/views/hop/view.hpp"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/graphics/comfort.hpp"
#include "engine/ui/easing.hpp"
#include "game/views/hop/painter.hpp"

namespace perennial::hop {
namespace {

constexpr float undo_speed = 2.2F;
constexpr float pop_in_seconds = 0.32F;
constexpr float pop_in_sweep_seconds = 0.25F;  // From one side of the board to the other.
constexpr float shake_seconds = 0.35F;
constexpr float blink_seconds = 0.14F;
constexpr float cheer_seconds = 0.45F;
constexpr float cheers = 4;

std::string odds_remark(const AnyLevel& level) {
    constexpr double most_that_is_shown = 1e15;
    if (level.metric("solutions") == 0.0) return "This level cannot be won";
    const std::optional<double> one_in = level.metric("one_in");
    if (!one_in || *one_in > most_that_is_shown) return "";
    return "Random play wins 1 time in " + with_commas(std::llround(*one_in));
}

// The id of each lesson, with the cells that it is about. The most particular come last.
auto lesson_subjects(const Board& board, const State& state) {
    return std::to_array<std::pair<std::string_view, CellSet>>({{"jump", state.creatures},
                                                                {"greens", state.greens},
                                                                {"leapers", state.leapers},
                                                                {"ice", board.ice},
                                                                {"pads", board.pads},
                                                                {"frozen", state.frozen},
                                                                {"wells", board.well_cells},
                                                                {"platforms", board.platform_cells},
                                                                {"cherries", state.cherries},
                                                                {"rocks", board.rocks}});
}

}  // namespace

HopView::HopView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play),
      audio_(&audio),
      projection_(board(), ViewRoom().area),
      picker_(board(), play.state(), projection_, audio),
      effects_(play.level(), projection_, audio) {
    play.listen([this](const Change<Rules>& change) { follow(change); });
}

void HopView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    paint_still(canvas, level, {level.board, box}, season_numbered(scenery));
}

void HopView::lay_out(const ViewRoom& room) {
    projection_ = HexProjection::in_play(board(), room.area);
    camera().fit(room.area, room.area);
}

bool HopView::handle(const InputEvent& event) {
    const auto [handled, jump, refused] = picker_.handle(event);
    if (jump) play_->act(*jump);
    if (refused != nowhere) {
        refused_ = refused;
        since_refused_ = 0;
        audio_->play("ui/refuse");
    }
    return handled;
}

// A new change cuts the last one's animation short, so that animation never holds up input.
void HopView::follow(const Change<Rules>& change) {
    jumps_.catch_up();
    jumps_.forget_finished();
    refused_ = nowhere;
    if (change.cause == Cause::hint && change.action) return picker_.suggest(*change.action);
    if (change.cause == Cause::restart) {
        since_start_ = 0;
        return picker_.reset(0);
    }
    const bool backwards = change.cause == Cause::undo;
    jumps_.add({{board(), change.origin, change.events}, change.origin, backwards});
    picker_.reset(backwards ? change.events.front().from : resting_cell(change.events));
}

void HopView::update(float seconds) {
    since_start_ += seconds;
    since_settled_ += seconds;
    since_refused_ += seconds;
    effects_.update(seconds);
    if (!jumps_.is_moving()) return;
    const auto& [animation, origin, is_undone] = *jumps_.current();
    const float moment = jumps_.part() * animation.length();
    if (!is_undone) effects_.cue(animation, origin, moment, moment + seconds);
    if (jumps_.advance((is_undone ? undo_speed : 1) * seconds / animation.length()).empty()) return;
    since_settled_ = 0;
    if (is_won(play_->state())) effects_.celebrate(*play_->state().creatures.begin());
}

void HopView::draw_scenery(Canvas& canvas) const {
    canvas.sprite("hop/ripples", camera().box().centre(),
                  std::max(0.92F * camera().box().width, 760.F));
    const Season season = season_of(play_->any_level());
    paint_season(canvas, season, camera().box(), projection_.whole());
    paint_island(canvas, board(), projection_, season);
}

void HopView::draw(Canvas& canvas, float /*between_ticks*/) const {
    Scene scene(board(), play_->state(), projection_);
    if (const ShownJump* const jump = jumps_.current()) {
        const float part = jump->is_undone ? 1 - jumps_.part() : jumps_.part();
        scene = jump->animation.scene_at(part * jump->animation.length(), projection_);
    } else {
        for (Actor& actor : scene.actors) animate_idle(actor);
    }
    paint_floor(canvas, board(), scene, projection_);
    draw_markers(canvas);
    paint_figures(canvas, scene, projection_);
    if (const JumpPicker::Choice* const aimed = picker_.aimed()) {
        paint_route(canvas, aimed->events, play_->state().creature_at(aimed->jump.from),
                    projection_);
    } else if (picker_.uses_cursor() && picker_.pointed() != nowhere) {
        const float height = 0.56F + 0.04F * std::sin(6 * since_start_);
        canvas.sprite("hop/cursor",
                      projection_.at(picker_.pointed()) - Vec2{0, height * projection_.scale},
                      projection_.sprite_width());
    }
    effects_.draw(canvas);
}

// What creatures do between jumps: arrive, blink, fidget, refuse, doze off or cheer.
void HopView::animate_idle(Actor& actor) const {
    const float arrival = pop_in_sweep_seconds * actor.ground.x / camera().box().right();
    actor.scale = actor.scale * overshoot(progress(since_start_, arrival, pop_in_seconds));
    if (actor.cell == refused_) {
        const float t = progress(since_refused_, 0, shake_seconds);
        actor.ground.x +=
            comfort().shake() * 0.07F * projection_.scale * (1 - t) * std::sin(22 * t);
    }
    if (actor.creature.frozen) return;
    const float blink_period = 3.1F + 0.37F * real(actor.cell % 11);
    const Outcome outcome = play_->status().outcome;
    actor.eyes_shut = outcome == Outcome::lost ||
                      std::fmod(since_start_, blink_period) > blink_period - blink_seconds;
    if (outcome == Outcome::won && since_settled_ < cheers * cheer_seconds) {
        actor.lift = 0.3F * arch(std::fmod(since_settled_ / cheer_seconds, 1.F));
    }
    if (actor.cell == picker_.selected()) actor.lift = 0.06F * std::abs(std::sin(5 * since_start_));
}

void HopView::draw_markers(Canvas& canvas) const {
    const auto ring = [&](Cell cell, float opacity) {
        if (cell == nowhere) return;
        canvas.sprite("hop/ring", projection_.at(cell) + Vec2{0, 0.1F * projection_.scale},
                      projection_.sprite_width(), {Color{}.faded(opacity)});
    };
    if (picker_.pointed() != picker_.selected()) ring(picker_.pointed(), 0.6F);
    ring(picker_.selected(), 1);
    for (const JumpPicker::Choice& choice : picker_.choices()) {
        const bool has_ghost =
            &choice == picker_.aimed() && resting_cell(choice.events) == choice.landing();
        if (has_ghost) continue;
        canvas.sprite("hop/target", projection_.at(choice.landing()), projection_.sprite_width());
    }
}

Tension HopView::tension() const {
    const int at_first = play_->level().start.creatures.size();
    return {.action = real(at_first - play_->state().creatures.size()) / real(at_first)};
}

Readout HopView::readout(Device device) const {
    Readout readout{fmt::format("{} left", play_->state().creatures.size()),
                    odds_remark(play_->any_level())};
    if (const int cherries = play_->level().start.cherries.size(); cherries > 0) {
        readout.result = fmt::format("{} of {} {}", play_->status().score, cherries,
                                     cherries == 1 ? "cherry" : "cherries");
    }
    if (!is_pointer(device)) {
        readout.prompts.push_back({Control::confirm, picker_.aimed() != nullptr ? "Jump" : "Pick"});
    }
    return readout;
}

std::vector<std::string_view> HopView::lessons() const {
    std::vector<std::string_view> ids;
    for (const auto& [id, cells] : lesson_subjects(board(), play_->level().start)) {
        if (!cells.empty()) ids.push_back(id);
    }
    return ids;
}

std::string_view HopView::lesson_at(Vec2 place) const {
    const Cell cell = projection_.cell_at(place);
    std::string_view found;
    for (const auto& [id, cells] : lesson_subjects(board(), play_->state())) {
        if (cell != nowhere && cells.has(cell)) found = id;
    }
    return found;
}

}  // namespace perennial::hop
