// What each charm does, how they are drawn, and buying.
#include <set>

#include "content/delve/arena/wares.hpp"
#include "content/delve/bot/room_bot.hpp"
#include "tests/content/delve/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::delve {
namespace {

// Enemies stand still and have 20 health. The hero holds each input for 20 ticks, and then waits.
struct CharmTrial {
    std::vector<std::string> rows;
    std::vector<Input> inputs;

    [[nodiscard]] Arena played_with(const std::vector<Charm>& charms) const {
        Arena arena = arena_of(rows, 1);
        for (const Charm charm : charms) arena.hero.build.charms.push_back({charm});
        for (Enemy& enemy : arena.enemies) {
            enemy.begin(Phase::resting, 9999);
            if (enemy.species != Species::skeleton) enemy.health = 20;
        }
        for (const Input input : inputs) play_for(arena, 20, input);
        return arena;
    }

    // To each enemy that is left.
    [[nodiscard]] std::vector<int> harm_with(const std::vector<Charm>& charms) const {
        Arena arena = played_with(charms);
        play_for(arena, 150);
        std::vector<int> harm;
        harm.reserve(arena.enemies.size());
        for (const Enemy& enemy : arena.enemies) harm.push_back(20 - enemy.health);
        return harm;
    }
};

constexpr Input one_cut{.sword = true};
constexpr Input one_fireball{.fire = true};
constexpr Input one_roll{.roll = true};

TEST_CASE("Delve's charms change whom an attack hurts, and how much", "[delve]") {
    using enum Charm;
    struct Row {
        std::vector<Charm> charms;
        CharmTrial trial;
        std::vector<int> without;
        std::vector<int> with;
    };
    const std::vector<Row> rows{
        {{needle}, {{"@..g.g.g"}, {one_fireball}}, {2, 0, 0}, {2, 2, 2}},
        {{marble}, {{"g.@...X"}, {one_fireball}}, {0}, {2}},
        {{fork},
         {{"......g", ".......", "@..g...", ".......", "......g"}, {one_fireball}},
         {0, 2, 0},
         {2, 2, 2}},
        {{moth}, {{"...g....", "........", "@.......", "........"}, {one_fireball}}, {0}, {2}},
        {{powder}, {{"....g", "@...g"}, {one_fireball}}, {0, 2}, {2, 2}},
        {{cinder}, {{"@..g"}, {one_fireball}}, {2}, {5}},
        {{wildfire}, {{"@..sg"}, {one_fireball}}, {0}, {3}},
        {{ember}, {{"@g"}, {one_cut}}, {1}, {4}},
        {{top}, {{"g@g"}, {one_cut}}, {0, 1}, {1, 1}},
        {{thorn}, {{"@g...."}, {one_roll}}, {0}, {1}},
        {{spur}, {{"@...g"}, {one_roll, one_cut}}, {1}, {2}},
        {{chisel}, {{"@g"}, {one_cut}}, {1}, {2}},
        {{maul}, {{"@h.X"}, {one_cut}}, {1}, {2}},
        {{bell}, {{"..@g.g"}, {{Heading::right}, {Heading::left}}}, {0, 0}, {2, 2}},
        {{crescent}, {{"@....g"}, std::vector(5, one_cut)}, {0}, {2}},
        {{storm}, {{"@g.g"}, {one_cut}}, {1, 0}, {1, 1}},
        {{comet}, {{"@........g"}, {one_roll, {}, {}, one_roll}}, {0}, {2}},
        // Together.
        {{powder, cinder}, {{"....g", "@...g"}, {one_fireball}}, {0, 2}, {5, 5}},
        {{thorn, ember}, {{"@g...."}, {one_roll}}, {0}, {4}},
        {{thorn, spur}, {{"@g...."}, {one_roll}}, {0}, {2}},
        {{needle, marble}, {{"@..g..X"}, {one_fireball}}, {2}, {8}},
        {{crescent, needle}, {{"@...g.g"}, std::vector(5, one_cut)}, {0, 0}, {2, 2}},
    };
    for (const auto& [charms, trial, without, with] : rows) {
        CAPTURE(spec_of(charms.front()).name, spec_of(charms.back()).name);
        CHECK(trial.harm_with({}) == without);
        CHECK(trial.harm_with(charms) == with);
    }
}

TEST_CASE("Delve's other charms freeze, reach, reflect, recharge and heal", "[delve]") {
    using enum Charm;
    CHECK(CharmTrial{{"@..g"}, {one_fireball}}.played_with({snowdrop}).enemies.front().frozen > 0);
    CHECK(CharmTrial{{".g...", "@...."}, {one_roll}}.played_with({icicle}).enemies.front().frozen >
          0);
    for (const bool has_it : {false, true}) {
        const auto holding = [has_it](Charm charm, const CharmTrial& trial) {
            return trial.played_with(has_it ? std::vector{charm} : std::vector<Charm>{});
        };
        CHECK(holding(feather, {{"@......"}, {one_roll, {}}}).hero.can_roll() == has_it);

        Arena arena = holding(lance, {{"@.g"}, {}});
        arena.hero.at.x += tile / 8;
        CHECK(count_of(play_for(arena, 9, one_cut), Event::Type::struck) == int{has_it});

        arena = holding(mirror, {{"@....g"}, {}});
        arena.shots.push_back({centre_of({1, 0}), {-50, 0}, Species::gargoyle});
        CHECK(count_of(play_for(arena, 40, one_cut), Event::Type::struck) == int{has_it});

        arena = holding(hourglass, {{"@g...."}, {one_fireball, one_roll}});
        CHECK((arena.hero.magic == full_magic) == has_it);

        arena = holding(leech, {{"@...." + std::string(30, 's')}, {}});
        arena.hero.health = 1;
        for (Enemy& enemy : arena.enemies) enemy.health = 0;
        play_for(arena, 1);
        CHECK(arena.hero.health == 1 + int{has_it});
    }
}

TEST_CASE("No Delve level offers a charm twice, and the second vault partners the first",
          "[delve]") {
    std::set<Charm> ever;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        std::set<Charm> offered;
        for (int floor = 1; floor <= most_floors; ++floor) {
            const auto [vault, shop, altar, spare] = charms_of_floor(seed, floor);
            offered.insert({vault[0], vault[1], vault[2], shop, altar, spare[0], spare[1]});
            REQUIRE(altar >= Charm::crescent);
        }
        REQUIRE(offered.size() == 21);
        ever.merge(offered);
        for (const Charm charm : charms_of_floor(seed, 1).vault)
            REQUIRE(std::ranges::count(charms_of_floor(seed, 2).vault, partner_of(charm)) == 1);
    }
    CHECK(ever.size() == 24);
}

