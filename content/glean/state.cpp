#include "content/glean/state.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace perennial::glean {
namespace {

constexpr int dig_slot(int beat) {
    return beat % (hole_beats + 1);
}

// One beat, in the order of the rules.
struct Beat {
    const Level* level;
    State* state;
    GuardPaths* paths;
    Events<Event> events;

    void take_gold() const {
        const int before = state->gold_left;
        if (level->field[state->hero] == Tile::gold) {
            const auto piece = std::ranges::find(level->gold, state->hero) - level->gold.begin();
            if (state->has_piece(static_cast<int>(piece))) --state->gold_left;
            state->gold &= ~(std::uint64_t{1} << piece);
        }
        for (Guard& guard : state->guards) {
            if (guard.gold != state->hero) continue;
            guard.gold = nowhere;
            --state->gold_left;
        }
        if (state->gold_left == before) return;
        events.emit({Event::Type::took_gold, state->hero});
        if (state->gold_left == 0) events.emit({Event::Type::revealed, state->hero});
    }

    void move_hero(Action action) const {
        if (is_dig(action)) {
            const Cell brick = dug_by(action, state->hero);
            state->holes.set(index_of(brick));
            state->dug[dig_slot(state->beat)] = static_cast<std::int16_t>(index_of(brick) + 1);
            ++state->digs;
            return events.emit({Event::Type::dug, brick});
        }
        if (!is_held(*level, *state, state->hero)) action = Action::down;
        if (action == Action::wait) return;
        state->hero = state->hero + static_cast<Direction>(action);
        if (state->has_guard_at(state->hero)) {
            state->fate = Fate::caught;
            return;
        }
        take_gold();
        if (state->gold_left == 0 && state->hero.y == 0) state->fate = Fate::escaped;
    }

    [[nodiscard]] Cell way_out_of_hole(const Guard& guard) const {
        if (state->beat < guard.free_at) return guard.at;
        for (const Cell rim : {guard.at + Cell{-1, -1}, guard.at + Cell{1, -1}}) {
            if (!is_solid(tile_at(*level, *state, rim)) && !state->has_guard_at(rim)) return rim;
        }
        return guard.at;
    }

    [[nodiscard]] Cell next_cell(const Guard& guard) const {
        if (state->is_hole(guard.at)) return way_out_of_hole(guard);
        if (!is_held(*level, *state, guard.at)) return guard.at + Direction::down;
        const std::optional<Direction> way =
            paths->way(guard.at, state->hero, state->gold_left == 0);
        return way && !state->has_guard_at(guard.at + *way) ? guard.at + *way : guard.at;
    }

    void move_guard(Guard& guard) const {
        const Cell to = next_cell(guard);
        if (std::exchange(guard.at, to) == to) return;
        if (to == state->hero) state->fate = Fate::caught;
        if (!state->is_hole(to)) return;
        guard.free_at = state->beat + stuck_beats;
        events.emit({Event::Type::trapped, to});
        if (!std::exchange(guard.carries, false)) return;
        guard.gold = to + Direction::up;
        events.emit({Event::Type::dropped_gold, guard.gold});
    }

    void close_hole() const {
        // The slot after this beat's was last written `hole_beats` beats ago.
        const int index = std::exchange(state->dug[dig_slot(state->beat + 1)], std::int16_t{0}) - 1;
        if (index < 0) return;
        const Cell hole = cell_at(index);
        state->holes.reset(index);
        events.emit({Event::Type::closed, hole});
        if (state->hero == hole) state->fate = Fate::buried;
        for (Guard& guard : state->guards) {
            if (guard.at != hole) continue;
            guard.at = nowhere;
            events.emit({Event::Type::guard_buried, hole});
        }
    }

    void return_guards() const {
        for (int index = 0; index < std::ssize(level->guards); ++index) {
            const Cell start = level->guards[index];
            Guard& guard = state->guards[index];
            if (guard.at != nowhere || start == state->hero || state->has_guard_at(start)) continue;
            guard.at = start;
            events.emit({Event::Type::guard_returned, start});
        }
    }
};

}  // namespace

State start_of(const Level& level) {
    State state{.hero = level.hero,
                .gold = (std::uint64_t{1} << level.gold.size()) - 1,
                .gold_left = static_cast<int>(level.gold.size())};
    for (int index = 0; index < std::ssize(level.guards); ++index) {
        const bool carries = level.field[level.guards[index]] == Tile::carrier;
        state.guards[index] = {.at = level.guards[index], .carries = carries};
        state.gold_left += carries ? 1 : 0;
    }
    return state;
}

Tile tile_at(const Level& level, const State& state, Cell cell) {
    const Tile tile = terrain_of(level, state).at(cell);
    return tile == Tile::brick && state.is_hole(cell) ? Tile::air : tile;
}

bool is_held(const Level& level, const State& state, Cell cell) {
    const Tile here = tile_at(level, state, cell);
    const Tile below = tile_at(level, state, cell + Direction::down);
    return here == Tile::ladder || here == Tile::bar || below == Tile::ladder || is_solid(below) ||
           state.has_guard_at(cell + Direction::down);
}

bool has_gold_at(const Level& level, const State& state, Cell cell) {
    const auto piece = std::ranges::find(level.gold, cell);
    return (piece != level.gold.end() &&
            state.has_piece(static_cast<int>(piece - level.gold.begin()))) ||
           std::ranges::count(state.guards, cell, &Guard::gold) > 0;
}

int beats_until_closed(const State& state, Cell hole) {
    const auto slot =
        static_cast<int>(std::ranges::find(state.dug, index_of(hole) + 1) - state.dug.begin());
    return hole_beats - dig_slot(state.beat + hole_beats + 1 - slot);
}

bool can_step(const Level& level, const State& state, Direction way) {
    if (way == Direction::up && tile_at(level, state, state.hero) != Tile::ladder) return false;
    return !is_solid(tile_at(level, state, state.hero + way));
}

bool is_legal(const Level& level, const State& state, Action action) {
    if (state.fate != Fate::playing) return false;
    if (action == Action::wait) return true;
    if (!is_held(level, state, state.hero)) return false;
    if (is_dig(action)) {
        const Cell brick = dug_by(action, state.hero);
        const Cell above = brick + Direction::up;
        return tile_at(level, state, brick) == Tile::brick &&
               tile_at(level, state, above) == Tile::air && !state.has_guard_at(above) &&
               !has_gold_at(level, state, above);
    }
    return can_step(level, state, static_cast<Direction>(action));
}

void play_beat(const Level& level, State& state, Action action, GuardPaths& paths,
               Events<Event> events) {
    const Beat beat{&level, &state, &paths, events};
    ++state.beat;
    beat.move_hero(action);
    if (state.beat % 2 == 0) {
        for (Guard& guard : state.guards) {
            if (state.fate == Fate::playing && guard.at != nowhere) beat.move_guard(guard);
        }
    }
    if (state.fate != Fate::playing) return;
    beat.close_hole();
    beat.return_guards();
}

}  // namespace perennial::glean
