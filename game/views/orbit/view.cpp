#include "game/views/orbit/view.hpp"

#include <bit>
#include <utility>

#include <fmt/core.h>

#include "content/orbit/practice.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/orbit/guides.hpp"
#include "game/views/orbit/lessons.hpp"
#include "game/views/orbit/picture.hpp"
#include "game/views/orbit/sky.hpp"
#include "game/views/scenery.hpp"

namespace perennial::orbit {
namespace {

constexpr float arrival_seconds = 0.3F;
constexpr float loss_seconds = 0.4F;
constexpr float swallow_seconds = 0.7F;
constexpr float swallow_degrees = 420;

}  // namespace

OrbitView::OrbitView(AnyPlaythrough& play, const Level& level, const State& state, Audio& audio)
    : play_(&play),
      level_(&level),
      state_(&state),
      previous_(state),
      framing_(level, state),
      effects_(level, audio, camera(), framing_.projection(false).scale),
      bounds_(trace_bounds(level)) {}

void OrbitView::draw_picture(Canvas& canvas, const Level& level, Rect box, int /*scenery*/) {
    paint_picture(canvas, level, box);
}

void OrbitView::lay_out(const ViewRoom& room) {
    is_turned_ = room.area.height > room.area.width;
    const Rect window = framing_.projection(is_turned_).box;
    camera().fit(window, fitted_in(room.area, window.size()));
}

void OrbitView::before_tick(const HeldControls& held) {
    const bool primary = held.is_down(Control::primary);
    const bool secondary = held.is_down(Control::secondary);
    primary_is_armed_ = primary_is_armed_ || !primary;
    if (state_->is_waiting && primary && std::exchange(primary_is_armed_, false))
        act(Action::start);
    if (primary_is_armed_ && primary != state_->holding) {
        act(primary ? Action::hold : Action::let_go);
    }
    if (secondary && !secondary_was_down_) act(Action::use);
    secondary_was_down_ = secondary;
}

void OrbitView::follow(Cause cause, const State& origin, std::span<const Event> events) {
    const State& state = *state_;
    if (cause == Cause::restart) {
        previous_ = state;
        framing_.cut_to(state);
        trail_.clear();
        effects_.clear();
        primary_is_armed_ = false;
        since_start_ = since_ended_ = 0;
        return;
    }
    for (const Event& event : events) effects_.cue(event, state);
    if (cause != Cause::tick) return;
    const bool has_warped =
        std::ranges::find(events, Event::Kind::warped, &Event::kind) != events.end();
    previous_ = has_warped ? state : origin;
    trail_.extend(state, has_warped);
}

void OrbitView::update(float seconds) {
    since_start_ += seconds;
    framing_.update(*state_, seconds);
    effects_.update(seconds);
    if (state_->is_flying()) return;
    for (int due = ticks_in(since_ended_, seconds); due > 0; --due) trail_.shrink();
    since_ended_ += seconds;
}

void OrbitView::draw_scenery(Canvas& canvas) const {
    paint_far_sky(canvas, framing_.projection(is_turned_).box, level().start,
                  scenery_of(play_->any_level()));
}

Scene OrbitView::scene_at(float between_ticks) const {
    Scene scene{&level(), *state_, 1, since_start_};
    State& state = scene.state;
    if (!state.is_flying()) return scene;
    scene.between_ticks = between_ticks;
    state.place = previous_.place + (state.place - previous_.place) * between_ticks;
    state.velocity = previous_.velocity + (state.velocity - previous_.velocity) * between_ticks;
    return scene;
}

std::optional<Vec2> OrbitView::whereabouts(float between_ticks) const {
    const Vector place = scene_at(between_ticks).state.place;
    return Vec2{place.x, place.y};
}

std::optional<Vec2> OrbitView::on_board(Vec2 place, float /*between_ticks*/) const {
    const CameraProjection projection = framing_.projection(is_turned_);
    const Vec2 at = projection.at({place.x, place.y});
    return projection.box.contains(at) ? std::optional(at) : std::nullopt;
}

void OrbitView::draw(Canvas& canvas, float between_ticks) const {
    const Scene scene = scene_at(between_ticks);
    const CameraProjection projection = framing_.projection(is_turned_);
    canvas.within(projection.box, [&] {
        paint_near_stars(canvas, projection, since_start_);
        paint_bounds(canvas, bounds_, scene.state.place, projection);
        paint_level(canvas, scene, projection);
        paint_aim(canvas, scene, projection);
        trail_.draw(canvas, projection, scene.state.place);
        draw_ship(canvas, scene, projection);
        effects_.draw(canvas, projection);
        if (scene.state.is_flying())
            paint_beacons(canvas, level(), framing_.last_body(), projection);
    });
}

void OrbitView::draw_cards(Canvas& canvas, float /*between_ticks*/) const {
    paint_sky_frame(canvas, camera().box());
}

// The rules stop when the level is over, so the view plays out the ship's last moments.
void OrbitView::draw_ship(Canvas& canvas, Scene scene, const CameraProjection& projection) const {
    State& state = scene.state;
    if (state.fate == FlightStatus::sawn) return;
    float size = overshoot(progress(since_start_, 0, arrival_seconds));
    if (state.fate == FlightStatus::adrift) {
        state.place = state.place + state.velocity * since_ended_;
        size = 1 - ease_in(progress(since_ended_, 0, loss_seconds));
    } else if (state.fate == FlightStatus::arrived) {
        const Vector hole = level().bodies[level().hole].at.place();
        const Vector offset = state.place - hole;
        const float way = offset.cross(state.velocity) < 0 ? -1 : 1;
        size = 1 - progress(since_ended_, 0, swallow_seconds);
        const Vector outward = towards(degrees_of(offset) + way * swallow_degrees * (1 - size));
        state.place = hole + outward * (offset.length() * size);
        state.velocity = outward.turned() * way;
    }
    paint_ship(canvas, scene, projection, size,
               is_ghost_ ? Color::hex(0xBDE9FF).faded(0.72F) : Color{});
}

bool OrbitView::is_acting() const {
    const FlightStatus fate = state_->fate;
    return fate != FlightStatus::flying &&
           since_ended_ < (fate == FlightStatus::arrived ? swallow_seconds : loss_seconds);
}

Tension OrbitView::tension() const {
    constexpr float action_in_flight = 0.3F;
    constexpr float foresight_seconds = 0.75F;
    const State& state = *state_;
    const float covered = real(framing_.last_body()) / real(level().body_count());
    if (state.captor != no_body) return {.action = covered};
    const bool is_straying =
        !level().is_in_bounds(state.place + state.velocity * foresight_seconds);
    return {.action = covered + action_in_flight, .danger = is_straying ? 1.F : 0.F};
}

Readout OrbitView::readout(Device /*device*/) const {
    const State& state = *state_;
    const auto is_stop = [](const Body& body) { return !body.repels(); };
    const auto ahead = std::span(level().bodies).subspan(framing_.last_body() + 1);
    const auto hops = std::max<std::ptrdiff_t>(std::ranges::count_if(ahead, is_stop), 1);
    Readout readout{
        fmt::format("{} hop{} to go", hops, hops == 1 ? "" : "s"),
        fmt::format("Stardust {} of {} · {} s, par {}", std::popcount(state.taken_dust),
                    level().dust.size(), state.tick / ticks_per_second,
                    level().par / ticks_per_second),
        {{Control::primary, state.is_waiting ? "Start" : "Hold to fly", true, "orbit/ship"}},
        fmt::format("par {} s · stardust {} of {}", level().par / ticks_per_second,
                    std::popcount(state.taken_dust), level().dust.size())};
    if (state.is_waiting) readout.headline = "Press to start";
    if (framing_.last_body() == level().hole) readout.headline = "Black hole!";
    if (!level().shields.empty() || !level().rockets.empty()) {
        constexpr std::array<std::string_view, 3> labels{"Power-up", "Shield", "Rocket"};
        readout.prompts.push_back(
            {Control::secondary, labels[static_cast<int>(state.carried)],
             state.carried != Power::none,
             state.carried == Power::none ? "ui/spark" : sprite_of(state.carried)});
    }
    return readout;
}

std::vector<std::string_view> OrbitView::lessons() const {
    return lessons_for(level());
}

std::vector<std::string_view> OrbitView::pieces() const {
    std::vector<std::string_view> ids = lessons_for(level());
    if (!level().dust.empty()) ids.emplace_back("dust");
    return ids;
}

std::string_view OrbitView::lesson_at(Vec2 place) const {
    const CameraProjection projection = framing_.projection(is_turned_);
    if (!projection.box.contains(place)) return {};
    return lesson_on(level(), *state_, projection.place_under(place));
}

// A tap is shown for long enough to be seen.
std::vector<Control> OrbitView::buttons_down() const {
    constexpr int tap_ticks = 12;
    const bool has_just_started = play_->any_level().code().descriptor().clock_waits_for_input &&
                                  !state_->is_waiting && state_->tick < tap_ticks;
    const int full_ticks = state_->active == Power::shield ? shield_ticks : rocket_ticks;
    std::vector<Control> buttons;
    if (state_->holding || has_just_started) buttons.push_back(Control::primary);
    if (state_->active != Power::none && full_ticks - state_->active_ticks < tap_ticks)
        buttons.push_back(Control::secondary);
    return buttons;
}

std::optional<int> OrbitView::practice_tick() const {
    if (play_->status().outcome != Outcome::lost) return std::nullopt;
    const Replay replay = play_->replay();
    return last_safe_tick(level(), typed_plan<Rules>({replay.actions, replay.final_tick}));
}

}  // namespace perennial::orbit
