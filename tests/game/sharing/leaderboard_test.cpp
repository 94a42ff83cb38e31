#include "game/sharing/leaderboard.hpp"

#include <fmt/core.h>

#include "content/catalog.hpp"
#include "content/relay/rules.hpp"
#include "engine/rules/verified_level.hpp"
#include "game/sharing/board_export.hpp"
#include "tests/content/relay/parts.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/wins.hpp"

namespace perennial {

TEST_CASE("a compact plan gives back every tick and action, however large") {
    const Plan<ActionNumber> plan{
        {{0, 0}, {0, 127}, {128, 128}, {16'512, (1LL << 53) - 1}, {max_replay_ticks, 1}},
        max_replay_ticks};
    const Plan<ActionNumber> again = CompactPlan(plan).expanded();
    CHECK(again.steps == plan.steps);
    CHECK(again.final_tick == max_replay_ticks);
    CHECK(CompactPlan({}).expanded().steps.empty());
}

TEST_CASE("a board gives back the very replay that it was offered") {
    const Win win(Code::latest(mode_named(catalog(), GENERATE("hop", "dash")), 0, 2, 1), 20,
                  {.undos = 3, .hints = 1});
    Replay offered = win.play->replay();
    offered.player = "wren";
    Leaderboard board(win.level, catalog());
    board.offer(offered, "test");
    CHECK(ranked_replays(board) == std::vector{offered});
    offered.checkpoints.clear();
    CHECK(board.replay_of(*board.standings().at(0)) == offered);
}

TEST_CASE("a pair's replays rank it on another board too, and both are looked at for flags") {
    const Mode& mode = mode_named(catalog(), "relay");
    const auto level = std::dynamic_pointer_cast<const VerifiedLevel<relay::Rules>>(
        make_level(Code::latest(mode, variant_named(mode, "apart"), 2, 1)));
    Leaderboard board(level, catalog());
    std::vector<Plan<ActionNumber>> plans;
    for (const relay::Role role : {relay::Role::agent, relay::Role::hacker}) {
        const std::unique_ptr<AnyPlaythrough> play = level->start(0);
        const auto part = part_of(level->level(), role);
        REQUIRE(Playback(numbered_plan<relay::Rules>(part)).finish(*play));
        Replay replay = play->replay();
        replay.player = "wrens";
        board.offer(replay, "test");
        plans.push_back({replay.actions, replay.final_tick});
    }
    REQUIRE(board.players() == 1);
    for (const Plan<ActionNumber>& plan : plans) {
        board.know_solution(plan);
        CHECK(board.flags_of(*board.standings()[0]) ==
              std::vector<std::string>{"its moves are the solver's plan"});
    }

    Leaderboard other(level, catalog());
    for (const Replay& replay : ranked_replays(board)) other.offer(replay, "test");
    CHECK(other.players() == 1);
}

TEST_CASE("rejected files stop at the same limit as rejected messages") {
    Leaderboard board(make_level(Code::latest(catalog().front(), 0, 1, 1)), catalog());
    for (int file = 0; file < 10'003; ++file)
        board.reject(fmt::format("{}.json", file), "", "broken JSON");
    CHECK(board.rejections().size() == 10'000);
    CHECK(board.notices() ==
          std::vector<std::string>{"3 rejections past the limit of 10,000 went unlisted"});
}

TEST_CASE("an entrant's name is cut at 64 characters, and one's own at 20") {
    const Win win(Code::latest(catalog().front(), 0, 1, 1));
    const std::string line = win.line(std::string(21, 'a'));
    CHECK(find_posted_results(line).at(0).name == std::string(20, 'a'));
    Leaderboard board(win.level, catalog());
    board.offer_message({std::string(65, 'b'), line}, "chat");
    CHECK(board.standings().at(0)->player == std::string(64, 'b'));
}

}  // namespace perennial
