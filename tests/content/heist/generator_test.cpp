// Heist's guarantee, checked on each arena as it is served.
#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "content/catalog.hpp"
#include "content/heist/rules.hpp"
#include "engine/rules/verified_level.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::heist {
namespace {

// A move as it really plays out.
struct PlayedMove {
    Stand from;
    Stand to;
    int lowest_y = 0;
    bool enters_deposit = false;
};

std::vector<PlayedMove> every_move_in(const Level& level, int speed) {
    platforming::LinkGraph links(level.terrain, {speed, arena_size.y});
    std::vector<PlayedMove> moves;
    for (const Stand stand : platforming::stands_in(level.terrain)) {
        for (const Link& link : links.from(stand)) {
            Body body = platforming::body_at(level.terrain, stand);
            PlayedMove played{stand, link.to, body.y, level.is_in_deposit(stand.cell)};
            for (platforming::MoveScript script(link.move, body, speed); !script.is_over(body);) {
                platforming::move(level.terrain, body, script.next(body), speed);
                played.lowest_y = std::max(played.lowest_y, body.y);
                played.enters_deposit = played.enters_deposit || level.is_in_deposit(body.cell());
            }
            moves.push_back(played);
        }
    }
    return moves;
}

void check_dry_stands_reach(Cell door, const Level& level, const std::vector<PlayedMove>& moves,
                            int lava_row) {
    Grid<std::array<bool, 3>> reaches(arena_size.x, arena_size.y);
    const auto flag = [&](Stand stand) -> bool& { return reaches[stand.cell][stand.ledge + 1]; };
    flag({door}) = true;
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        for (const PlayedMove& move : moves) {
            if (flag(move.to) && !flag(move.from) && !move.enters_deposit &&
                move.lowest_y <= lava_row * tile_units)
                flag(move.from) = has_grown = true;
        }
    }
    CAPTURE(door.x, lava_row);
    CHECK(std::ranges::all_of(platforming::stands_in(level.terrain), [&](Stand stand) {
        return flag(stand) || stand.cell.y >= lava_row || level.is_in_deposit(stand.cell);
    }));
}

void check_nobody_is_stranded(const Level& level) {
    std::vector<int> lava_rows{22};
    if (level.theme == Theme::forge) lava_rows = {22, 19, 17, 15, 13, 11};
    CHECK(level.lava_row(level.rises_by(match_ticks)) == lava_rows.back());
    CHECK(std::ranges::count_if(level.nodes,
                                [&](Cell node) { return node.y < lava_rows.back(); }) >= 2);
    for (const int speed : {512, 384}) {
        const std::vector<PlayedMove> moves = every_move_in(level, speed);
        for (const int row : lava_rows) {
            for (const int x : {18, 21})
                check_dry_stands_reach({x, level.deposit.y}, level, moves, row);
        }
    }
}

int banked_by_lone_courier(const Level& level) {
    Simulation simulation(level);
    State state = start_of(level);
    state.runners[0].is_bot = true;
    state.bots[0].reaction = std::max(level.reaction - 6, 4);
    for (const int seat : {1, 2, 3}) state.runners[seat].away = 1'000'000;
    while (!state.is_over()) simulation.tick(state, {});
    return state.runners[0].banked;
}

std::shared_ptr<const VerifiedLevel<Rules>> served_arena(int variant, int difficulty,
                                                         std::uint32_t seed) {
    return std::dynamic_pointer_cast<const VerifiedLevel<Rules>>(
        make_level(Code::latest(mode_named(catalog(), "heist"), variant, difficulty, seed)));
}

}  // namespace

TEST_CASE("no arena strands a runner or favours a seat, and a courier alone banks its target",
          "[sweep]") {
    const int variant = GENERATE(0, 1);
    for (int difficulty = min_difficulty; difficulty <= max_difficulty; ++difficulty) {
        for (std::uint32_t seed = 1; seed <= seed_count(1); ++seed) {
            CAPTURE(variant, difficulty, seed);
            const auto made = served_arena(variant, difficulty, seed);
            const Level& level = made->level();
            check(level);
            check_nobody_is_stranded(level);
            CHECK(made->metric("spread") <= 5);
            CHECK(level.target > 0);
            CHECK(banked_by_lone_courier(level) >= level.target);
            CHECK(level.ropes.size() == (variant == 0 ? 2 : 0));
            CHECK(std::ranges::all_of(level.terrain.cells(), [&](Cell cell) {
                return level.terrain[cell] == level.terrain[{39 - cell.x, cell.y}];
            }));
            CHECK(Rules::grade(level, {}).metrics == made->grade().metrics);
        }
    }
}

TEST_CASE("hoarders bank the largest loads, and trappers open the most crates") {
    std::array<int, seat_count> largest_loads{};
    std::array<int, seat_count> crates{};
    for (std::uint32_t seed = 1; seed <= 10; ++seed) {
        const auto made = served_arena(0, 9, seed);
        Simulation simulation(made->level());
        State state = start_of(made->level());
        std::vector<Event> events;
        while (!state.is_over()) simulation.tick(state, Events(events));
        std::array<int, seat_count> largest{};
        for (const Event& event : events) {
            if (event.type == Event::Type::arrived)
                largest[event.seat] = std::max(largest[event.seat], event.amount);
            if (event.type == Event::Type::opened) ++crates[event.seat];
        }
        for (int seat = 0; seat < seat_count; ++seat) largest_loads[seat] += largest[seat];
    }
    CHECK(largest_loads[2] > std::max(largest_loads[1], largest_loads[3]));
    CHECK(crates[3] > std::max(crates[1], crates[2]));
}

TEST_CASE(
    "bots go on banking while a person mashes buttons, and play on from wherever he leaves off") {
    const auto made = served_arena(GENERATE(0, 1), 6, 3);
    Simulation simulation(made->level());
    State state = start_of(made->level());
    Rng rng(1);
    while (state.tick < match_ticks / 2) {
        if (rng.chance(8)) apply(state, {0, static_cast<Buttons>(rng.below(button::all + 1))});
        simulation.tick(state, {});
        const Body& body = state.runners[0].body;
        REQUIRE_FALSE(platforming::hits_rock(made->level().terrain, body.box()));
    }
    const State half_way = state;
    apply(state, {0, given_to_bot});
    while (!state.is_over()) simulation.tick(state, {});
    for (int seat = 0; seat < seat_count; ++seat)
        CHECK(state.runners[seat].banked > half_way.runners[seat].banked + 5);
}

}  // namespace perennial::heist
