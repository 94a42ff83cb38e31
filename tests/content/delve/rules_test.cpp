// The ruleset as a whole: its bot, its stated route and its records.
#include <set>

#include <fmt/core.h>

#include "engine/rules/any_level.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/disk/files.hpp"
#include "tests/content/delve/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/places.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::delve {
namespace {

std::uint32_t bot_wins(int difficulty, std::uint32_t seeds) {
    std::uint32_t wins = 0;
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
        const Verdict verdict = make_level(code_of(difficulty, seed))->solve({}).verdict;
        REQUIRE(verdict != Verdict::impossible);
        if (verdict == Verdict::solved) ++wins;
    }
    return wins;
}

}  // namespace

TEST_CASE("Delve's bot wins nearly always at first, and less as difficulty rises",
          "[delve][sweep]") {
    const std::uint32_t seeds = seed_count(60);
    const std::uint32_t easy = bot_wins(1, seeds);
    const std::uint32_t middling = bot_wins(6, seeds);
    const std::uint32_t hard = bot_wins(10, seeds);
    CHECK(100 * easy >= 95 * seeds);
    CHECK(middling <= easy);
    CHECK(hard < middling);
    CHECK(hard > 0);
}

TEST_CASE("Delve's bot is out of budget, not sure of failure, when it cannot go on", "[delve]") {
    const Level level = level_of(1, 1);
    State state = Rules::start(level, 0);
    CHECK(Rules::solve(level, state, {100}).verdict == Verdict::out_of_budget);
    state.arena.hero.health = 0;
    CHECK(Rules::solve(level, state, {}).verdict == Verdict::out_of_budget);
}

TEST_CASE("A win that Delve's bot saves is confirmed by verify", "[delve]") {
    const Scratch scratch;
    const std::string file = scratch.path("win.json");
    REQUIRE(run_program({"solve", to_text(code_of(1, 1)), "--replay", file}).status == 0);
    const Ran verified = run_program({"verify", file, "--json"});
    CHECK(verified.status == 0);
    CHECK(parse_json(verified.out)["outcome"].text() == "won");
}

TEST_CASE("The dungeon that Delve shows is the one that playing its stated route makes",
          "[delve]") {
    const Level level = level_of(2, 1);
    State state = Rules::start(level, 0);
    const Plan<Input> plan = Rules::solve(level, state, {}).plan;
    std::string doors_taken;
    auto step = plan.steps.begin();
    for (int tick = 0; tick < plan.final_tick; ++tick) {
        if (step != plan.steps.end() && step->tick == tick)
            Rules::step(level, state, step++->action, {});
        const Cell from = state.dungeon.here().at;
        Rules::tick(level, state, {});
        if (const auto side = direction_between(from, state.dungeon.here().at)) {
            doors_taken += letter_of(*side);
        }
    }
    REQUIRE(state.has_won());
    const std::string shown = run_program({"show", to_text(code_of(2, 1))}).out;
    CHECK_THAT(shown, mentions("another route gives another dungeon"));
    CHECK_THAT(shown, mentions('\n' + doors_taken + '\n'));
    CHECK(std::ranges::equal(preview(level).front().rooms, state.dungeon.rooms(), {}, &Room::seed,
                             &Room::seed));
}

TEST_CASE("Delve's map in text has rooms, doors, locks and keys where they are", "[delve]") {
    using enum Exit;
    const DungeonPreview drawn{
        {},
        {{.at = {0, 0}, .exits = {none, locked, open, none}, .order = 0},
         {.at = {0, 1}, .exits = {open, none, none, none}, .has_key = true, .order = 1},
         {.at = {1, 0}, .exits = {none, open, none, locked}}},
        {}};
    CHECK(Rules::describe(drawn) ==
          " [ 1 ]#[ ? ]-\n"
          "   |\n"
          " [ 2k]\n");
}

TEST_CASE("Delve reports a stage for each room created and each key placed", "[delve]") {
    std::vector<Stage<DungeonPreview>> stages;
    const PreviewContext context({}, [&](const auto& stage) { stages.push_back(stage); });
    const DungeonPreview whole = preview(level_of(5, 1), context).front();
    const auto stages_that = [&](std::string_view words) {
        return std::ranges::count_if(stages, [&](const auto& stage) {
            return stage.caption.find(words) != std::string::npos;
        });
    };
    CHECK(stages_that("creates") == std::ssize(whole.rooms) - 1);
    CHECK(stages_that("put its key") == whole.locks());
    CHECK(stages.front().snapshot.rooms.size() == 2);
    CHECK(stages.back().snapshot.rooms == whole.rooms);
}

TEST_CASE("Delve has 36 inputs, each with a number and a name of its own", "[delve]") {
    std::set<std::string> names;
    for (ActionNumber number = 0; const auto input = Rules::action_from(number); ++number) {
        CHECK(Rules::action_number(*input) == number);
        names.insert(Rules::action_text({}, *input));
    }
    CHECK(names.size() == 36);
    CHECK(Rules::action_text({}, {Heading::down_left, true, true}) == "DL+sword+fire");
}

TEST_CASE("A Delve level from a file is graded, or its fault is named", "[delve]") {
    const Scratch scratch;
    const auto show = [&](std::string_view level) {
        const std::string record =
            fmt::format(R"({{"mode": "delve", "variant": "rooms", "level": {{{}}}}})", level);
        return run_program({"show", scratch.write("level.json", record), "--json"});
    };
    CHECK(parse_json(show(R"("seed": 5, "rooms": 30, "growth": 56, "locks": 0)").out)["difficulty"]
              .integer(1, 10) == 10);
    CHECK_THAT(show(R"("seed": 5, "rooms": 61, "growth": 0, "locks": 0)").err, mentions("rooms"));
    CHECK_THAT(show(R"("seed": 5, "rooms": 9, "growth": 0)").err, mentions("locks"));
}

}  // namespace perennial::delve
