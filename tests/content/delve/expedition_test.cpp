// The scrolling variants: their terrain, machines and goals, and their bot.
#include <fmt/core.h>

#include "content/delve/editions.hpp"
#include "content/delve/expedition/rules.hpp"
#include "content/delve/expedition/variant_spec.hpp"
#include "engine/rules/any_level.hpp"
#include "engine/rules/code_symbols.hpp"
#include "tests/content/delve/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/places.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::delve {
namespace {

using maps::Family;
using maps::MarkType;
using maps::Terrain;
using Type = Event::Type;

Code expedition_code(Family family, int difficulty, std::uint32_t seed) {
    return code_of(difficulty, seed, spec_of(family).variant);
}

// A level in play, in which the test may put the hero anywhere.
struct TestExpedition {
    explicit TestExpedition(Family family, int enemies = 0)
        : level(v1::make_expedition(family, input_of(family, enemies))),
          state(first_state(level)) {}

    static GeneratorInput input_of(Family family, int enemies) {
        Code code = expedition_code(family, 1, 1);
        code.tune("enemies", enemies);
        return code.generator_input();
    }

    std::vector<Event> play(int ticks, Input input = {}) {
        std::vector<Event> log;
        hold(state.arena.hero, input);
        for (int tick = 0; tick < ticks; ++tick) advance({&level, 1}, state, Events<Event>(log));
        return log;
    }

    std::vector<Event> visit(Cell cell, int ticks = 1, Input input = {}) {
        state.arena.hero.at = centre_of(cell);
        return play(ticks, input);
    }

    std::vector<Event> push(Cell door) {
        const Direction way = *std::ranges::find_if(directions, [&](Direction side) {
            return is_walkable(state.arena.map[door + opposite(side)]);
        });
        play(1);
        return visit(door + opposite(way), 6, {heading_of(offset(way))});
    }

    [[nodiscard]] std::vector<Cell> all(MarkType type) const {
        return level.world->map.cells_marked(type);
    }
    [[nodiscard]] Cell first(Terrain ground) const {
        const maps::Map& map = level.world->map;
        return map.box().where([&](Cell cell) { return map.ground[cell] == ground; }).at(0);
    }

    Expedition level;
    ExpeditionState state;
};

// In the open, with nothing but the hero and a dormant gargoyle so many tiles to his right.
TestExpedition by_a_sleeper(int tiles, Tile underfoot) {
    TestExpedition game(Family::island);
    Arena& arena = game.state.arena;
    arena.map = {arena.map.width(), arena.map.height(), Tile::floor};
    arena.map[{20, 20}] = underfoot;
    arena.hero.at = centre_of({20, 20});
    spawn(arena, Species::gargoyle, centre_of({20 + tiles, 20})).begin(Phase::dormant, 0);
    return game;
}

}  // namespace

TEST_CASE("mud slows the hero to 55 percent, and deep water stops him", "[delve]") {
    const auto walked = [](Tile ground) {
        Arena arena = arena_of({"@........."});
        for (int x = 0; x < 10; ++x) arena.map[{x, 0}] = ground;
        play_for(arena, 50, {Heading::right});
        return arena.hero.at.x - tile / 2;
    };
    CHECK(walked(Tile::floor) == 50 * 88);
    CHECK(walked(Tile::mire) == 50 * 48);
    TestExpedition game(Family::caverns);
    const std::array<std::pair<Terrain, Tile>, 5> meanings{{{Terrain::mud, Tile::mire},
                                                            {Terrain::deep_water, Tile::pit},
                                                            {Terrain::trap, Tile::spikes},
                                                            {Terrain::crystal, Tile::ice},
                                                            {Terrain::grass, Tile::cover}}};
    for (const auto& [ground, meaning] : meanings)
        CHECK(game.state.arena.map[game.first(ground)] == meaning);
    CHECK(count_of(game.visit(game.first(Terrain::trap), 160), Type::hurt) > 0);
}

TEST_CASE("a sleeper wakes to a hero in sight, later if he is in cover, and not through a wall",
          "[delve]") {
    const auto wakes = [](TestExpedition game) { return count_of(game.play(30), Type::woke) == 1; };
    CHECK(wakes(by_a_sleeper(5, Tile::floor)));
    CHECK_FALSE(wakes(by_a_sleeper(7, Tile::floor)));
    CHECK_FALSE(wakes(by_a_sleeper(3, Tile::cover)));
    CHECK(wakes(by_a_sleeper(2, Tile::cover)));
    TestExpedition walled = by_a_sleeper(4, Tile::floor);
    walled.state.arena.map[{22, 20}] = Tile::wall;
    CHECK_FALSE(wakes(walled));
    TestExpedition left = by_a_sleeper(5, Tile::floor);
    left.play(5);
    left.visit({5, 20});
    CHECK(left.state.arena.enemies.at(0).is_dormant());
}

