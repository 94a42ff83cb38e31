// The guarantee, against explorers who know nothing of how the dungeon keeps it.
#include <map>
#include <set>

#include "tests/content/delve/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::delve {
namespace {

using Path = std::vector<Direction>;

// Walk the path, and then do one thing. Exploring is the last step of its path.
struct RouteStep {
    enum class Kind : std::uint8_t { unlock, explore, take_key };

    Kind kind;
    Path path;
    Direction door = Direction::up;
};

// Every room that open doors lead to. Unexplored ones are passed through only if asked.
std::map<Cell, Path> open_paths(const Dungeon& dungeon, bool through_unexplored) {
    std::map<Cell, Path> paths{{dungeon.here().at, {}}};
    for (std::vector<const Room*> pending{&dungeon.here()}; !pending.empty();) {
        const Room& room = *pending.back();
        pending.pop_back();
        for (const Direction side : directions) {
            const Room* const next = dungeon.room_at(room.at + side);
            if (room.exit(side) != Exit::open || next == nullptr || paths.contains(next->at))
                continue;
            (paths[next->at] = paths[room.at]).push_back(side);
            if (next->is_explored() || through_unexplored) pending.push_back(next);
        }
    }
    return paths;
}

std::vector<RouteStep> choices_in(const Dungeon& dungeon) {
    std::vector<RouteStep> choices;
    for (const auto& [cell, path] : open_paths(dungeon, false)) {
        const Room& room = *dungeon.room_at(cell);
        if (!room.is_explored()) {
            choices.push_back({RouteStep::Kind::explore, path});
            continue;
        }
        if (room.has_key) choices.push_back({RouteStep::Kind::take_key, path});
        for (const Direction side : directions) {
            if (room.exit(side) == Exit::locked && dungeon.keys() > 0) {
                choices.push_back({RouteStep::Kind::unlock, path, side});
            }
        }
    }
    return choices;
}

void carry_out(Dungeon& dungeon, const RouteStep& route_step) {
    for (const Direction side : route_step.path) {
        if (!dungeon.walk(side)) FAIL("an open door would not be walked through");
    }
    if (route_step.kind == RouteStep::Kind::take_key) dungeon.take_key();
    if (route_step.kind == RouteStep::Kind::unlock) REQUIRE(dungeon.unlock(route_step.door));
}

// Empty if all is well.
std::string_view fault_in(const Dungeon& dungeon) {
    if (dungeon.is_boss_met()) return "";
    int locks = 0;
    for (const Room& room : dungeon.rooms()) {
        for (const Direction side : directions) {
            const Room* const next = dungeon.room_at(room.at + side);
            if (next != nullptr && next->exit(opposite(side)) != room.exit(side)) {
                return "two neighbours disagree about a door";
            }
            if (next == nullptr && room.is_explored() && room.exit(side) != Exit::none) {
                return "a door of an explored room opens on nothing";
            }
            const bool is_counted_here = next == nullptr || room.at < next->at;
            if (room.exit(side) == Exit::locked && is_counted_here) ++locks;
        }
    }
    int keys = dungeon.keys();
    for (const auto& [cell, path] : open_paths(dungeon, true)) {
        if (dungeon.room_at(cell)->has_key) ++keys;
    }
    if (keys != locks) return "the keys within reach are not as many as the locks";
    return choices_in(dungeon).empty() ? "the explorer is stranded" : "";
}

void require_no_fault(const Dungeon& dungeon) {
    const std::string_view fault = fault_in(dungeon);
    CAPTURE(fault);
    REQUIRE(fault.empty());
}

// Lower is better. Among equals the explorer chooses at random.
using Strategy = int (*)(const Dungeon&, const RouteStep&);

int aimless(const Dungeon& /*dungeon*/, const RouteStep& /*route_step*/) {
    return 0;
}

// Spends each key at once, if it can on a door to a room that it could reach anyway, and otherwise
// on the farthest lock, which it need not pass through.
int wasteful(const Dungeon& dungeon, const RouteStep& route_step) {
    if (route_step.kind != RouteStep::Kind::unlock)
        return route_step.kind == RouteStep::Kind::explore ? 1 : 0;
    Cell beyond = dungeon.here().at + route_step.door;
    for (const Direction side : route_step.path) beyond = beyond + side;
    const bool is_needless = open_paths(dungeon, true).contains(beyond);
    return (is_needless ? -1000 : -1) - static_cast<int>(route_step.path.size());
}

// Touches no key while there is anywhere else to go.
int thrifty(const Dungeon& /*dungeon*/, const RouteStep& route_step) {
    return route_step.kind == RouteStep::Kind::explore ? 0 : 1;
}

// Returns how many locks were opened on the way to the boss.
int explore_by(Strategy strategy, const Level& level,
               const std::function<void(Dungeon&)>& on_step = {}) {
    Dungeon dungeon(level);
    Rng rng(level.seed);
    int opened = 0;
    while (!dungeon.is_boss_met()) {
        if (on_step) on_step(dungeon);
        require_no_fault(dungeon);
        std::vector<RouteStep> choices = choices_in(dungeon);
        rng.shuffle(choices);
        const RouteStep& route_step = *std::ranges::min_element(
            choices, {}, [&](const RouteStep& each) { return strategy(dungeon, each); });
        carry_out(dungeon, route_step);
        if (route_step.kind == RouteStep::Kind::unlock) ++opened;
    }
    if (on_step) on_step(dungeon);
    REQUIRE(is_lair(dungeon.here().theme));
    REQUIRE(std::ranges::count_if(dungeon.rooms(), &Room::is_explored) == level.rooms + 1);
    return opened;
}

void try_every_order(const Dungeon& dungeon, std::set<std::uint64_t>& seen) {
    Hasher hasher;
    dungeon.hash_into(hasher);
    if (!seen.insert(hasher.value()).second || dungeon.is_boss_met()) return;
    require_no_fault(dungeon);
    for (const RouteStep& route_step : choices_in(dungeon)) {
        Dungeon next = dungeon;
        carry_out(next, route_step);
        try_every_order(next, seen);
    }
}

}  // namespace

