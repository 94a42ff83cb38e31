// Heist's rules, in a bare hall where four people have the seats.
#include "content/heist/rules.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "content/heist/motion.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/editing.hpp"

namespace perennial::heist {
namespace {

constexpr int hall_row = arena_size.y - 2;

Level bare_hall() {
    Level level{.deposit = {19, hall_row},
                .nodes = {{2, hall_row}},
                .starts = {{8, hall_row}, {31, hall_row}, {34, hall_row}, {37, hall_row}}};
    for (const Cell cell : level.terrain.cells())
        level.terrain[cell] = is_inside_walls(cell) ? Tile::air : Tile::rock;
    return level;
}

struct Hall {
    explicit Hall(Level made = bare_hall()) : level(std::move(made)), state(start_of(level)) {
        state.tick = 0;
        for (Runner& runner : state.runners) runner.is_bot = false;
    }

    Runner& put(int seat, int column, int load = 0) {
        Runner& runner = state.runners[seat];
        runner.body = platforming::body_at(level.terrain, {{column, hall_row}});
        runner.load = load;
        return runner;
    }

    void pass(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) simulation.tick(state, {});
    }

    void tap(int seat, Buttons buttons) {
        state.runners[seat].held = buttons;
        pass(1);
        state.runners[seat].held = 0;
    }

    Level level;
    Simulation simulation{level};
    State state;
};

}  // namespace

TEST_CASE("a node gives a token every 30 ticks from five, and regains one every 120") {
    Hall hall;
    const Runner& runner = hall.put(0, 2);
    hall.pass(29);
    CHECK(runner.load == 0);
    hall.pass(1);
    CHECK(runner.load == 1);
    // The sixth grew at tick 150, as the fifth was given, and the seventh at 270.
    hall.pass(150);
    CHECK(runner.load == 6);
    hall.pass(118);
    CHECK(runner.load == 6);
    hall.pass(1);
    CHECK(runner.load == 7);
}

TEST_CASE("a runner carries twenty tokens at most, and ten slow him") {
    Hall hall;
    const Runner& full = hall.put(0, 2, 20);
    Runner& nine = hall.put(1, 22, 9);
    Runner& ten = hall.put(2, 24, 10);
    nine.held = ten.held = button::right;
    hall.pass(40);
    CHECK(full.load == 20);
    CHECK(nine.body.speed_x == 512);
    CHECK(ten.body.speed_x == 384);
}

TEST_CASE("a disputed token goes to the nearest, and then by the tick") {
    for (const int start : {0, 1, 2, 3}) {
        Hall hall;
        hall.state.tick = start;
        hall.put(1, 2);
        hall.put(2, 2);
        hall.pass(30);
        // The token is given in tick start + 29. Only from seat 2 does the count reach it before 1.
        CHECK(hall.state.runners[(start + 29) % 4 == 2 ? 2 : 1].load == 1);
        hall.state.runners[1].body.x += 128;
        const int before = hall.state.runners[2].load;
        hall.pass(30);
        CHECK(hall.state.runners[2].load == before + 1);
    }
}

TEST_CASE(
    "the deposit banks for one runner alone, doubly at the end, and ejects the empty-handed") {
    Hall hall;
    const Runner& first = hall.put(0, 19, 6);
    hall.pass(30);
    CHECK(std::pair(first.banked, first.load) == std::pair(3, 3));
    hall.put(1, 20, 1);
    hall.pass(100);
    CHECK(first.banked == 3);
    hall.put(1, 30);
    hall.state.tick = 150 * 60;
    hall.pass(30);
    CHECK(first.banked == 9);
    hall.pass(30);
    CHECK_FALSE(hall.level.is_in_deposit(first.body.cell()));
}

TEST_CASE("a sword lands after 8 ticks and stuns for 45, and then its victim is safe for 60") {
    Hall hall;
    hall.put(0, 8);
    const Runner& victim = hall.put(1, 9, 7);
    hall.tap(0, button::strike);
    hall.pass(7);
    CHECK(victim.stunned == 0);
    hall.pass(1);
    CHECK(victim.stunned == 45);
    hall.pass(45);
    CHECK(victim.load == 7);
    hall.put(1, 9, 7);
    hall.tap(0, button::strike);
    hall.pass(20);
    CHECK(victim.stunned == 0);
}

