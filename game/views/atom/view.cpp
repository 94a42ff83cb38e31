#include "game/views/atom/view.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/atom/cards.hpp"
#include "game/views/atom/painter.hpp"
#include "game/views/lesson_ids.hpp"
#include "game/views/scenery.hpp"

namespace perennial::atom {
namespace {

constexpr float ending_seconds = 0.5F;
constexpr float announcing_seconds = 0.55F;
constexpr float puff_seconds = 0.28F;
constexpr float forecast_fading_ticks = 24;

// The square's ring glows along the way to it, so that the player can judge when to steer.
void paint_approach(Canvas& canvas, const PolarProjection& projection, const Leg& leg,
                    float strength) {
    constexpr float sweep = 0.3F * turn_radians;
    const Square square = leg.wave.square;
    paint_arc(canvas,
              {projection.origin, real(radius_of(square.lane())) * projection.scale,
               radians_of(square.place().angle), -real(sign_of(leg.turn)) * sweep * strength},
              {{}, 4, theme::leaf.faded(0.7F * strength)}, {{}, 2, theme::leaf.faded(0)});
}

}  // namespace

AtomView::AtomView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play),
      audio_(&audio),
      effects_(audio, camera()),
      avatar_(play.state(), play.level().full_health()) {
    play.listen([this](const Change<Rules>& change) { follow(change); });
}

void AtomView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    paint_portrait(canvas, level, box, scenery);
}

void AtomView::lay_out(const ViewRoom& room) {
    places_ = CardPlaces(room, card_size);
    camera().fit(arena_box, places_.board);
}

void AtomView::before_tick(const HeldControls& held) {
    const bool is_down = held.is_down(Control::primary);
    if (is_down != play_->state().held) play_->act(is_down ? Button::press : Button::release);
}

void AtomView::become_ghost() {
    avatar_.become_ghost();
}

void AtomView::follow(const Change<Rules>& change) {
    const State& state = play_->state();
    if (change.cause == Cause::restart) {
        effects_ = Effects(*audio_, camera());
        avatar_.reset(state);
        since_start_ = 0;
    }
    if (change.cause == Cause::tick) {
        avatar_.follow_tick(state);
        since_tick_ = 0;
    }
    if (change.action && !state.is_docked()) audio_->play(state.held ? "atom/rise" : "atom/fall");
    if (state.taken > change.origin.taken && !has_ended()) audio_->play("atom/announce");
    for (const Event& event : change.events) effects_.cue(event, change.origin, state);
}

void AtomView::update(float seconds) {
    since_start_ += seconds;
    effects_.update(seconds);
    // The glide must still finish.
    for (int due = has_stopped() ? ticks_in(since_tick_, seconds) : 0; due > 0; --due)
        avatar_.follow_tick(play_->state());
    since_tick_ += seconds;
}

bool AtomView::has_stopped() const {
    return has_ended() || have_ticks_stopped(since_tick_);
}

bool AtomView::is_acting() const {
    return play_->status().outcome != Outcome::playing && since_tick_ < ending_seconds;
}

float AtomView::clock_at(float between_ticks) const {
    return std::max(0.F, real(play_->state().clock) - 1 + between_ticks);
}

float AtomView::since_announced() const {
    const State& state = play_->state();
    const float by_the_rules = real(state.clock) / ticks_per_second;
    if (state.taken == 0) return by_the_rules + since_start_;
    return by_the_rules + (has_stopped() ? since_tick_ : 0);
}

void AtomView::draw_scenery(Canvas& canvas) const {
    const int scenery = scenery_of(play_->any_level());
    paint_field(canvas, play_projection, scenery);
    paint_banks(canvas, play_projection, scenery);
    paint_rings(canvas, play_projection);
}

void AtomView::draw_card_frames(Canvas& canvas) const {
    if (places_.has_cards()) paint_card_frames(canvas, places_, play_->level());
}

void AtomView::draw(Canvas& canvas, float between_ticks) const {
    const State& state = play_->state();
    if (has_stopped()) between_ticks = 1;
    const PolarProjection& projection = play_projection;
    if (!is_cleared()) draw_wave(canvas, projection, between_ticks);
    draw_core(canvas, projection, avatar_.place(projection, between_ticks));
    if (state.is_docked() && !has_ended()) {
        avatar_.draw_dock(canvas, projection, state, clock_at(between_ticks), since_start_);
    }
    if (state.health > 0) avatar_.draw(canvas, projection, state, effects_, between_ticks);
    effects_.draw(canvas);
}

void AtomView::draw_cards(Canvas& canvas, float /*between_ticks*/) const {
    const State& state = play_->state();
    const int wave = state.taken + (is_cleared() ? 0 : 1);
    if (!places_.has_cards())
        return paint_gauges(canvas, places_.gauges, gauges_of(play_->level(), state, wave));
    canvas.moved(places_.left_card, [&] {
        paint_standing(canvas, play_->level(), state, effects_.since_health_changed());
    });
    canvas.moved(places_.right_card, [&] {
        paint_wave_card(canvas, state.leg.wave, wave,
                        has_ended() ? 1 : progress(since_announced(), 0, announcing_seconds));
    });
}

