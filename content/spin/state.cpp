#include "content/spin/state.hpp"

#include <algorithm>

namespace perennial::spin {
namespace {

// Well above the sky's greatest speed, so that a held key always catches up.
constexpr int pushed_velocity = 135 * degree_a_second;
// The disc gains or loses this part of the difference in a tick, so a light tap moves it little.
constexpr int disc_inertia = 5;

}  // namespace

bool apply_action(State& state, Action action, Events<Event> events) {
    const bool is_idle = action.drag != 0 ? state.has_dragged : action.push == state.push;
    if (state.is_dead() || (is_idle && state.has_begun)) return false;
    if (!state.has_begun) events.emit({Event::Type::began});
    state.has_begun = true;
    if (action.drag == 0) {
        state.push = action.push;
    } else {
        state.disc = wrapped(state.disc + action.drag * drag_unit);
        state.has_dragged = true;
    }
    return true;
}

void advance(const Level& level, State& state, Events<Event> events) {
    if (!state.has_begun || state.is_dead()) return;
    if (const std::optional<Queued> fired = state.sky.tick(level, state.points()))
        events.emit({Event::Type::cued, fired->cue});
    const int wanted = state.push * pushed_velocity;
    state.disc_velocity =
        wanted + (state.disc_velocity - wanted) * (disc_inertia - 1) / disc_inertia;
    state.disc = wrapped(state.disc + state.disc_velocity);
    state.has_dragged = false;

    const int error = state.error();
    state.damage =
        std::max<std::int64_t>(0, state.damage + 2 * (error - harmless_degrees * degree));
    state.score += std::max(15 * degree, 30 * degree - error / 2);
    if (state.is_dead()) events.emit({Event::Type::died});
    if (state.has_won) return;

    state.worst_damage = std::max(state.worst_damage, state.damage);
    state.summed_error += error;
    ++state.ticks;
    state.has_won = state.points() >= level.target && !state.is_dead();
    if (state.has_won) events.emit({Event::Type::won});
}

}  // namespace perennial::spin