TEST_CASE("a sword reaches a tile and a quarter past the body") {
    for (const auto& [gap, is_hit] : {std::pair(5120 - 128, true), {5120, false}}) {
        Hall hall;
        const int x = hall.put(0, 8).body.x;
        hall.put(1, 9).body.x = x + platforming::body_width + gap;
        hall.tap(0, button::strike);
        hall.pass(8);
        CHECK((hall.state.runners[1].stunned > 0) == is_hit);
    }
}

TEST_CASE("blows in one tick all land") {
    Hall hall;
    hall.put(0, 8).held = button::strike;
    Runner& other = hall.put(1, 9);
    other.body.facing = -1;
    other.held = button::strike;
    hall.pass(9);
    CHECK(hall.state.runners[0].stunned == 45);
    CHECK(other.stunned == 45);
}

TEST_CASE("a hammer throws four tiles and spills a third, three times") {
    Hall hall;
    Runner& striker = hall.put(0, 8);
    striker.item = Item::hammer;
    striker.hammer_blows = 3;
    const Runner& victim = hall.put(1, 9, 10);
    hall.tap(0, button::strike);
    hall.pass(18);
    CHECK(victim.load == 6);
    CHECK(hall.state.tokens.size() == 4);
    hall.pass(44);
    CHECK(victim.body.cell().x == 13);
    striker.held = button::strike;
    hall.pass(45);
    CHECK(striker.item == Item::hammer);
    hall.pass(20);
    CHECK(striker.item == Item::nothing);
}

TEST_CASE("a mine arms in a second, and flings everyone within two tiles") {
    Hall hall;
    Runner& owner = hall.put(0, 8);
    owner.item = Item::mine;
    const Runner& near = hall.put(1, 9, 8);
    const Runner& far = hall.put(2, 11, 8);
    hall.tap(0, button::use);
    hall.pass(58);
    CHECK(owner.stunned == 0);
    hall.pass(1);
    CHECK(owner.stunned > 0);
    CHECK(near.load == 6);
    CHECK(far.stunned == 0);
    CHECK(hall.state.traps.empty());
}

TEST_CASE("a siphon sends half of a load to its owner, who keeps two traps at most") {
    Hall hall;
    for (const int column : {6, 8, 10}) {
        hall.put(0, column).item = Item::siphon;
        hall.tap(0, button::use);
        hall.pass(70);
    }
    REQUIRE(hall.state.traps.size() == 2);
    const Runner& taker = hall.put(1, 6, 7);
    hall.pass(1);
    CHECK(taker.load == 7);
    hall.put(1, 8, 7);
    hall.pass(1);
    CHECK(std::pair(taker.load, hall.state.runners[0].load) == std::pair(3, 4));
}

TEST_CASE("a crate gives one item, and refills in 15 seconds") {
    Level level = bare_hall();
    level.crates = {{12, hall_row}};
    Hall hall(level);
    Runner& runner = hall.put(0, 12);
    hall.pass(1);
    CHECK(runner.item != Item::nothing);
    runner.item = Item::nothing;
    hall.pass(899);
    CHECK(runner.item == Item::nothing);
    hall.pass(1);
    CHECK(runner.item != Item::nothing);
}

TEST_CASE("a vine spills a quarter, and holds for two seconds or three cuts") {
    Level level = bare_hall();
    level.vines = {{12, hall_row}};
    Hall hall(level);
    const Runner& runner = hall.put(0, 12, 9);
    hall.pass(1);
    CHECK(runner.load == 6);
    SECTION("left alone") {
        hall.pass(119);
        CHECK_FALSE(runner.is_able());
        hall.pass(1);
    }
    SECTION("cut") {
        for (int cut = 0; cut < 3; ++cut) {
            CHECK_FALSE(runner.is_able());
            hall.tap(0, button::strike);
            hall.pass(1);
        }
    }
    CHECK(runner.is_able());
}

TEST_CASE("a running jump clears a vine, and a blow wilts it") {
    Level level = bare_hall();
    level.vines = {{12, hall_row}};
    for (const Buttons trick : {button::jump, button::strike}) {
        Hall hall(level);
        Runner& runner = hall.put(0, 10, 4);
        runner.held = button::right | trick;
        hall.pass(45);
        CHECK(runner.body.cell().x > 13);
        CHECK(runner.load == 4);
    }
}

