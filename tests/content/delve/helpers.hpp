// Arenas drawn as text, and the levels of the presets.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "content/catalog.hpp"
#include "content/delve/arena/enemies.hpp"
#include "content/delve/arena/floor_bosses.hpp"
#include "content/delve/arena/hero.hpp"
#include "content/delve/bot/combat_bot.hpp"
#include "content/delve/editions.hpp"
#include "content/delve/rooms/rules.hpp"
#include "content/delve/v2/rooms_generator.hpp"
#include "engine/rules/code.hpp"

namespace perennial::delve {

inline constexpr std::array map_families{maps::Family::bsp, maps::Family::caverns,
                                         maps::Family::cellar, maps::Family::island};

// `@` is the hero, facing right; `s`, `m` and `g` are enemies; `X` is wall. The rest is as in a
// template. Beyond the rows all is wall.
// With a floor it is the second edition's, and has these too: `j` slime, `h` hound, `b` bomber,
// `k` knight, `c` mimic, `n` necromancer, `e` keg, and `B` the floor's boss.
inline Arena arena_of(const std::vector<std::string>& rows, int floor = 0) {
    Arena arena{TileMap(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()))};
    arena.hero.facing = Heading::right;
    arena.floor = floor;
    for (const Cell cell : arena.map.cells()) {
        switch (rows[cell.y][cell.x]) {
            case '@': arena.hero.at = centre_of(cell); break;
            case 's': spawn(arena, Species::skeleton, centre_of(cell)); break;
            case 'm': spawn(arena, Species::mask, centre_of(cell)); break;
            case 'g': spawn(arena, Species::gargoyle, centre_of(cell)); break;
            case 'j': spawn(arena, Species::slime, centre_of(cell)); break;
            case 'h': spawn(arena, Species::hound, centre_of(cell)); break;
            case 'b': spawn(arena, Species::bomber, centre_of(cell)); break;
            case 'k': spawn(arena, Species::knight, centre_of(cell)); break;
            case 'c': spawn(arena, Species::mimic, centre_of(cell)); break;
            case 'n': spawn(arena, Species::necromancer, centre_of(cell)); break;
            case 'e': spawn(arena, Species::keg, centre_of(cell)); break;
            case 'B': spawn_floor_boss(arena, centre_of(cell), usual_haste); break;
            case 'O': arena.map[cell] = Tile::pillar; break;
            case 'X': arena.map[cell] = Tile::wall; break;
            case '#': arena.map[cell] = Tile::block; break;
            case '~': arena.map[cell] = Tile::pit; break;
            case '_': arena.map[cell] = Tile::ice; break;
            case '^': arena.map[cell] = Tile::spikes; break;
            default: break;
        }
    }
    return arena;
}

// Holds the input for so many ticks, and returns what happened.
inline std::vector<Event> play_for(Arena& arena, int ticks, Input input = {}) {
    std::vector<Event> log;
    hold(arena.hero, input);
    for (int tick = 0; tick < ticks; ++tick) advance(arena, Events<Event>(log));
    return log;
}

// One decision of the bot's.
inline void play_for(Arena& arena, const Choice& choice) {
    play_for(arena, flick_ticks, choice.first);
    play_for(arena, ticks_between_decisions - flick_ticks, choice.then);
}

inline int count_of(const std::vector<Event>& log, Event::Type type) {
    return static_cast<int>(std::ranges::count(log, type, &Event::type));
}

// With no input. More than `limit` means that it never came.
inline int ticks_until(Arena& arena, Event::Type type, int limit = 600) {
    int ticks = 1;
    while (ticks <= limit && count_of(play_for(arena, 1), type) == 0) ++ticks;
    return ticks;
}

// Of the first edition, unless another is asked for.
inline Code code_of(int difficulty, std::uint32_t seed, std::string_view variant = "rooms",
                    int version = 1) {
    const Mode& mode = mode_named(catalog(), "delve");
    Code code = Code::latest(mode, variant_named(mode, variant), difficulty, seed);
    code.version = version;
    return code;
}

inline Level floors_of(int difficulty, std::uint32_t seed) {
    return v2::generate_rooms(code_of(difficulty, seed, "rooms", 2).generator_input(),
                              PreviewContext())
        .level;
}

inline Level adaptive_of(int difficulty, std::uint32_t seed) {
    return v2::generate_adaptive(code_of(difficulty, seed, "adaptive").generator_input(),
                                 PreviewContext())
        .level;
}

// The stated route through the first floor.
inline std::vector<Direction> route_of(const Level& level) {
    return preview(level).front().route;
}

// Goes through a door with no fighting, by putting the hero in the doorway.
inline void hurry_through(State& state, Direction side) {
    if (state.dungeon.here().has_key) state.dungeon.take_key();
    state.dungeon.unlock(side);
    state.arena.enemies.clear();
    state.arena.map[doorway(side)] = Tile::floor;
    state.arena.hero.at = centre_of(doorway(side));
    state.crossing = 0;
    hold(state.arena.hero, {heading_of(offset(side))});
    advance(state, {});
    hold(state.arena.hero, {});
}

inline Level level_of(int difficulty, std::uint32_t seed) {
    return v1::generate_rooms(code_of(difficulty, seed).generator_input(),
                              GeneratorContext<DungeonPreview>())
        .level;
}

}  // namespace perennial::delve
