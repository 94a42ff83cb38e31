// Gale's rules, against figures worked out on paper, and its level's forms.
#include "content/gale/rules.hpp"

#include <algorithm>
#include <string>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/editing.hpp"
#include "tests/support/places.hpp"

namespace perennial::gale {
namespace {

Level course_with(std::string_view things, int baron = 320, std::string_view shells = "") {
    return Rules::read_level(
        parse_json(fmt::format(R"({{"screens": 10, "baron": {}, "things": [{}], "shells": [{}]}})",
                               baron, things, shells)));
}

State after_ticks(const Level& level, int ticks, State state = {}) {
    for (; ticks > 0; --ticks) Rules::tick(level, state, {});
    return state;
}

State at_first(const Level& level, int State::* count) {
    State state;
    while (state.*count == 0 && !state.is_over()) Rules::tick(level, state, {});
    return state;
}

State having(Action action, State state = {}) {
    REQUIRE(Rules::step({}, state, action, {}));
    return state;
}

}  // namespace

TEST_CASE("Gale's ship cruises, steers with inertia and stays in the sky") {
    const Level sky = course_with("");
    const State diving = after_ticks(sky, 6, having(Action::down));
    CHECK(diving.x == 6 * 640);
    CHECK(diving.y - State{}.y == 128 + 256 + 384 + 512 + 640 + 640);
    CHECK(after_ticks(sky, 20, having(Action::level, diving)).y - State{}.y == 6 * 640);
    CHECK(after_ticks(sky, 99, having(Action::up)).y == 2048);
    State same = diving;
    CHECK_FALSE(Rules::step(sky, same, Action::down, {}));
}

TEST_CASE("a wind adds 384 once, up to 1,408, and is worth 4.8 tiles") {
    const Level one = course_with(R"({"kind": "wind", "at": [5, 5]})");
    CHECK(at_first(one, &State::winds).speed == 1024);
    const State later = after_ticks(one, 400);
    CHECK(later.winds == 1);
    CHECK(later.speed == 640);
    CHECK((later.x - 400 * 640 + 205) / 410 == 48);

    const Level three = course_with(R"({"kind": "wind", "at": [5, 4]},
        {"kind": "wind", "at": [5, 5]}, {"kind": "wind", "at": [6, 5]})");
    int fastest = 0;
    for (int tick = 0; tick < 60; ++tick)
        fastest = std::max(fastest, after_ticks(three, tick).speed);
    CHECK(fastest == 1408);
    CHECK(after_ticks(course_with(R"({"kind": "wind", "at": [5, 4]})"), 99).winds == 1);
    CHECK(after_ticks(course_with(R"({"kind": "wind", "at": [5, 6]})"), 99).winds == 0);
}

TEST_CASE("a headwind takes 256, which comes back at 8 a tick") {
    const Level level = course_with(R"({"kind": "headwind", "at": [1, 5]})");
    // The ship's nose, at 2,048, reaches 4,096 in the fourth tick.
    CHECK(after_ticks(level, 4).speed == 384);
    CHECK(after_ticks(level, 14).speed == 464);
    CHECK(after_ticks(level, 99).speed == 640);
}

TEST_CASE("a rock breaks, stalls the ship and spares it for 45 ticks") {
    const Level level = course_with(R"({"kind": "rock", "at": [5, 5]},
        {"kind": "rock", "at": [7, 5]}, {"kind": "rock", "at": [14, 5]})");
    const State hit = at_first(level, &State::hits);
    CHECK(hit.speed == 320);
    CHECK(hit.is_spent({5, 5}));
    CHECK_FALSE(Rules::status(level, hit).stars[1]);
    CHECK(after_ticks(level, 44, hit).hits == 1);
    CHECK(after_ticks(level, 200, hit).hits == 2);
}

TEST_CASE("rocks two rows apart leave no way between them") {
    const Level level =
        course_with(R"({"kind": "rock", "at": [9, 4]}, {"kind": "rock", "at": [9, 6]})");
    CHECK(after_ticks(level, 99).hits == 1);
    CHECK(after_ticks(
              course_with(R"({"kind": "rock", "at": [9, 3]}, {"kind": "rock", "at": [9, 7]})"), 99)
              .hits == 0);
}

TEST_CASE("a ball breaks one rock within 12 tiles, and the gun reloads in 20 ticks") {
    const Level near =
        course_with(R"({"kind": "rock", "at": [11, 5]}, {"kind": "rock", "at": [12, 5]})");
    State state = after_ticks(near, 19, having(Action::fire));
    CHECK(state.balls == 2);
    CHECK(state.is_spent({11, 5}));
    CHECK_FALSE(state.is_spent({12, 5}));
    CHECK_FALSE(Rules::step(near, state, Action::fire, {}));
    CHECK(after_ticks(near, 200, having(Action::fire, after_ticks(near, 1, state))).hits == 0);

    const Level far = course_with(R"({"kind": "rock", "at": [13, 5]})");
    CHECK(after_ticks(far, 200, having(Action::fire)).hits == 1);
}

TEST_CASE("a crate gives two balls, and the magazine holds five") {
    const Level level =
        course_with(R"({"kind": "crate", "at": [9, 5]}, {"kind": "crate", "at": [30, 5]})");
    CHECK(after_ticks(level, 99, having(Action::fire)).balls == 4);
    CHECK(after_ticks(level, 300, having(Action::fire)).balls == 5);
}

TEST_CASE("a drifter is met where its phase says, however late the ship is") {
    const auto hits = [](int row, int phase, int speed) {
        const Level level = course_with(
            fmt::format(R"({{"kind": "drifter", "at": [30, {}], "phase": {}}})", row, phase));
        return after_ticks(level, 300, {.speed = speed}).hits;
    };
    for (const int speed : {320, 1408}) {
        CHECK(hits(5, 0, speed) == 0);
        CHECK(hits(5, 4, speed) == 1);
        CHECK(hits(7, 0, speed) == 1);
        CHECK(hits(3, 8, speed) == 1);
        CHECK(hits(3, 0, speed) == 0);
    }
}

TEST_CASE("a shell hits its row 50 ticks after it is marked") {
    const Level level = course_with("", 320, R"({"x": 5, "row": 5})");
    constexpr int marked_at = 5 * 4096 / 640;
    CHECK(after_ticks(level, marked_at - 1).marked == 0);
    CHECK(after_ticks(level, marked_at).marked != 0);
    CHECK(at_first(level, &State::hits).tick == marked_at + 50);
    CHECK(at_first(level, &State::hits).speed == 320);
    CHECK(after_ticks(level, 200, having(Action::up, after_ticks(level, marked_at + 35))).hits ==
          0);
}

TEST_CASE("the Baron starts 16 tiles behind, never trails by over 24, and wins by overtaking") {
    CHECK(after_ticks(course_with(""), 500).lead() == 24 * 4096);
    const Level race = course_with("", 768);
    const State end = after_ticks(race, 2000);
    CHECK(end.tick == 16 * 4096 / 128);
    CHECK(Rules::status(race, end).outcome == Outcome::lost);
}

TEST_CASE("Gale's third star allows 3% more than par") {
    Level level = course_with("");
    const State end = after_ticks(level, 2000);
    REQUIRE(end.tick == 200 * 4096 / 640);
    level.par = 1243;
    CHECK(Rules::status(level, end).stars_won() == 3);
    level.par = 1242;
    CHECK(Rules::status(level, end).stars_won() == 2);
}

TEST_CASE("Gale's search shoots through a wall, and says when the Baron is too quick") {
    std::string wall;
    for (int row = 1; row < 12; row += 2)
        wall += fmt::format(R"({}{{"kind": "rock", "at": [50, {}]}})", row > 1 ? "," : "", row);
    const Level level = course_with(wall);
    const Solution<Action> solution = Rules::solve(level, {}, {});
    REQUIRE(solution.verdict == Verdict::solved);
    CHECK(solution.plan.final_tick == 1280);
    CHECK(std::ranges::count(solution.plan.steps, Action::fire, &Timed<Action>::action) == 1);

    const Grade grade = Rules::grade(course_with("", 768), {});
    CHECK_FALSE(grade.difficulty);
    CHECK_THAT(grade.remark, mentions("overtakes") && mentions("screen 5"));
}

TEST_CASE("a course is written in its documented form, and faults in one are named") {
    Json json;
    Rules::write_level(course_with(R"({"kind": "wind", "at": [9, 2]},
        {"kind": "drifter", "at": [3, 4], "phase": 8})",
                                   700, R"({"x": 5, "row": 6})"),
                       json);
    CHECK(json.dump() == R"({"screens":10,"baron":700,"things":[)"
                         R"({"kind":"drifter","at":[3,4],"phase":8},)"
                         R"({"kind":"wind","at":[9,2],"phase":0}],"shells":[{"x":5,"row":6}]})");
    CHECK_THROWS_WITH(course_with(R"({"kind": "rock", "at": [200, 0]})"), mentions("199"));
    CHECK_THROWS_WITH(course_with(R"({"kind": "rock", "at": [1, 0], "phase": 2})"),
                      mentions("drifter"));
    CHECK_THROWS_WITH(
        course_with(R"({"kind": "rock", "at": [1, 0]}, {"kind": "wind", "at": [1, 0]})"),
        mentions("another thing"));
    CHECK_THROWS_WITH(course_with("", 320, R"({"x": 5, "row": 6}, {"x": 5, "row": 6})"),
                      mentions("repeats"));
}

