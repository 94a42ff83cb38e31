#include "game/views/hop/jump_animation.hpp"

#include <algorithm>
#include <cmath>

#include "engine/graphics/canvas.hpp"
#include "engine/ui/easing.hpp"

namespace perennial::hop {
namespace {

constexpr float flight_seconds = 0.17F;
constexpr float seconds_per_cell_cleared = 0.075F;
constexpr float hit_seconds = 0.24F;
constexpr float sink_seconds = 0.5F;
constexpr float slide_seconds = 0.085F;
constexpr float warp_seconds = 0.42F;
constexpr float cherry_seconds = 0.34F;
constexpr float turn_seconds = 0.3F;
constexpr float settle_seconds = 0.15F;
constexpr float jump_height = 0.72F;

void pose_jumper(Actor& jumper, const TimedEvent& timed, float moment,
                 const HexProjection& projection) {
    const float t = progress(moment, timed.start, timed.length);
    const Vec2 from = projection.at(timed.event.from);
    const Vec2 to = projection.at(timed.event.cell);
    jumper.cell = timed.event.cell;
    if (timed.event.type == Event::Type::warped) {
        const float size = t < 0.5F ? 1 - ease_in(2 * t) : overshoot(2 * t - 1);
        jumper.ground = t < 0.5F ? from : to;
        jumper.scale = {size, size};
        return;
    }
    jumper.ground = lerp(from, to, t);
    if (timed.event.type == Event::Type::jumped) {
        const float landed = progress(moment, timed.start + timed.length, settle_seconds);
        jumper.lift = jump_height * arch(t);
        jumper.scale = squashed(0.2F * arch(landed) - 0.14F * arch(t));
    }
}

void pose_victim(Actor& victim, Event::Type type, float t) {
    if (type == Event::Type::eaten) {
        const float size = (1 + 1.2F * t) * (1 - ease_in(t));
        victim.scale = {size, size};
        victim.eyes_shut = true;
        if (t >= 1) victim.cell = nowhere;
        return;
    }
    if (type == Event::Type::thawed) victim.creature.frozen = false;
    if (type == Event::Type::halved) victim.creature.kind = Kind::blue;
    victim.scale = squashed(0.25F * arch(t) * (1 - t));
}

void fade_prop(std::vector<Prop>& props, Cell cell, float t) {
    std::ranges::find(props, cell, &Prop::cell)->gone = t;
}

}  // namespace

JumpAnimation::JumpAnimation(const Board& board, const State& origin, std::span<const Event> events)
    : board_(&board), origin_(origin) {
    using enum Event::Type;
    const Hex takeoff = board.places[events.front().from];
    const float span = real(distance(takeoff, board.places[events.front().cell]));
    const float flight = flight_seconds + seconds_per_cell_cleared * span;
    float now = 0;
    for (const Event& event : events) {
        TimedEvent timed{event, now, 0};
        switch (event.type) {
            case jumped: now += timed.length = flight; break;
            case slid: now += timed.length = slide_seconds; break;
            case warped: now += timed.length = warp_seconds; break;
            case thawed:
            case halved:
            case eaten:
                timed = {event, flight * real(distance(takeoff, board.places[event.cell])) / span,
                         hit_seconds};
                break;
            case sank: timed = {event, 0.04F, sink_seconds}; break;
            case took_cherry: timed.length = cherry_seconds; break;
            case carried: timed.length = turn_seconds; break;
        }
        timed_events_.push_back(timed);
        length_ = std::max(length_, timed.start + timed.length);
    }
    turn_start_ = now;
    length_ = std::max(length_, now + (board.platforms.empty() ? settle_seconds : turn_seconds));
}

Scene JumpAnimation::scene_at(float moment, const HexProjection& projection) const {
    using enum Event::Type;
    Scene scene(*board_, origin_, projection);
    const auto actor_on = [&](Cell cell) -> Actor& {
        return *std::ranges::find(scene.actors, cell, &Actor::cell);
    };
    // Found before anyone moves, since the jumper may end where a victim stood.
    std::vector<Actor*> cast;
    Actor* const jumper = &actor_on(timed_events_.front().event.from);
    for (const TimedEvent& timed : timed_events_) {
        const bool is_hit =
            timed.event.type == thawed || timed.event.type == halved || timed.event.type == eaten;
        cast.push_back(is_hit ? &actor_on(timed.event.cell) : jumper);
    }
    scene.turn = ease_both(progress(moment, turn_start_, turn_seconds));
    for (std::size_t index = 0; index < timed_events_.size(); ++index) {
        const auto& [event, start, length] = timed_events_[index];
        if (moment < start) continue;
        const float t = progress(moment, start, length);
        switch (event.type) {
            case jumped:
            case slid:
            case warped: pose_jumper(*jumper, timed_events_[index], moment, projection); break;
            case thawed:
            case halved:
            case eaten: pose_victim(*cast[index], event.type, t); break;
            case sank: fade_prop(scene.pads, event.cell, t); break;
            case took_cherry: fade_prop(scene.cherries, event.cell, t); break;
            case carried:
                (jumper->cell == event.from ? *jumper : actor_on(event.from)).ground =
                    lerp(projection.at(event.from), projection.at(event.cell), scene.turn);
                break;
        }
    }
    return scene;
}

}  // namespace perennial::hop