TEST_CASE("Delve strands no aimless, wasteful or thrifty explorer", "[delve][sweep]") {
    const std::uint32_t seeds = seed_count(30);
    for (int difficulty = min_difficulty; difficulty <= max_difficulty; ++difficulty) {
        std::uint32_t needing_a_key = 0;
        for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
            CAPTURE(difficulty, seed);
            const Level level = level_of(difficulty, seed);
            explore_by(aimless, level);
            explore_by(wasteful, level);
            if (explore_by(thrifty, level) > 0) ++needing_a_key;
        }
        CAPTURE(difficulty);
        CHECK(needing_a_key > seeds / 2);
    }
}

// Each difficulty has as many dungeons of each variant as there are seeds. `adaptive` takes the 27
// ways in which its traits can stand in turn.
TEST_CASE("On Delve's floors no explorer is stranded, or misses a vault, forge or shop",
          "[delve][sweep]") {
    const auto check = [](const Level& level, const Traits& traits) {
        for (const Strategy strategy : {aimless, wasteful, thrifty}) {
            Furnisher furnisher(level);
            for (int floor = 1; floor <= level.floors; ++floor) {
                furnisher.begin_floor(floor);
                std::multiset<Theme> met;
                explore_by(strategy, level_of_floor(level, floor), [&](Dungeon& dungeon) {
                    if (dungeon.here().floor > 0) return;
                    dungeon.furnish(furnisher.furnished(dungeon.here(), traits));
                    met.insert(dungeon.here().theme);
                });
                for (const Theme theme :
                     {Theme::charm_vault, Theme::forge, Theme::shop, Theme::altar})
                    REQUIRE(met.count(theme) == 1);
            }
        }
    };
    int way = 0;
    for (int difficulty = min_difficulty; difficulty <= max_difficulty; ++difficulty) {
        for (std::uint32_t seed = 1; seed <= seed_count(6); ++seed) {
            CAPTURE(difficulty, seed);
            check(floors_of(difficulty, seed), {});
            check(adaptive_of(difficulty, seed), Traits::numbered(way++ % Traits::ways));
        }
    }
    for (const int rooms : {4, 5, 20}) check({1, rooms, 200, 100, 3}, {});
}

TEST_CASE("Delve's guarantee holds in the largest dungeons, all locked or none", "[delve][sweep]") {
    for (std::uint32_t seed = 1; seed <= seed_count(10); ++seed) {
        CAPTURE(seed);
        CHECK(explore_by(wasteful, {seed, 60, 200, 100}) > 0);
        CHECK(explore_by(aimless, {seed, 60, 0, 0}) == 0);
    }
}

TEST_CASE("Delve's small dungeons keep the guarantee in every order", "[delve][sweep]") {
    std::size_t states = 0;
    for (std::uint32_t seed = 1; seed <= seed_count(10); ++seed) {
        for (const int locks : {50, 100}) {
            CAPTURE(seed, locks);
            std::set<std::uint64_t> seen;
            try_every_order(Dungeon({seed, 5, 30, locks}), seen);
            states += seen.size();
        }
    }
    CHECK(states > std::size_t{200} * seed_count(10));
}

TEST_CASE("Delve puts each key in another unexplored room that needs no key", "[delve]") {
    int locks = 0;
    const Dungeon::Observer check = [&](const Dungeon& dungeon, const GrowthStep& growth) {
        if (growth.kind != GrowthStep::Kind::locked) return;
        ++locks;
        CHECK(growth.key != growth.room);
        CHECK(dungeon.room_at(growth.key)->has_key);
        CHECK_FALSE(dungeon.room_at(growth.key)->is_explored());
        CHECK(open_paths(dungeon, true).contains(growth.key));
    };
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        Dungeon dungeon(level_of(10, seed), check);
        while (const std::optional<Direction> side = dungeon.way_onward()) {
            dungeon.unlock(*side);
            dungeon.walk(*side, check);
            dungeon.take_key();
        }
    }
    CHECK(locks > 100);
}

TEST_CASE("Delve's way onward leads back to keys that were left behind", "[delve]") {
    int fetched = 0;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        Dungeon dungeon(level_of(10, seed));
        for (int turn = 0; turn < 1000 && !dungeon.is_boss_met(); ++turn) {
            if (const std::optional<Direction> side = dungeon.way_onward()) {
                dungeon.unlock(*side);
                dungeon.walk(*side);
            } else {
                dungeon.take_key();
                ++fetched;
            }
        }
        CHECK(dungeon.is_boss_met());
    }
    CHECK(fetched > 20);
}

TEST_CASE("In Delve one route gives one dungeon, and another route another", "[delve]") {
    const auto rooms_by = [](std::uint64_t route) {
        Dungeon dungeon(level_of(5, 1));
        for (Rng rng(route); !dungeon.is_boss_met();) {
            carry_out(dungeon, rng.pick(choices_in(dungeon)));
        }
        return dungeon.rooms();
    };
    const std::vector<Room> first = rooms_by(1);
    CHECK(rooms_by(2) != first);
    CHECK(rooms_by(1) == first);
}

}  // namespace perennial::delve