// The hero stands on the ware with that index, and strikes.
void strike_ware(Arena& arena, int index) {
    arena.hero.at = arena.items[index].at;
    play_for(arena, 25);
    play_for(arena, 1, one_cut);
}

Arena arena_at(Station station, int gold = 0) {
    Arena arena = arena_of({"@........"}, 1);
    arena.items = wares_of(station, charms_of_floor(1, 1), {5, 0});
    arena.stats.treasure = gold;
    return arena;
}

TEST_CASE("Delve's vault and forge give one thing, and only for a new swing", "[delve]") {
    Arena vault = arena_at(Station::vault);
    play_for(vault, 200, {Heading::right, true});
    REQUIRE(vault.items.size() == 3);
    strike_ware(vault, 1);
    CHECK(vault.items.empty());
    CHECK(vault.hero.build.charms.at(0).charm == charms_of_floor(1, 1).vault[1]);

    Arena forge = arena_at(Station::forge);
    strike_ware(forge, 1);
    CHECK(forge.items.empty());
    CHECK(forge.hero.build.sword_damage == 1);
    CHECK(forge.hero.build.fire_damage == 3);
}

TEST_CASE("Delve's shop sells what can be paid for and used, and the score keeps the gold",
          "[delve]") {
    Arena arena = arena_at(Station::shop, 599);
    strike_ware(arena, 0);
    strike_ware(arena, 2);
    REQUIRE(arena.items.size() == 3);
    arena.hero.health = 2;
    strike_ware(arena, 1);
    strike_ware(arena, 0);
    CHECK(arena.hero.health == 5);
    CHECK(arena.hero.build.hearts == 7);
    CHECK(arena.stats.gold() == 49);
    CHECK(points_gathered(arena) == 599);
}

TEST_CASE("Delve's altar takes a heart for good, but not in a fight, and never the last",
          "[delve]") {
    Arena arena = arena_at(Station::altar);
    Arena last = arena;
    Arena fight = arena;
    strike_ware(arena, 0);
    CHECK(arena.hero.build.hearts == 5);
    CHECK(arena.hero.health == 5);
    CHECK(arena.hero.build.charms.size() == 1);

    last.hero.health = last.hero.build.hearts = 1;
    spawn(fight, Species::gargoyle, centre_of({0, 0}));
    for (Arena* const refused : {&last, &fight}) {
        strike_ware(*refused, 0);
        CHECK(refused->hero.build.charms.empty());
    }
}

// `./run balance pairs` plays each pair through all three floors.
TEST_CASE("Delve's bot plays a floor with every pair of charms, and is never stuck", "[delve]") {
    for (int one = 0; one < charm_count; ++one) {
        for (int other = 0; other < one; ++other) {
            CAPTURE(charm_specs[one].name, charm_specs[other].name);
            State state =
                first_state({static_cast<std::uint32_t>(one * charm_count + other), 4, 200, 30, 1});
            state.arena.hero.build.charms = {{static_cast<Charm>(one)},
                                             {static_cast<Charm>(other)}};
            play_rooms(state, {});
            REQUIRE(state.is_over());
        }
    }
}

}  // namespace
}  // namespace perennial::delve