TEST_CASE(
    "lava spills everything and sends a runner away for two seconds, unless he has a bubble") {
    Level level = bare_hall();
    level.deposit = {19, 9};
    for (const int x : {19, 20, 21, 22}) level.terrain[{x, 10}] = Tile::rock;
    level.nodes = {{22, 9}};
    level.lava = {{10, 19}};
    Hall hall(level);
    const Runner& burnt = hall.put(0, 8, 5);
    Runner& saved = hall.put(1, 30, 5);
    saved.item = Item::bubble;
    while (burnt.is_present() && hall.state.tick < 70) hall.pass(1);
    CHECK(std::pair(burnt.load, saved.load) == std::pair(0, 5));
    hall.pass(120);
    CHECK(burnt.body.cell() == Cell{22, 9});
    hall.pass(179);
    CHECK(saved.is_present());
    hall.pass(1);
    CHECK_FALSE(saved.is_present());
}

TEST_CASE("a rope is rigid, swings higher when pumped, and throws its rider further than a jump") {
    Level level = bare_hall();
    level.ropes = {{{10, 14}, 5}};
    Hall hall(level);
    Runner& runner = hall.put(0, 10);
    runner.held = button::jump | button::up;
    hall.pass(20);
    REQUIRE(runner.rope == 0);
    const Pendulum& pendulum = hall.state.ropes[0];
    for (int tick = 0; tick < 400 || pendulum.speed < 0 || std::abs(pendulum.angle) > 200'000;
         ++tick) {
        runner.held = pendulum.speed < 0 ? button::left : button::right;
        hall.pass(1);
        const auto [x, y] = end_of(level.ropes[0], pendulum);
        const Point anchor = anchor_of(level.ropes[0]);
        REQUIRE(std::hypot(x - anchor.x, y - anchor.y) == Approx(5 * 4096).margin(4));
        REQUIRE(tick < 1000);
    }
    runner.held = button::right | button::jump;
    while (runner.rope == 0 || runner.body.stance == Stance::air) hall.pass(1);
    CHECK(runner.body.cell().x >= 16);
}

TEST_CASE(
    "only one person alone against the bots scores, and a late arrival cannot claim a bot's win") {
    const Level level = bare_hall();
    State state = start_of(level);
    state.runners[0].banked = 7;
    state.runners[0].person_ticks = match_ticks;
    state.runners[2].banked = 6;
    SECTION("alone") {
        state.tick = match_ticks;
        const Status status = Rules::status(level, state);
        CHECK(std::pair(status.stars_won(), status.score) == std::pair(3, std::int64_t{7}));
    }
    SECTION("with a friend") {
        REQUIRE(apply(state, {2, button::left}));
        state.tick = match_ticks;
        const Status status = Rules::status(level, state);
        CHECK(std::pair(status.stars_won(), status.score) == std::pair(1, std::int64_t{0}));
        state.runners[2].banked = 8;
        CHECK(Rules::status(level, state).outcome == Outcome::lost);
        state.runners[2].person_ticks = match_ticks / 2;
        CHECK(Rules::status(level, state).outcome == Outcome::won);
    }
}

TEST_CASE("every input of Heist has one number") {
    int count = 0;
    for (ActionNumber number = -1; number < 2000; ++number) {
        const std::optional<Input> input = Rules::action_from(number);
        if (!input) continue;
        ++count;
        REQUIRE(Rules::action_number(*input) == number);
    }
    CHECK(count == 4 * (128 + 1));
}

TEST_CASE("the Lab mirrors half of an arena, and names what an edit would break") {
    const auto edited = [](const Level& level, std::string_view name, Cell at, Cell to = {}) {
        return edited_with<Rules>(level, name, {at.x, at.y}, {to.x, to.y});
    };
    Level level = edited(bare_hall(), "Rock", {5, 9});
    CHECK_THROWS_WITH(edited(level, "Mirror", {5, 9}), mentions("two of the starts"));
    CHECK_THROWS_WITH(edited(level, "Crate", {5, 5}),
                      "the crate at [5, 5] needs a floor to stand on");
    CHECK_THROWS_WITH(edited(level, "Rope", {5, 6}), mentions("hangs into rock"));
    CHECK_THROWS_WITH(edited(level, "Node", {2, hall_row}), "an arena needs a node");
    level = edited(edited(level, "Move", {31, hall_row}, {5, 8}), "Mirror", {5, 9});
    CHECK(level.terrain[{34, 9}] == Tile::rock);
    CHECK(level.nodes == std::vector<Cell>{{2, hall_row}, {37, hall_row}});
}

}  // namespace perennial::heist
