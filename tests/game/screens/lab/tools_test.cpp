// The editing tools of Hop, Sum, Dash and Orbit.
#include "content/dash/rules.hpp"
#include "content/hop/rules.hpp"
#include "content/orbit/rules.hpp"
#include "content/sum/puzzle_rules.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/editing.hpp"

namespace perennial {

namespace {

template <Editable R>
struct Edited {
    typename R::Level level;

    explicit Edited(std::string_view json) : level(R::read_level(parse_json(json))) {}

    void use(std::string_view tool, Spot at, Spot to = {}) {
        level = edited_with<R>(level, tool, at, to);
    }

    [[nodiscard]] bool is(std::string_view json) const {
        Packer made;
        Packer expected;
        R::pack(level, made);
        R::pack(R::read_level(parse_json(json)), expected);
        return made.numbers() == expected.numbers();
    }
};

}  // namespace

TEST_CASE("Hop's tools place and move and remove creatures and terrain") {
    Edited<hop::Rules> hop(
        R"({"cells": [[0,0],[1,0],[2,0]], "creatures": [{"at": [0,0], "kind": "blue"}]})");
    hop.use("Green", {1, 0});
    hop.use("Freeze", {1, 0});
    hop.use("Ice", {3, 0});
    hop.use("Cherry", {3, 0});
    hop.use("Move", {0, 0}, {2, 0});
    hop.use("Platform", {0, 0}, {1, 0});
    hop.use("Wells", {2, 0}, {4, 0});
    hop.use("Move", {4, 0}, {5, 0});
    hop.use("Remove", {4, 0});
    CHECK(hop.is(
        R"({"cells": [[0,0],[1,0],[2,0],[3,0],[5,0],[0,1]], "ice": [[3,0]], "cherries": [[3,0]],
        "creatures": [{"at": [2,0], "kind": "blue"}, {"at": [1,0], "kind": "green", "frozen": true}],
        "wells": [[[2,0],[5,0]]], "platforms": [[[0,0],[1,0],[0,1]]]})"));
    CHECK_THROWS_WITH(hop.use("Rock", {2, 0}), mentions("stands on a rock"));
    CHECK_THROWS_WITH(hop.use("Platform", {0, 0}, {2, 0}), mentions("must touch"));
    hop.use("Remove", {1, 0});
    CHECK_THROWS_WITH(hop.use("Remove", {2, 0}), mentions("no creatures"));
}

TEST_CASE("a Sum lantern follows its chain as the tiles change") {
    Edited<sum::PuzzleRules> sum(
        R"({"tiles": [["+3","x2"]], "targets": [{"value": 6, "length": 2}]})");
    sum.use("Raise", {0, 0});
    sum.use("Sign", {0, 0});
    sum.use("Add row", {0, 0});
    CHECK(sum.is(R"({"tiles": [["-4","x2"],["+3","+4"]],
        "targets": [{"value": -8, "length": 2}, {"value": 7, "length": 2}]})"));
    sum.use("Move", {0, 0}, {0, 1});
    sum.use("Cut row", {1, 1});
    sum.use("Lower", {0, sum::lantern_row});
    CHECK(sum.is(R"({"tiles": [["+3","x2"]], "targets": [{"value": 5, "length": 2}]})"));
    CHECK_THROWS_WITH(sum.use("Lower", {1, 0}), mentions("multiply by 2 or 3"));
    CHECK_THROWS_WITH(sum.use("Longer", {1, 0}), mentions("takes a lantern"));
    CHECK_THROWS_WITH(sum.use("Cut row", {0, 0}), mentions("1 to 8 tiles"));
}

TEST_CASE("a Dash clock is set anew when the par changes") {
    Edited<dash::RaceRules> dash(R"({"rows": ["S.G", "..."], "seconds": 30})");
    dash.use("Wall", {0, 0});
    dash.use("Wall", {1, 1});
    CHECK(dash.is(R"({"rows": ["S.G", ".#."], "seconds": 30})"));
    dash.use("Move", {1, 1}, {1, 0});
    CHECK(dash.is(R"({"rows": ["S#G", "..."], "seconds": 4})"));  // 1 s, and 0.8 for each of 3.
}

TEST_CASE("Orbit's tools keep a body's saws with it and the black hole in its place") {
    Edited<orbit::Rules> orbit(R"({"hole": 1, "bodies": [
        {"at": [0,0], "radius": 100, "range": 400, "pull": 1400, "spin": 1},
        {"at": [3000,0], "radius": 100, "range": 400, "pull": 1400}],
        "saws": [{"at": [0,0], "radius": 50, "track": 600, "period": 300}]})");
    orbit.use("Planet", {1500, 0});
    orbit.use("Wider", {1600, 100});
    orbit.use("Weaker", {1500, 0});
    orbit.use("Move", {10, 10}, {10, 210});
    CHECK(orbit.is(R"({"hole": 2, "bodies": [
        {"at": [0,200], "radius": 100, "range": 400, "pull": 1400, "spin": 1},
        {"at": [1500,0], "radius": 100, "range": 440, "pull": 1250},
        {"at": [3000,0], "radius": 100, "range": 400, "pull": 1400}],
        "saws": [{"at": [0,200], "radius": 50, "track": 600, "period": 300}]})"));
    CHECK_THROWS_WITH(orbit.use("Remove", {3000, 0}), mentions("must stay"));
    CHECK_THROWS_WITH(orbit.use("Repulsor", {1600, 0}), mentions("need a gap"));
    CHECK_THROWS_WITH(orbit.use("Wider", {800, 900}), mentions("point at a planet"));
    orbit.use("Remove", {1500, 0});
    CHECK(orbit.level.hole == 1);
}

}  // namespace perennial