void AtomView::draw_wave(Canvas& canvas, const PolarProjection& projection,
                         float between_ticks) const {
    const State& state = play_->state();
    const Wave& wave = state.leg.wave;
    const auto now = static_cast<Moment>(
        std::lerp(real(moment_at(state.clock - 1)), real(moment_at(state.clock)), between_ticks));
    const float arrival = progress(since_announced(), 0, announcing_seconds);
    const float forecast =
        1 - progress(clock_at(between_ticks), firing_clock, forecast_fading_ticks);
    paint_approach(canvas, projection, state.leg, ease_out(arrival));
    if (forecast > 0) paint_forecast(canvas, projection, wave, ease_out(arrival), forecast);
    paint_square(canvas, projection, wave.square, overshoot(arrival), since_start_);
    paint_bullets(canvas, projection, wave, now);
    paint_spawners(canvas, projection, wave, now, overshoot(arrival));
}

void AtomView::draw_core(Canvas& canvas, const PolarProjection& projection, Vec2 player) const {
    const State& state = play_->state();
    const float puff = arch(progress(effects_.since_fired(), 0, puff_seconds));
    // It draws breath before the first shot.
    const float breath = state.clock < firing_clock ? ease_in(real(state.clock) / firing_clock) : 0;
    Mood mood = puff > 0 ? Mood::blowing : Mood::awake;
    float swell = 1 + 0.12F * breath + 0.05F * puff;
    if (!state.has_begun || is_cleared()) {
        mood = Mood::asleep;
        swell = 1 + 0.025F * std::sin(2.2F * since_start_);
    }
    paint_core(canvas, projection, mood, player, swell);
}

Tension AtomView::tension() const {
    constexpr float action_at_launch = 0.3F;
    const float worrying_health = 0.7F * real(play_->level().full_health());
    const State& state = play_->state();
    if (!state.has_begun) return {};
    return {.action = action_at_launch + real(state.taken) / real(play_->level().squares()),
            .danger = 1 - real(state.health) / worrying_health};
}

Readout AtomView::readout(Device /*device*/) const {
    const State& state = play_->state();
    const Level& level = play_->level();
    std::string headline = fmt::format("{} left", level.squares() - state.taken);
    if (level.endless) headline = counted(state.taken, "square");
    if (!state.has_begun) headline = "Press to begin";
    return {
        headline,
        fmt::format("Mean rating {:.1f}", level.mean_rating()),
        {{Control::primary, state.has_begun ? "Hold to move out" : "Begin", true, "atom/player"}},
        fmt::format("{}, {}", counted(state.taken, "square"), counted(state.hits, "hit"))};
}

std::vector<std::string_view> AtomView::lessons() const {
    const Level& level = play_->level();
    std::vector<std::string_view> ids{"steer", "square"};
    if (level.endless) ids.push_back(endless_variant);
    for (const Wave& wave : level.waves) {
        if (wave.pattern.path != BulletPath::straight)
            add_once(ids, path_names[static_cast<int>(wave.pattern.path)]);
    }
    return ids;
}

// An endless level goes on to make waves of every kind.
std::vector<std::string_view> AtomView::pieces() const {
    const Level& level = play_->level();
    std::vector<std::string_view> ids{"steer", "square"};
    if (level.endless) ids.push_back(endless_variant);
    for (int path = 0; path < std::ssize(path_names); ++path) {
        const auto takes_it = [path](const Wave& wave) {
            return static_cast<int>(wave.pattern.path) == path;
        };
        if (level.endless || std::ranges::any_of(level.waves, takes_it))
            ids.push_back(path_names[path]);
    }
    return ids;
}

// The core stands for the bullets that it is about to fire.
std::string_view AtomView::lesson_at(Vec2 place) const {
    constexpr float reach = 20;
    const State& state = play_->state();
    const Wave& wave = state.leg.wave;
    const auto is_on = [place](Polar thing) {
        return (play_projection.at(thing) - place).length() < reach;
    };
    if (is_on(state.place())) return "steer";
    if (is_on(wave.square.place())) return "square";
    bool is_on_bullet = (place - play_projection.origin).length() < 2 * reach;
    for_each_bullet(wave, moment_at(state.clock), [&](const Bullet& bullet) {
        is_on_bullet = is_on_bullet || is_on(place_of(wave, bullet));
    });
    return is_on_bullet ? path_names[static_cast<int>(wave.pattern.path)] : "";
}

std::vector<Control> AtomView::buttons_down() const {
    if (!play_->state().held) return {};
    return {Control::primary};
}

}  // namespace perennial::atom
