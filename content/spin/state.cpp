#include "content/spin/state.hpp"

#include <algorithm>

namespace perennial::spin {
namespace {

// The disc gains or loses this part of the difference in a tick, so a light tap moves it little.
constexpr int disc_inertia = 5;

// Negative when it heals. The limit is 12 points a second at difficulty 1, where dying therefore
// takes over 8 s, and 10 more for each 250 of head start. It ends with the win, so that letting go
// finishes the level quickly.
int damage_in_tick(const Level& level, const State& state) {
    const int damage = 2 * (state.error() - harmless_degrees * degree);
    if (!level.options.limits_damage || state.has_won) return damage;
    const int most_per_second = 12 + std::max(0, level.head_start - 300) / 25;
    return std::min(damage, most_per_second * degree);
}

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
    const int wanted = state.push * key_speed(level, state.points()) * degree_per_second;
    state.disc_velocity =
        wanted + (state.disc_velocity - wanted) * (disc_inertia - 1) / disc_inertia;
    state.disc = wrapped(state.disc + state.disc_velocity);
    state.has_dragged = false;

    const int error = state.error();
    state.damage = std::max<std::int64_t>(0, state.damage + damage_in_tick(level, state));
    // 30 points a second, less half a point for each degree of error, and at least 15.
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
