// A position in Glean, and the beat that changes it. Both variants and the solver play by these.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cstdint>
#include <string_view>

#include "content/glean/guard_paths.hpp"
#include "content/glean/level.hpp"
#include "engine/rules/ruleset.hpp"

namespace perennial::glean {

inline constexpr int hole_beats = 36;
inline constexpr int stuck_beats = 12;
inline constexpr int ticks_per_beat = 10;
inline constexpr Cell nowhere{-1, -1};

// The first four are in the order of Direction.
enum class Action : std::uint8_t { up, right, down, left, wait, dig_left, dig_right };

inline constexpr std::string_view action_letters = "URDL.lr";

constexpr Action action_of(char letter) {
    return static_cast<Action>(std::ranges::find(action_letters, letter) - action_letters.begin());
}
constexpr Action action_of(Direction way) {
    return static_cast<Action>(way);
}
constexpr bool is_dig(Action action) {
    return action > Action::wait;
}
// The brick that a dig removes.
constexpr Cell dug_by(Action dig, Cell hero) {
    return hero + Cell{dig == Action::dig_left ? -1 : 1, 1};
}

struct Guard {
    Cell at = nowhere;    // Also while it waits to return to its start.
    Cell gold = nowhere;  // What it has left, until the hero takes that.
    int free_at = 0;      // The beat from which it may climb out of its hole.
    bool carries = false;
};

enum class Fate : std::uint8_t { playing, escaped, caught, buried };

struct State {
    Cell hero;
    int beat = 0;
    Fate fate = Fate::playing;
    std::uint64_t gold = 0;  // A bit for each piece of the level's that is still there.
    int gold_left = 0;       // With what is carried or has been dropped.
    int digs = 0;
    std::array<Guard, most_guards> guards{};
    std::bitset<field_cells> holes{};
    // The index, plus one, of the cell that was dug on each recent beat; see `dig_slot`.
    std::array<std::int16_t, hole_beats + 1> dug{};
    // Only in `run`: the clock, and what the hero will do on the next beat.
    int ticks = 0;
    Action order = Action::wait;

    [[nodiscard]] bool is_hole(Cell cell) const {
        return is_in_field(cell) && holes[index_of(cell)];
    }
    [[nodiscard]] bool has_guard_at(Cell cell) const {
        // With no branches, which would often be mispredicted.
        const auto bits = [](Cell each) { return std::bit_cast<std::uint64_t>(each); };
        unsigned found = 0;
        for (const Guard& guard : guards) found |= unsigned{bits(guard.at) == bits(cell)};
        return found != 0;
    }
    [[nodiscard]] bool has_piece(int piece) const { return ((gold >> piece) & 1U) != 0; }
};

struct Event {
    enum class Type : std::uint8_t {
        dug,
        took_gold,
        revealed,
        trapped,
        dropped_gold,
        closed,
        guard_buried,
        guard_returned
    };

    Type type;
    Cell at;
};

State start_of(const Level& level);

inline Terrain terrain_of(const Level& level, const State& state) {
    return {&level.field, state.gold_left == 0};
}
// As the terrain, but a hole is air.
Tile tile_at(const Level& level, const State& state, Cell cell);
bool is_held(const Level& level, const State& state, Cell cell);
bool has_gold_at(const Level& level, const State& state, Cell cell);
// How many more beats end before this hole has closed.
int beats_until_closed(const State& state, Cell hole);

// For a hero who is held.
bool can_step(const Level& level, const State& state, Direction way);
bool is_legal(const Level& level, const State& state, Action action);
// The action must be legal.
void play_beat(const Level& level, State& state, Action action, GuardPaths& paths,
               Events<Event> events);

}  // namespace perennial::glean
