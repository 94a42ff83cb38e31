#include "game/views/spin/view.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/scenery.hpp"
#include "game/views/spin/cards.hpp"
#include "game/views/spin/chart.hpp"

namespace perennial::spin {
namespace {

constexpr int warning_ticks = 40;
constexpr int ticks_between_chimes = 90;
// A streak survives the wobble of tapping a key.
constexpr int streak_error = 9 * degree;
constexpr int worrying_error = 14 * degree;
// Nearer the middle than this, the least movement would be a great turn.
constexpr float least_drag_radius = 24;
constexpr float hub_rim = 12;
constexpr float fading_seconds = 0.7F;

float between(int earlier, int later, float share) {
    return degrees_in(earlier) + share * degrees_in(wrapped(later - earlier));
}

std::string_view face_for(const State& state) {
    if (state.is_dead()) return state.has_won ? "spin/face-glad" : "spin/face-dizzy";
    if (!state.has_begun) return "spin/face-asleep";
    return state.error() > worrying_error || health_of(state) < 0.5F ? "spin/face-worried"
                                                                     : "spin/face-glad";
}

std::string_view sound_of(Cue cue) {
    const Effect effect = effect_of(cue);
    if (effect.reverses) return "spin/reverse";
    return effect.speed > 0 ? "spin/faster" : "spin/slower";
}

}  // namespace

SpinView::SpinView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play),
      audio_(&audio),
      crowd_(audio),
      earlier_sky_(play.state().sky.angle()),
      earlier_disc_(play.state().disc),
      later_disc_(play.state().disc) {
    play.listen([this](const Change<Rules>& change) { follow(change); });
}

void SpinView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    paint_portrait(canvas, level, box, scenery);
}

void SpinView::draw_picture(Canvas& canvas, const Forecast& forecast, Rect box, int /*scenery*/) {
    paint_chart(canvas, forecast, box);
}

void SpinView::lay_out(const ViewRoom& room) {
    const float side = 2 * (play_dial.radius + 12);
    places_ = CardPlaces(room, card_size);
    camera().fit(Rect::around(play_dial.centre, side, side), places_.board);
    pointer_.reset();
}

// The disc turns by the angle that the pointer sweeps round its middle, wherever it was grasped.
bool SpinView::handle(const InputEvent& event) {
    using enum InputEvent::Type;
    if (event.type == pointer_down) pointer_ = event;
    if (event.type == focus_lost) pointer_.reset();
    if (!pointer_ || event.pointer != pointer_->pointer) return false;
    if (event.type == pointer_up) pointer_.reset();
    if (event.type != pointer_move || !pointer_) return false;
    const Vec2 from = std::exchange(pointer_->at, event.at) - play_dial.centre;
    const Vec2 to = event.at - play_dial.centre;
    if (std::min(from.length(), to.length()) >= least_drag_radius)
        dragged_degrees_ += std::atan2(from.cross(to), from.dot(to)) * 360 / turn_radians;
    return true;
}

void SpinView::before_tick(const HeldControls& held) {
    const int push = int{held.is_down(Control::right)} - int{held.is_down(Control::left)};
    if (push != state().push || (held.is_down(Control::primary) && !state().has_begun))
        play_->act({push});
    const int drag = std::clamp(static_cast<int>(dragged_degrees_ / degrees_in(drag_unit)),
                                -most_drag, most_drag);
    dragged_degrees_ -= real(drag) * degrees_in(drag_unit);
    if (drag != 0) play_->act({0, drag});
    // A button that is let go during a pause sends the view no event.
    if (!held.is_down(Control::primary)) pointer_.reset();
}

void SpinView::follow(const Change<Rules>& change) {
    if (change.cause == Cause::restart) {
        earlier_sky_ = earlier_disc_ = later_disc_ = ticks_in_line_ = 0;
        visuals_ = {};
    }
    if (change.cause == Cause::tick) {
        earlier_sky_ = change.origin.sky.angle();
        earlier_disc_ = std::exchange(later_disc_, state().disc);
        since_tick_ = 0;
        if (state().has_begun) follow_alignment(change.origin);
    }
    for (const Event& event : change.events) follow_event(event);
}

void SpinView::follow_event(const Event& event) {
    const auto burst = [&](Color color, const char* sprite) {
        visuals_.add({.at = play_dial.centre,
                      .color = color,
                      .count = 26,
                      .speed = 620,
                      .size = 20,
                      .seconds = 0.9F,
                      .gravity = 250,
                      .sprite = sprite});
    };
    switch (event.type) {
        case Event::Type::began: return audio_->play("spin/begin");
        case Event::Type::cued: return audio_->play(sound_of(event.cue));
        case Event::Type::won: audio_->play("spin/target"); return burst(theme::gold, "ui/star");
        case Event::Type::died:
            if (!state().has_won) audio_->play("spin/die");
            return burst(rose, "ui/spark");
    }
}

