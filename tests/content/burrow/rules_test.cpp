// Burrow's things, each in a small cave that is drawn here.
#include "content/burrow/rules.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/editing.hpp"

namespace perennial::burrow {
namespace {

// The picture lies in the top left corner of solid rock, in the signs that `describe` uses.
struct DrawnCave {
    explicit DrawnCave(const std::vector<std::string_view>& rows) {
        level.exit = {40, 32};
        level.terrain[level.exit] = Tile::air;
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (int x = 0; x < std::ssize(rows[y]); ++x) add(rows[y][x], {x + 1, y + 1});
        }
        check(level);
        state = start_of(level);
    }

    void add(char sign, Cell cell) {
        if (sign != '#' && sign != 'T' && sign != '*')
            level.terrain[cell] = sign == '^' ? Tile::spikes : Tile::air;
        if (sign == 'S') level.entrance = cell;
        if (sign == 'G') level.exit = cell;
        if (const std::size_t kind = std::string_view("$*IsbpT").find(sign);
            kind != std::string_view::npos)
            level.things.push_back({static_cast<Kind>(kind), cell});
    }

    void hold(Buttons held, int ticks) {
        state.held = held;
        for (int tick = 0; tick < ticks && !state.is_over(); ++tick) advance(level, state, {});
    }

    [[nodiscard]] bool has(Kind kind) const {
        return std::ranges::any_of(state.actors, [kind](const Actor& actor) {
            return actor.kind == kind && actor.is_there();
        });
    }
    [[nodiscard]] Status status() const { return Rules::status(level, state); }

    Level level;
    State state;
};

}  // namespace

TEST_CASE(
    "a cave is left by pressing up at the exit, with stars for half the treasure and for no harm") {
    DrawnCave cave({"$S$G"});
    cave.hold(button::right, 40);
    CHECK(cave.status().outcome == Outcome::playing);
    cave.hold(button::up, 1);
    CHECK(cave.status().score == 50);
    CHECK(cave.status().stars_won() == 3);
    DrawnCave poor({"$$S$G"});
    poor.hold(button::right | button::up, 40);
    CHECK(poor.status().stars == std::array{true, false, true});
}

TEST_CASE("a snake costs a heart, unless it is whipped or stomped") {
    DrawnCave walked({"S..s"});
    walked.hold(button::right, 40);
    CHECK(walked.state.hearts == 3);
    DrawnCave whipped({"Ss"});
    whipped.hold(button::whip, 10);
    DrawnCave stomped({"S.", "#.", "#s"});
    stomped.hold(button::right, 12);
    stomped.hold(0, 60);
    for (const DrawnCave* const cave : {&whipped, &stomped}) {
        CHECK_FALSE(cave->has(Kind::snake));
        CHECK(cave->state.hearts == 4);
    }
}

TEST_CASE("a bat chases only within six tiles, and a spider drops only on what is under it") {
    DrawnCave cave({"..p....b", "........", "S......."});
    cave.hold(0, 60);
    CHECK(std::ranges::count(cave.state.actors, Actor::Phase::resting, &Actor::phase) == 2);
    cave.hold(button::right, 16);
    CHECK(std::ranges::count(cave.state.actors, Actor::Phase::active, &Actor::phase) == 2);
    cave.hold(0, 900);
    CHECK(cave.status().loss == "Bitten once too often");
}

TEST_CASE("a trap fires once, 20 ticks after something moves, and its arrow hurts enemies too") {
    DrawnCave cave({"T....S."});
    cave.hold(0, 100);
    cave.hold(button::right, 20);
    CHECK_FALSE(cave.has(Kind::arrow));
    cave.hold(0, 1);
    CHECK(cave.has(Kind::arrow));
    cave.hold(button::left, 300);
    CHECK(cave.state.hearts == 3);
    DrawnCave shielded({"T..s..#S"});
    shielded.hold(0, 100);
    CHECK_FALSE(shielded.has(Kind::snake));
}

TEST_CASE("a bomb clears two tiles round it after 150 ticks, and frees a gem") {
    DrawnCave cave({"#######", "#######", ".....S#*#"});
    cave.hold(button::down | button::bomb, 1);
    cave.hold(button::left, 148);
    CHECK(cave.state.terrain == cave.level.terrain);
    cave.hold(0, 1);
    CHECK(cave.state.terrain[{8, 3}] == Tile::air);
    CHECK(cave.state.terrain[{6, 5}] == Tile::air);
    CHECK(cave.state.terrain[{9, 3}] == Tile::rock);
    CHECK(cave.state.hearts == 4);
    CHECK(cave.state.bombs == 3);
    cave.hold(button::right, 120);
    cave.hold(button::right | button::jump, 40);
    CHECK(cave.state.score == 400);
}

TEST_CASE("a rope rises eight tiles, and a fall of more than eight costs a heart") {
    for (const int height : {8, 9}) {
        std::vector<std::string_view> rows(height + 1, "#.");
        rows.front() = "S.";
        DrawnCave cave(rows);
        cave.hold(button::right, 120);
        CHECK(cave.state.hearts == (height == 8 ? 4 : 3));
        cave.hold(button::rope, 1);
        cave.hold(button::up, 300);
        CHECK(cave.state.hero.cell().y == height + 1 - 8);
        CHECK(cave.state.ropes == 3);
    }
}

TEST_CASE(
    "spikes kill whoever lands on them, an idol brings a boulder, and the ghost comes at 150 s") {
    DrawnCave pit({"S.", "#^"});
    pit.hold(button::right, 60);
    CHECK(pit.status().loss == "Landed on spikes");
    DrawnCave shrine({"......", "......", "SI...."});
    shrine.hold(button::right, 200);
    CHECK(shrine.state.score == 2500);
    CHECK(shrine.state.last_harm == Harm::boulder);
    DrawnCave idle({"S"});
    idle.hold(0, 150 * 60 - 1);
    CHECK_FALSE(idle.has(Kind::ghost));
    idle.hold(0, 30 * 60);
    CHECK(idle.status().loss == "The ghost caught up");
}

TEST_CASE("Burrow's tools change a cave, and refuse what it cannot hold") {
    Level level = DrawnCave({"S..G"}).level;
    const auto use = [&](std::string_view name, Spot at, Spot to = {}) {
        level = edited_with<Rules>(level, name, at, to);
    };
    use("Dig", {5, 1});
    use("Move", {4, 1}, {5, 1});
    use("Snake", {3, 1});
    use("Trap", {6, 1});
    use("Spikes", {2, 1});
    CHECK_THAT(Rules::describe(level), mentions("#S^s.GT#"));
    CHECK_THROWS_WITH(use("Bat", {9, 9}), mentions("lies in rock"));
    CHECK_THROWS_WITH(use("Move", {1, 1}, {9, 9}), mentions("a door needs"));
    use("Rock", {3, 1});
    CHECK(Rules::solve(level, start_of(level), {}).verdict == Verdict::out_of_budget);
    CHECK_THAT(Rules::grade(level, {}).remark, mentions("no route"));
}

}  // namespace perennial::burrow