TEST_CASE("sight shows a room and its walls, and nothing behind them", "[delve]") {
    Arena arena = arena_of({"XXXXXXXXX",  //
                            "X...X...X",  //
                            "X.@.....X",  //
                            "X...X...X",  //
                            "XXXX.XXXX"});
    FieldOfView sight;
    sight.look(arena.map, {2, 2});
    std::string seen;
    for (const Cell cell : arena.map.cells()) seen += sight.shows(cell) ? 'o' : '-';
    CHECK(seen.substr(0, 5) == "ooooo");
    CHECK(seen.substr(18, 9) == "ooooooooo");
    CHECK(seen.substr(36, 4) == "oooo");
    CHECK_FALSE(sight.shows({4, 4}));
    CHECK(sight.light_on({5, 1}) < sight.light_on({5, 2}) / 2);

    arena.map[{4, 2}] = Tile::gate;
    sight.look(arena.map, {2, 2});
    CHECK(sight.shows({4, 2}));
    for (const Cell cell : arena.map.cells()) CHECK_FALSE((cell.x > 4 && sight.shows(cell)));
}

TEST_CASE("the halls' stairs open only once every brazier is lit", "[delve]") {
    TestExpedition game(Family::bsp);
    const Cell stairs = game.all(MarkType::stairs).at(0);
    REQUIRE(game.all(MarkType::brazier).size() == 3);
    CHECK(game.state.fog[stairs] == Fog::thick);
    for (const Cell brazier : game.all(MarkType::brazier)) {
        game.play(1);
        CHECK(count_of(game.visit(stairs, 9), Type::rebuffed) == 1);
        game.state.arena.hero.facing = Heading::right;
        CHECK(count_of(game.visit(brazier - Cell{2, 0}, 30, {.fire = true}), Type::kindled) == 1);
    }
    CHECK_FALSE(game.state.has_won);
    game.visit(stairs);
    CHECK(game.state.has_won);
    CHECK(game.state.fog[stairs] == Fog::lifted);
}

TEST_CASE("a vault needs its key, a gate its lever, and a secret door a push", "[delve]") {
    TestExpedition game(Family::caverns);
    const TileMap& map = game.state.arena.map;
    const Cell lock = game.first(Terrain::locked_door);
    const Cell gate = game.first(Terrain::gate);
    CHECK(count_of(game.push(lock), Type::rattled) == 1);
    CHECK(map[lock] == Tile::gate);
    game.visit(game.all(MarkType::key).at(0));
    CHECK(count_of(game.push(gate), Type::gated) == 1);
    CHECK(map[gate] == Tile::gate);
    game.visit(game.all(MarkType::lever).at(0));
    CHECK(map[gate] == Tile::floor);
    CHECK(count_of(game.push(game.first(Terrain::secret_door)), Type::revealed) == 1);
    CHECK(game.state.keys() == 1);
    game.push(lock);
    CHECK(map[lock] == Tile::floor);
    CHECK(game.state.keys() == 0);
    game.visit(game.all(MarkType::stairs).at(0));
    CHECK_FALSE(game.state.has_won);
    CHECK(count_of(game.visit(game.all(MarkType::altar).at(0)), Type::summoned) == 2);
    game.visit(game.all(MarkType::relic).at(0));
    game.visit(game.all(MarkType::stairs).at(0));
    CHECK(game.state.has_won);
}

TEST_CASE("a cellar's room is barred until it is cleared, stairs and all", "[delve]") {
    TestExpedition game(Family::cellar, 40);
    CHECK(game.play(300).empty());
    const Cell stairs = game.all(MarkType::stairs).at(0);
    CHECK(count_of(game.visit(stairs + Direction::left), Type::barred) == 1);
    game.visit(stairs);
    REQUIRE_FALSE(game.state.bars.empty());
    const Cell door = game.state.bars.front();
    CHECK_FALSE(is_walkable(game.state.arena.map[door]));
    CHECK_FALSE(game.state.has_won);
    std::erase_if(game.state.arena.enemies, [](const Enemy& enemy) { return !enemy.is_dormant(); });
    CHECK(count_of(game.play(2), Type::unbarred) == 1);
    CHECK(is_walkable(game.state.arena.map[door]));
    CHECK(game.state.has_won);
    CHECK(left_for_star(game.level, game.state) == 8);
}

TEST_CASE("a gargoyle that is awake beyond a cellar's wall does not bar the room", "[delve]") {
    TestExpedition game(Family::cellar);
    const maps::Box room = game.level.world->map.rooms.front();
    spawn(game.state.arena, Species::gargoyle, centre_of(room.first + Cell{-2, 0}));
    CHECK(count_of(game.play(5), Type::barred) == 0);
}

