// The second edition's floors, in rooms and on maps, and its bot.
#include <set>

#include "content/delve/arena/boss.hpp"
#include "content/delve/bot/map_bot.hpp"
#include "content/delve/bot/room_bot.hpp"
#include "content/delve/expedition/variant_spec.hpp"
#include "content/delve/rooms/room_contents.hpp"
#include "content/delve/v2/journey_generator.hpp"
#include "tests/content/delve/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::delve {
namespace {

Journey journey_of(maps::Family family, int difficulty, std::uint32_t seed) {
    return v2::make_journey(
        family, code_of(difficulty, seed, spec_of(family).variant, 2).generator_input());
}

std::set<Species> species_in(const EnemyCounts& counts) {
    std::set<Species> present;
    for (const Species species : all_species) {
        if (counts[species] > 0) present.insert(species);
    }
    return present;
}

TEST_CASE("Each of Delve's floors buys from five species, each met alone, and holds about 700 gold",
          "[delve][sweep]") {
    for (std::uint32_t seed = 1; seed <= seed_count(60); ++seed) {
        CAPTURE(seed);
        const Level level = floors_of(1 + static_cast<int>(seed % max_difficulty), seed);
        std::set<Species> met;
        for (DungeonPreview floor : preview(level)) {
            std::erase_if(floor.rooms, [](const Room& room) { return !room.is_explored(); });
            std::ranges::sort(floor.rooms, {}, &Room::order);
            std::set<Species> on_floor;
            int gold = 0;
            for (const Room& room : floor.rooms) {
                const std::set<Species> here = species_in(room.enemy_counts);
                REQUIRE((here.size() <= 1 || std::ranges::includes(met, here)));
                REQUIRE(cost_of(room.enemy_counts) <= room.budget);
                REQUIRE(room.enemy_counts[Species::hound] % 2 == 0);
                met.insert(here.begin(), here.end());
                on_floor.insert(here.begin(), here.end());
                for (const Item& item : treasure_of(level, room)) gold += item.worth;
            }
            REQUIRE(on_floor.size() <= 5);
            REQUIRE((gold >= 600 && gold <= 820));
        }
    }
}

TEST_CASE("Delve's stairs open when a boss dies, and the build goes down them", "[delve]") {
    const Level level = floors_of(3, 1);
    State state = first_state(level);
    state.arena.hero.build.charms = {{Charm::top}};
    for (const DungeonPreview& floor : preview(level)) {
        for (const Direction side : floor.route) hurry_through(state, side);
        state.crossing = 0;
        state.arena.hero.health = 1;
        REQUIRE(boss_in(state.arena)->species == floor_bosses[state.arena.floor - 1]);
        CHECK_FALSE(state.has_won());
        state.arena.enemies.back().health = 0;
        state.arena.hero.at = centre_of(room_middle);
        for (int tick = 0; tick < 120; ++tick) advance(state, {});
        if (!state.has_won()) CHECK(state.arena.hero.health == 3);
    }
    CHECK(state.has_won());
    CHECK(state.arena.floor == 3);
    CHECK(state.arena.hero.build.has(Effect::spin));
    CHECK(state.has_left_a_chest());
}

TEST_CASE("On every floor of a journey all can be walked to, and the wares come before the boss",
          "[delve][sweep]") {
    for (const maps::Family family : map_families) {
        for (std::uint32_t seed = 1; seed <= seed_count(10); ++seed) {
            CAPTURE(spec_of(family).variant, seed);
            for (const Expedition& part :
                 journey_of(family, 1 + static_cast<int>(seed % 10), seed).parts) {
                const Arena& arena = part.world->arena;
                const Cell start = cell_of(arena.hero.at);
                TileMap ways = arena.map;
                const Grid<int> steps = steps_from(ways, start, [](Tile ground) {
                    return is_walkable(ground) || ground == Tile::gate;
                });
                for (const Enemy& enemy : arena.enemies) {
                    REQUIRE(steps[cell_of(enemy.at)] != unreached);
                    REQUIRE_FALSE(is_within(enemy.at, arena.hero.at, 7 * tile));
                }
                for (const Item& item : arena.items) REQUIRE(steps[cell_of(item.at)] != unreached);
                if (!part.world->is_camp) continue;
                part.world->map.rooms.front().for_each([&](Cell cell) { ways[cell] = Tile::wall; });
                const Grid<int> outside = steps_from(ways, start, is_walkable);
                REQUIRE(std::ranges::count_if(arena.items, [&](const Item& ware) {
                            return outside[cell_of(ware.at)] != unreached;
                        }) == 9);
            }
        }
    }
}

TEST_CASE("In a journey one sleeper wakes its horde, and a goal starts a pursuit", "[delve]") {
    const Journey level = journey_of(maps::Family::bsp, 8, 1);
    ExpeditionState state = first_state(level.parts.front());
    ExpeditionState at_goal = state;
    const int horde = state.arena.enemies.front().horde;
    wake(state.arena, state.arena.enemies.front(), {});
    REQUIRE(std::ranges::count(state.arena.enemies, horde, &Enemy::horde) > 1);
    for (const Enemy& enemy : state.arena.enemies)
        CHECK(enemy.is_fighting() == (enemy.horde == horde));

    at_goal.arena.enemies.clear();
    at_goal.arena.hero.at =
        centre_of(level.parts.front().world->map.cells_marked(maps::MarkType::brazier).front());
    for (int tick = 0; tick < 900 && at_goal.arena.stats.hits == 0; ++tick)
        advance(level.parts, at_goal, {});
    CHECK(at_goal.arena.stats.hits > 0);
}

TEST_CASE("Delve's bot sees an enemy a quarter of a second late, and only in sight", "[delve]") {
    Arena arena = arena_of({"@.........."}, 1);
    Senses senses;
    const auto seen = [&] {
        arena.clock += ticks_between_decisions;
        return senses.look(arena, [](Point place) { return place.x < 8 * tile; }).enemies.size();
    };
    for (int look = 0; look < 4; ++look) seen();
    spawn(arena, Species::slime, centre_of({4, 0}));
    spawn(arena, Species::slime, centre_of({9, 0}));
    for (int ticks = 0; ticks < 15; ticks += ticks_between_decisions) CHECK(seen() == 0);
    CHECK(seen() == 1);
}

// `./run balance` gives the figures themselves.
TEST_CASE("On Delve's floors the bot wins less as difficulty rises, and with no upgrades",
          "[delve]") {
    const auto wins = [](int difficulty, const Habits& habits) {
        int count = 0;
        for (std::uint32_t seed = 1; seed <= 30; ++seed) {
            State state = first_state(floors_of(difficulty, seed));
            play_rooms(state, {}, [&] { return habits; });
            REQUIRE(state.is_over());
            count += state.has_won() ? 1 : 0;
        }
        return count;
    };
    const int middling = wins(5, {});
    CHECK(wins(1, {}) > middling);
    CHECK(wins(10, {}) < middling);
    CHECK(2 * wins(5, {.takes_upgrades = false}) <= middling);
}

}  // namespace
}  // namespace perennial::delve
