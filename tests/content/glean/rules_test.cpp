// Glean's rules, on small fields whose outcomes are worked out by counting beats.
#include "content/glean/rules.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "content/glean/dead_end.hpp"
#include "tests/content/glean/drawn_level.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/editing.hpp"

namespace perennial::glean {
namespace {

struct DrawnField {
    explicit DrawnField(const std::vector<std::string_view>& rows)
        : level(drawn_level(rows)), state(start_of(level)) {}

    bool play(std::string_view letters) {
        return std::ranges::all_of(letters, [&](char letter) {
            return StepRules::step(level, state, action_of(letter), {});
        });
    }
    void wait_until(int beat) {
        while (state.beat < beat) REQUIRE(play("."));
    }

    Level level;
    State state;
};

}  // namespace

TEST_CASE("the hidden ladder appears with the last gold, and the top row then wins") {
    DrawnField game({"Z..", "Z@$"});
    REQUIRE(game.play("L"));
    CHECK_FALSE(game.play("U"));
    REQUIRE(game.play("RRLLU"));
    CHECK(game.state.fate == Fate::escaped);
}

TEST_CASE("only waiting is legal in a fall, and a bar holds until down is pressed") {
    DrawnField game({"@-$", "X.X", "X.X"});
    REQUIRE(game.play("R.D"));
    CHECK(StepRules::actions(game.level, game.state) == std::vector{Action::wait});
    REQUIRE(game.play("."));
    CHECK(game.state.hero == Cell{1, 2});
}

TEST_CASE("only brick with an empty cell above it can be dug") {
    for (const char* const top : {"$@H", "$@-", "$@E", "$@#"}) {
        DrawnField game({top, "###"});
        CHECK_FALSE(game.play("l"));
        CHECK_FALSE(game.play("r"));
    }
    CHECK_FALSE(DrawnField({"$@.", "##X"}).play("r"));
}

TEST_CASE("a hole closes 36 beats after it was dug, on whoever is in it") {
    DrawnField game({"@.$", "###"});
    REQUIRE(game.play("rR."));
    CHECK(is_dead_end(game.level, game.state));
    CHECK(StepRules::solve(game.level, game.state, {}).verdict == Verdict::impossible);
    game.wait_until(36);
    CHECK(beats_until_closed(game.state, {1, 1}) == 1);
    CHECK(game.state.fate == Fate::playing);
    game.wait_until(37);
    CHECK(StepRules::status(game.level, game.state).loss == "The hole closed on you");
}

TEST_CASE(
    "a carrier sticks for 12 beats, leaves its gold, is walked over, and climbs out to the left") {
    DrawnField game({"...", "@.C", "###"});
    REQUIRE(game.play("r..."));
    CHECK(game.state.guards[0].at == Cell{1, 2});
    REQUIRE(game.play("RR"));
    CHECK(game.state.gold_left == 0);
    game.wait_until(15);
    CHECK(game.state.guards[0].at == Cell{1, 2});
    game.wait_until(16);
    CHECK(game.state.guards[0].at == Cell{0, 1});
}

TEST_CASE("a guard that is buried returns to its start") {
    DrawnField game({"$@..............E", "#################"});
    REQUIRE(game.play("r"));
    game.wait_until(36);
    CHECK(game.state.guards[0].at == Cell{2, 1});
    game.wait_until(37);
    CHECK(game.state.guards[0].at == Cell{16, 0});
}

TEST_CASE("in real time a beat passes every ten ticks, and an order lasts for one") {
    DrawnField game({"@..$"});
    REQUIRE(RunRules::step(game.level, game.state, Action::right, {}));
    for (int tick = 0; tick < 21; ++tick) RunRules::tick(game.level, game.state, {});
    CHECK(game.state.beat == 3);
    CHECK(game.state.hero == Cell{1, 0});
}

TEST_CASE("the third star allows a quarter more beats than par") {
    for (const std::string_view win : {".RLLU", "..RLLU"}) {
        DrawnField game({"Z..", "Z@$"});
        game.level.par = 4;
        REQUIRE(game.play(win));
        CHECK(StepRules::status(game.level, game.state).stars[2] == (win.size() == 5));
    }
}

TEST_CASE("Glean's tools change a field, and the solver digs two deep in it") {
    Level level = DrawnField({"Z.....", "Z.@...", "H#####", "H#####", "H....$"}).level;
    const auto use = [&](std::string_view name, Spot at, Spot to = {}) {
        level = edited_with<StepRules>(level, name, at, to);
    };
    use("Move", {5, 4}, {3, 4});
    use("Brick", {1, 4});
    use("Erase", {2, 5});
    for (const int x : {0, 1}) use("Ladder", {x, 5});
    CHECK_THAT(StepRules::describe(level), mentions("H#.$..X"));
    CHECK(StepRules::grade(level, {}).metrics[2] == Metric{std::int64_t{3}});
    CHECK_THROWS_WITH(use("Gold", {3, 4}), mentions("needs some gold"));
    CHECK_THROWS_WITH(use("Guard", {2, 1}), mentions("hero stands there"));
    use("Carrier", {5, 1});
    CHECK(level.field[{5, 1}] == Tile::carrier);
}

}  // namespace perennial::glean