TEST_CASE("Gale's tools lay, move and remove things and screens") {
    Level level = Rules::blank();
    const auto use = [&](std::string_view tool, Spot at, Spot to = {}) {
        level = edited_with<Rules>(level, tool, at, to);
    };
    for (int row = 0; row < 4; ++row) use("Rock", {30, row});
    use("Wind", {10, 11});
    use("Move", {12, 11}, {14, 8});
    use("Drifter", {50, 5});
    use("Drifter", {50, 5});
    use("Shell", {70, 3});
    use("Erase", {30, 0});
    use("Add screen", {25, 0});
    use("Cut screen", {119, 0});
    use("Faster", {});
    Json json;
    Rules::write_level(level, json);
    CHECK(json == Json::parse(R"({"screens": 5, "baron": 660, "things": [
        {"kind": "wind", "at": [12, 7], "phase": 0}, {"kind": "rock", "at": [30, 2], "phase": 0},
        {"kind": "drifter", "at": [70, 5], "phase": 4}], "shells": [{"x": 90, "row": 3}]})"));
    CHECK_THROWS_WITH(use("Move", {0, 0}, {1, 1}), mentions("nothing there"));
    for (int left = 4; left > 0; --left) use("Cut screen", {});
    CHECK_THROWS_WITH(use("Cut screen", {}), mentions("at least one screen"));
}

}  // namespace perennial::gale
