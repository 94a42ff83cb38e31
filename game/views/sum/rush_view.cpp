#include "game/views/sum/rush_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/sum/lantern.hpp"
#include "game/views/sum/painter.hpp"
#include "game/views/sum/picture.hpp"

namespace perennial::sum {
namespace {

constexpr float refill_delay = 0.14F;
constexpr float cheer_seconds = 0.6F;
constexpr float streak_seconds = 5;
constexpr int longest_streak = 7;
constexpr float catch_up = 7;        // The share of its way that a gauge goes in a second.
constexpr float lament_seconds = 2;  // Time to see the chain that was missed.

Lantern lantern_of(const RushState& state) {
    return {.value = state.wanted, .length = length_of(state.planted), .allows_longer = true};
}

}  // namespace

RushView::RushView(Playthrough<RushRules>& play, Audio& audio)
    : ChainView(play, audio, RushLayout(ViewRoom().area).projection) {
    lay_tiles();
}

void RushView::draw_picture(Canvas& canvas, const Rush& level, Rect box, int scenery) {
    const RushState opening = RushRules::start(level, 0);
    if (is_thumbnail(box)) {
        return paint_snapshot(canvas, {opening.board, {{opening.wanted, min_chain}}}, box,
                              season_numbered(scenery));
    }
    const RushLayout layout(box);
    paint_snapshot(canvas, {opening.board}, layout.projection.bed().grown(1),
                   season_numbered(scenery));
    paint_garlands(canvas, std::array{layout.slot});
    paint_lantern(canvas, lantern_of(opening), layout.slot);
    paint_candle(canvas, {real(level.seconds), true}, layout.candle);
}

void RushView::lay_out(const ViewRoom& room) {
    layout_ = RushLayout(room.area);
    board_view().set_projection(layout_.projection);
    camera().fit(room.area, room.area);
}

void RushView::draw_picture(Canvas& canvas, const BoardSnapshot& snapshot, Rect box, int scenery) {
    paint_snapshot(canvas, snapshot, box, season_numbered(scenery));
}

std::optional<int> RushView::target_met_by(const Chain& chain) const {
    return makes_wanted_value(shown(), chain) ? std::optional(0) : std::nullopt;
}

std::string RushView::why_refused(const Chain& chain) const {
    return fmt::format("That makes {}, not {}", number_text(value_of(shown().board, chain)),
                       number_text(shown().wanted));
}

void RushView::lay_tiles() {
    const TileSet all = TileSet::all_of(shown().board);
    board_view().lay(shown().board, all, all);
    matched_at_ = board_view().now() - streak_seconds;
    unshown_seconds_ = 0;
    unshown_points_ = 0;
}

void RushView::show_turn(const Turn& turn) {
    const Chain& chain = turn.move.chain;
    board_view().release_chain(chain, lantern_centre(layout_.slot));
    board_view().lay(turn.after.board, TileSet::all_of(turn.after.board), TileSet::of(chain),
                     refill_delay);
    const bool is_quick = board_view().now() - matched_at_ < streak_seconds;
    streak_ = is_quick ? std::min(streak_ + 1, longest_streak) : 0;
    matched_at_ = board_view().now();
    audio().play("sum/match", rising_pitch(streak_));

    const float gained = real(turn.after.ticks_left - turn.before.ticks_left) / ticks_per_second;
    if (gained >= 1) {
        board_view().effects().announce(
            fmt::format("+{:.0f} s", gained),
            wick_of(candle(), layout_.candle) - Vec2{0.16F * layout_.candle.height + 16, 0},
            theme::leaf);
    }
    unshown_seconds_ += gained;
    unshown_points_ += real(chain.size());
    for (const RushEvent event : turn.events) show_event(event);
    stay_busy(cheer_seconds);
}

void RushView::show_change(const Change<RushRules>& change) {
    if (change.cause == Cause::restart) lay_tiles();
    for (const RushEvent event : change.events) show_event(event);
}

void RushView::show_event(RushEvent event) {
    const int seconds = play().state().ticks_left / ticks_per_second;
    switch (event) {
        case RushEvent::lengthened:
            audio().play("sum/lengthen");
            board_view().effects().announce("Longer now!", layout_.projection.bed().centre(),
                                            theme::gold);
            break;
        case RushEvent::reached_target:
            audio().play("sum/goal");
            board_view().effects().celebrate(lantern_centre(layout_.slot));
            break;
        case RushEvent::second_passed:
            seconds > low_seconds ? audio().play("sum/tick")
                                  : audio().play("sum/hurry", low_seconds - seconds);
            break;
        case RushEvent::ran_out:
            audio().play("sum/snuff");
            board_view().effects().sparkle(wick_of(candle(), layout_.candle), 8);
            board_view().lay(shown().board, TileSet::all_of(shown().board), {});
            // The chain that was there to be found.
            board_view().play_plan(shown().planted);
            stay_busy(lament_seconds);
            break;
    }
}

void RushView::animate(float seconds) {
    const float kept = std::max(0.F, 1 - catch_up * seconds);
    unshown_seconds_ = unshown_seconds_ < 0.01F ? 0 : unshown_seconds_ * kept;
    unshown_points_ *= kept;
}

float RushView::seconds_left() const {
    int ticks = play().state().ticks_left;
    if (const std::optional<Turn>& turn = unshown()) {
        ticks -= turn->after.ticks_left - turn->before.ticks_left;
    }
    return std::max(0.F, real(ticks) / ticks_per_second - unshown_seconds_);
}

Candle RushView::candle() const {
    return {.seconds = seconds_left(),
            .is_burning = play().moves() > 0 && play().state().ticks_left > 0,
            .is_glad = board_view().now() < matched_at_ + cheer_seconds,
            .moment = board_view().now()};
}

void RushView::draw_scenery(Canvas& canvas) const {
    const Season season = season_of(play().any_level());
    paint_season(canvas, season, camera().box(), layout_.whole);
    paint_bed(canvas, shown().board, layout_.projection, season);
    canvas.rounded(layout_.track, layout_.track.height / 2, theme::line);
    paint_garlands(canvas, std::array{layout_.slot});
}

void RushView::draw(Canvas& canvas, float /*between_ticks*/) const {
    const Candle clock = candle();
    board_view().effects().draw_drifters(canvas, camera().box(), layout_.projection.bed());

    // The new number shows at once: only the paper glows as the fireflies come in.
    Lantern lantern = lantern_of(shown());
    lantern.traced = length_of(board_view().chain());
    if (clock.is_burning && clock.is_low()) lantern.mood = Mood::worried;
    if (chain_fits()) lantern.mood = Mood::eager;
    lantern.swell = arch(progress(board_view().now(), matched_at_, 0.25F));
    lantern.flash =
        arch(progress(board_view().now(), matched_at_ + Effects::flight_seconds / 2, 0.7F));

    paint_lantern(canvas, lantern, layout_.slot);
    draw_progress(canvas);

    paint_candle(canvas, clock, layout_.candle);
    if (clock.throb() > 0) {
        const float pitch = layout_.projection.scale;
        canvas.outline(layout_.projection.bed(), 0.36F * pitch, 0.1F * pitch,
                       theme::coral.faded(0.85F * clock.throb()));
    }
    board_view().draw_tiles(canvas);
    board_view().draw_overlay(canvas, chain_fits());
}

void RushView::draw_progress(Canvas& canvas) const {
    const int target = play().level().target;
    const Rect track = layout_.track;
    const float share = std::min(1.F, (real(shown().score) - unshown_points_) / real(target));
    const bool is_reached = shown().score >= target;

    const float filled = shown().score > 0 ? std::lerp(track.height, track.width, share) : 0;
    canvas.rounded({track.x, track.y, filled, track.height}, track.height / 2, theme::gold);
    const Vec2 end{track.right(), track.centre().y};
    canvas.disc(end, 21, theme::panel);
    canvas.sprite(is_reached ? "ui/star" : "ui/star-empty", end, 32,
                  {is_reached ? theme::gold : theme::quiet});
    const char* const praise =
        shown().ticks_left > 0 && track.width > 150 ? "Won! Play on for more" : "Won!";
    canvas.text(is_reached ? praise : fmt::format("{} to go", target - shown().score),
                {track.centre().x + 8, track.bottom() + 28},
                theme::label(is_reached ? theme::gold : theme::text, Align::centre));
}

Tension RushView::tension() const {
    constexpr float action_a_streak_step = 0.1F;
    const float scored = real(shown().score) / real(play().level().target);
    return {.action = scored + action_a_streak_step * real(streak_),
            .danger = 1 - seconds_left() / low_seconds};
}

Readout RushView::readout(Device device) const {
    const int score = shown().score;
    const int target = play().level().target;
    Readout readout = readout_with(
        score >= target ? counted(score, "point") : fmt::format("{} of {} points", score, target),
        play().moves() == 0 ? "The candle burns from your first chain" : "", device);
    readout.result = fmt::format("target {}", target);
    if (score >= target) readout.prompts.push_back({Control::skip, "Next level"});
    return readout;
}

std::vector<std::string_view> RushView::lessons() const {
    return {"rush", "candle", "times"};
}

// Round tiles may come with any refill.
std::vector<std::string_view> RushView::pieces() const {
    return {"rush", "addends", "times", "candle"};
}

std::string_view RushView::lesson_beside_board(Vec2 place) const {
    if (layout_.candle.contains(place)) return "candle";
    return layout_.slot.contains(place) ? "rush" : "";
}

}  // namespace perennial::sum
