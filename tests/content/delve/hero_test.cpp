#include "content/delve/bot/combat_bot.hpp"
#include "tests/content/delve/helpers.hpp"
#include "tests/support/catch.hpp"

namespace perennial::delve {

TEST_CASE("Delve's hero walks five tiles a second, and no faster on a diagonal", "[delve]") {
    std::vector<std::string> rows(15, std::string(15, '.'));
    rows[7][7] = '@';
    for (const Heading heading : headings) {
        Arena arena = arena_of(rows);
        play_for(arena, 60, {heading});
        const int walked = (arena.hero.at - centre_of({7, 7})).length();
        CHECK(walked / tile == (heading == Heading::none ? 0 : 5));
        CHECK(nearest_heading(arena.hero.at - centre_of({7, 7})) == heading);
    }
}

TEST_CASE("Delve's hero stops flush at walls, blocks and pits, and slides along them", "[delve]") {
    for (const std::string obstacle : {"X", "#", "~"}) {
        Arena arena = arena_of({"@." + obstacle, ".." + obstacle, ".." + obstacle});
        play_for(arena, 60, {Heading::right});
        CHECK(arena.hero.at == Point{2 * tile - hero_radius, tile / 2});
        play_for(arena, 60, {Heading::down_right});
        CHECK(arena.hero.at == Point{2 * tile - hero_radius, 3 * tile - hero_radius});
    }
}

TEST_CASE("Delve's hero slips round a corner into a gap that he nearly faces", "[delve]") {
    const auto column_reached = [](int off_centre) {
        Arena arena = arena_of({".X..", "@...", ".X.."});
        arena.hero.at.y += hundredths(off_centre);
        play_for(arena, 60, {Heading::right});
        return cell_of(arena.hero.at).x;
    };
    for (const int near : {-75, -40, 40, 75}) CHECK(column_reached(near) == 3);
    for (const int far : {-100, 100}) CHECK(column_reached(far) == 0);
}

TEST_CASE("Delve's hero stops at once on stone, and coasts on ice", "[delve]") {
    const auto coasting = [](char ground) {
        Arena arena = arena_of({'@' + std::string(12, ground)});
        play_for(arena, 40, {Heading::right});
        const int let_go = arena.hero.at.x;
        play_for(arena, 90);
        return arena.hero.at.x - let_go;
    };
    CHECK(coasting('.') == 0);
    CHECK(coasting('_') > tile);
}

TEST_CASE("Delve's sword cuts ahead and aslant, once a swing, and not behind or afar", "[delve]") {
    Arena arena = arena_of({"..g.", "g@g.", "...g"});
    play_for(arena, 20, {.sword = true});
    std::vector<int> health;
    health.reserve(arena.enemies.size());
    for (const Enemy& gargoyle : arena.enemies) health.push_back(gargoyle.health);
    CHECK(health == std::vector{2, 3, 2, 3});
}

TEST_CASE("In Delve a tap during a swing is kept for the next", "[delve]") {
    Arena arena = arena_of({"@"});
    play_for(arena, 1, {.sword = true});
    play_for(arena, 10);
    play_for(arena, 1, {.sword = true});
    CHECK(count_of(play_for(arena, 100), Event::Type::swung) == 1);
}

TEST_CASE("Delve's magic gives five fireballs, and then one in three seconds", "[delve]") {
    Arena arena = arena_of({"@..."});
    CHECK(count_of(play_for(arena, 170, {.fire = true}), Event::Type::cast) == 5);
    play_for(arena, 1);
    CHECK(count_of(play_for(arena, 1, {.fire = true}), Event::Type::fizzled) == 1);
    CHECK(count_of(play_for(arena, 30 * 60, {.fire = true}), Event::Type::cast) == 10);
}

TEST_CASE("Delve's fireball finds an enemy that is roughly ahead, across a pit", "[delve]") {
    Arena arena = arena_of({"...~~.m", "...~~..", "@..~~.."});
    play_for(arena, 1, {.fire = true});
    play_for(arena, 45);
    CHECK(arena.enemies.empty());
}

TEST_CASE("Delve's broken block mends in eight seconds, but not under the hero", "[delve]") {
    Arena arena = arena_of({"@.#."});
    play_for(arena, 1, {.fire = true});
    REQUIRE(ticks_until(arena, Event::Type::broke) < 20);
    Arena idle = arena;
    CHECK(ticks_until(idle, Event::Type::mended) == 8 * 60 - 1);
    CHECK(idle.map[{2, 0}] == Tile::block);

    play_for(arena, 23, {Heading::right});
    REQUIRE(cell_of(arena.hero.at) == Cell{2, 0});
    CHECK(count_of(play_for(arena, 900), Event::Type::mended) == 0);
    CHECK(count_of(play_for(arena, 20, {Heading::right}), Event::Type::mended) == 1);
}

TEST_CASE("Delve's spikes stir for half a second before they hurt", "[delve]") {
    Arena arena = arena_of({"@"});
    arena.map[{0, 0}] = Tile::spikes;
    CHECK(spikes_at({0, 0}, 1) == Spikes::stirring);
    CHECK(ticks_until(arena, Event::Type::hurt) == 32);
}

TEST_CASE("Delve's potions wait until they are needed, and a chest pays once", "[delve]") {
    Arena arena = arena_of({"@"});
    const Point here = arena.hero.at;
    arena.items = {
        {ItemType::life_potion, here}, {ItemType::magic_potion, here}, {ItemType::chest, here, 70}};
    play_for(arena, 5);
    CHECK(arena.items.size() == 3);
    CHECK(arena.stats.treasure == 70);
    arena.hero.health = 1;
    arena.hero.magic = 0;
    play_for(arena, 1);
    CHECK(arena.hero.health == 3);
    CHECK(arena.hero.magic / fireball_cost == 2);
    CHECK(arena.items.size() == 1);
}

TEST_CASE("Delve's combat bot clears a winding map far larger than a room", "[delve]") {
    std::vector<std::string> rows(29, std::string(79, '.'));
    for (int y = 7; y < 28; y += 7) rows[y].replace(y % 2 == 1 ? 0 : 2, 77, 77, 'X');
    rows[0][0] = '@';
    rows[3][40] = 's';
    rows[10][60] = 'g';
    Arena arena = arena_of(rows);
    CombatBot combat_bot(1);
    constexpr Cell stairs{2, 27};
    while (cell_of(arena.hero.at) != stairs && arena.clock < 3 * 60 * 60) {
        const Outlook outlook{.map = &arena.map, .destination = {{stairs, Direction::up}}};
        play_for(arena, combat_bot.choose(arena, outlook, {}));
    }
    CHECK(cell_of(arena.hero.at) == stairs);
    CHECK(arena.stats.kills == 2);
    CHECK(arena.hero.health > 0);
}

TEST_CASE("Delve's combat bot burns its way out of mended blocks", "[delve]") {
    Arena arena = arena_of({"###..X", "#@#..X", "###..X"});
    CombatBot combat_bot(1);
    for (int turn = 0; turn < 40; ++turn) {
        const Outlook outlook{.map = &arena.map, .destination = {{{4, 1}, Direction::right}}};
        play_for(arena, combat_bot.choose(arena, outlook, {}));
    }
    CHECK(cell_of(arena.hero.at) == Cell{4, 1});
}

}  // namespace perennial::delve