void SpinView::follow_alignment(const State& before) {
    const std::vector<Queued>& queue = state().sky.queue();
    if (!queue.empty() && queue.front().wait_ticks - state().sky.ticks_since_cue() == warning_ticks)
        audio_->play("spin/warn");
    if (state().error() > worrying_error && before.error() <= worrying_error)
        audio_->play("spin/slip");

    ticks_in_line_ = state().error() <= streak_error ? ticks_in_line_ + 1 : 0;
    if (ticks_in_line_ == 0) return;
    if (ticks_in_line_ % ticks_between_chimes == 0)
        audio_->play("spin/chime",
                     rising_pitch(std::min(ticks_in_line_ / ticks_between_chimes - 1, 5)));
    if (state().error() > harmless_degrees * degree || ticks_in_line_ % 8 != 0) return;
    for (const float side : {0.F, 180.F}) {
        visuals_.add({.at = play_dial.at(degrees_in(state().disc) + side, 0.74F),
                      .color = theme::gold,
                      .count = 1,
                      .speed = 90,
                      .size = 18,
                      .gravity = 0,
                      .sprite = "ui/spark"});
    }
}

void SpinView::update(float seconds) {
    since_tick_ += seconds;
    visuals_.update(seconds);
    const bool is_watched = !state().is_dead() && since_tick_ < fading_seconds;
    crowd_.update(seconds, is_watched ? progress(tension().danger, 0.45F, 0.55F) : 0);
}

void SpinView::draw_scenery(Canvas& canvas) const {
    const int scenery = scenery_of(play_->any_level());
    paint_garland(canvas, play_dial, scenery);
    paint_frame(canvas, play_dial, scenery);
}

void SpinView::draw_card_frames(Canvas& canvas) const {
    if (places_.has_cards()) paint_card_frames(canvas, places_);
}

void SpinView::draw_cards(Canvas& canvas, float /*between_ticks*/) const {
    if (!places_.has_cards())
        return paint_gauges(canvas, places_.gauges, gauges_of(play_->level(), state()));
    canvas.moved(places_.left_card, [&] { paint_standing(canvas, play_->level(), state()); });
    canvas.moved(places_.right_card, [&] { paint_queue(canvas, state().sky); });
}

void SpinView::draw(Canvas& canvas, float between_ticks) const {
    const float share = have_ticks_stopped(since_tick_) ? 1 : between_ticks;
    crowd_.draw(canvas, play_dial);
    paint_heavens(canvas, play_dial, play_->level(),
                  between(earlier_sky_, state().sky.angle(), share),
                  between(earlier_disc_, later_disc_, share));
    draw_hub(canvas);
    visuals_.draw(canvas);
}

// All that matters is also shown here, where the player is looking: health, and the next cue.
void SpinView::draw_hub(Canvas& canvas) const {
    const Vec2 centre = play_dial.centre;
    const float radius = play_dial.hub_radius();
    const float health = health_of(state());
    const StrokePoint ring{{}, 7, health < 0.5F ? theme::coral : theme::leaf};
    canvas.disc(centre, radius + hub_rim, theme::background);
    paint_arc(canvas, {centre, radius + 5, -turn_radians / 4, health * turn_radians}, ring, ring);
    canvas.sprite(face_for(state()), centre, 2 * radius);

    const Sky& sky = state().sky;
    if (sky.queue().empty() || state().is_dead()) return;
    const int shown_for = warning_ticks - sky.queue().front().wait_ticks + sky.ticks_since_cue();
    const float size = overshoot(progress(real(shown_for), 0, 10));
    canvas.sprite(sprite_of(sky.queue().front().cue), centre, 2 * radius, {.scale = {size, size}});
}

Tension SpinView::tension() const {
    if (!state().has_begun) return {};
    return {.action = 0.25F + real(std::abs(state().sky.course()) - least_speed) / 70,
            .danger = 1.3F * (1 - health_of(state()))};
}

bool SpinView::is_acting() const {
    return state().is_dead() && since_tick_ < fading_seconds;
}

Readout SpinView::readout(Device device) const {
    const int left = play_->level().target - state().points();
    std::string headline = state().has_won ? "Won! Let go to finish" : with_commas(left) + " to go";
    if (state().is_dead() && state().has_won) headline = counted(state().points(), "point");
    if (!state().has_begun) headline = "Turn to begin";
    Readout readout{headline, fmt::format("Target {}", with_commas(play_->level().target))};
    readout.result = fmt::format("target {}", with_commas(play_->level().target));
    readout.prompts = {{Control::left, "Anticlockwise", true, "ui/anticlockwise"},
                       {Control::right, "Clockwise", true, "ui/restart"}};
    // The first of a pad's buttons is the rightmost.
    if (device == Device::touch) std::ranges::reverse(readout.prompts);
    if (device == Device::mouse)
        readout.prompts = {{Control::primary, "Drag round", true, "ui/restart"}};
    return readout;
}

std::vector<std::string_view> SpinView::lessons() const {
    if (state().has_won) return {"finish"};
    return pieces();
}

std::vector<std::string_view> SpinView::pieces() const {
    return {"align", "health", "cues"};
}

// From the middle outwards: the next cue, the ring of health, and the garden under its sky.
std::string_view SpinView::lesson_at(Vec2 place) const {
    const float distance = (place - play_dial.centre).length();
    if (distance < play_dial.hub_radius()) return "cues";
    if (distance < play_dial.hub_radius() + hub_rim) return "health";
    return distance < play_dial.radius ? "align" : "";
}

std::vector<Control> SpinView::buttons_down() const {
    if (state().push == 0) return {};
    return {state().push < 0 ? Control::left : Control::right};
}

}  // namespace perennial::spin