TEST_CASE("the sword does not cut through a wall", "[delve]") {
    for (const Tile between : {Tile::floor, Tile::wall}) {
        TestExpedition game = by_a_sleeper(2, Tile::floor);
        Arena& arena = game.state.arena;
        Enemy& gargoyle = arena.enemies.front();
        const int health = gargoyle.health;
        arena.map[cell_of(arena.hero.at) + Direction::right] = between;
        arena.hero.at.x += hundredths(19);
        gargoyle.at.x -= hundredths(10);
        arena.hero.facing = Heading::right;
        game.play(10, {.sword = true});
        CHECK(health - arena.enemies.front().health == (between == Tile::floor ? 1 : 0));
    }
}

TEST_CASE("treasure takes three strokes to dig, wakes its guardians, and must reach the boat",
          "[delve]") {
    TestExpedition game(Family::island);
    const Cell beach = game.all(MarkType::start).at(0);
    for (const Cell cross : game.all(MarkType::treasure)) {
        game.visit(beach, 30);
        CHECK_FALSE(game.state.has_won);
        CHECK(count_of(game.visit(cross, 30), Type::dug) == 0);
        CHECK(count_of(game.play(40, {.sword = true}), Type::claimed) == 0);
        const std::vector<Event> log = game.play(10, {.sword = true});
        CHECK(count_of(log, Type::claimed) == 1);
        CHECK(count_of(log, Type::summoned) == 2);
    }
    game.visit(beach);
    CHECK(game.state.has_won);
    CHECK_FALSE(IslandRules::status(game.level, game.state).stars[1]);
}

TEST_CASE("on every expedition all can be walked to, and no enemy starts near the hero",
          "[delve][sweep]") {
    for (const Family family : map_families) {
        for (std::uint32_t seed = 1; seed <= seed_count(40); ++seed) {
            const Code code = expedition_code(family, 1 + static_cast<int>(seed % 10), seed);
            INFO(to_text(code));
            const Expedition level = v1::make_expedition(family, code.generator_input());
            const Arena& arena = level.world->arena;
            const Grid<int> steps = steps_from(arena.map, cell_of(arena.hero.at), [](Tile ground) {
                return is_walkable(ground) || ground == Tile::gate;
            });
            const auto is_reached = [&](const auto& thing) {
                return steps[cell_of(thing.at)] >= 0;
            };
            REQUIRE(std::ranges::all_of(arena.items, is_reached));
            REQUIRE(std::ranges::all_of(arena.enemies, is_reached));
            REQUIRE(std::ranges::all_of(level.world->map.marks, [&](const maps::Mark& mark) {
                return mark.type == MarkType::boat || steps[mark.at] >= 0;
            }));
            REQUIRE(std::ranges::none_of(arena.enemies, [&](const Enemy& enemy) {
                return is_within(enemy.at, arena.hero.at, 7 * tile);
            }));
        }
    }
}

TEST_CASE("the bot wins nearly every expedition at difficulty 1", "[delve][sweep]") {
    const std::uint32_t seeds = seed_count(10);
    for (const Family family : map_families) {
        std::uint32_t wins = 0;
        for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
            wins +=
                make_level(expedition_code(family, 1, seed))->solve({}).verdict == Verdict::solved
                    ? 1
                    : 0;
        }
        INFO(spec_of(family).variant);
        CHECK(100 * wins >= 90 * seeds);
    }
}

TEST_CASE("verify confirms the bot's win of each expedition", "[delve]") {
    const Scratch scratch;
    for (const Family family : map_families) {
        const std::string fresh = scratch.path("win.json");
        REQUIRE(run_program({"solve", to_text(expedition_code(family, 1, 1)), "--replay", fresh})
                    .status == 0);
        const Ran verified = run_program({"verify", fresh, "--json"});
        INFO(verified.out << verified.err);
        CHECK(verified.status == 0);
        CHECK(parse_json(verified.out)["outcome"].text() == "won");
    }
}

TEST_CASE("an expedition that a worker sends back has the same map, enemies and items") {
    for (const Family family : map_families) {
        const Expedition made = v1::make_expedition(family, TestExpedition::input_of(family, 100));
        Packer packer;
        SharedExpeditionRules::pack_solved(made, packer);
        Unpacker unpacker(packer.numbers());
        const Expedition restored = SharedExpeditionRules::unpack_solved(unpacker);
        CHECK(unpacker.done());
        CHECK(restored.world->map == made.world->map);
        CHECK(restored.input["enemies"] == 100);
        CHECK(metrics_of(restored) == metrics_of(made));
        const auto contents_hash = [](const Expedition& level) {
            Hasher hasher;
            SharedExpeditionRules::hash_route(level, hasher);
            return hasher.value();
        };
        CHECK(contents_hash(restored) == contents_hash(made));
    }
}

}  // namespace perennial::delve
