#include "content/catalog.hpp"
#include "game/sharing/leaderboard.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

using Flags = std::vector<std::string>;

class FlaggingBoard {
public:
    explicit FlaggingBoard(const Code& code) : board_(make_level(code), catalog()) {
        board_.know_solution(board_.level().solve({}).plan);
    }

    void enter(const std::string& name, const AnyPlaythrough& play) {
        Replay replay = play.replay();
        replay.player = name;
        board_.offer(replay, "test");
    }

    [[nodiscard]] Flags flags_of(const std::string& name) const {
        for (const Entry* const entry : board_.standings()) {
            if (entry->player == name) return board_.flags_of(*entry);
        }
        return {"it is not ranked"};
    }

private:
    Leaderboard board_;
};

}  // namespace

TEST_CASE(
    "a puzzle solved in no time is flagged and ranked but the same moves at a person's pace are "
    "not") {
    const Code code = code_of("hop", 5, 1);
    FlaggingBoard board(code);
    board.enter("magpie", *Win(code).play);
    board.enter("wren", *Win(code, 60).play);
    const Flags flags = board.flags_of("magpie");
    REQUIRE(flags.size() == 2);
    CHECK_THAT(flags[0], mentions("no person makes") && mentions("0:00"));
    CHECK(flags[1] == "its moves are the solver's plan");
    CHECK(board.flags_of("wren").empty());
}

TEST_CASE("a timed replay is flagged if it is the solver's or another's with a tick changed") {
    const Code code = code_of("dash", 8, 1, 2);
    const Win original(code, 20);
    const Replay replay = original.play->replay();
    REQUIRE(replay.actions.size() > 9);
    Plan<ActionNumber> nudged{replay.actions, replay.final_tick - 1};
    --nudged.steps.back().tick;
    const std::unique_ptr<AnyPlaythrough> copy = original.level->start(0);
    REQUIRE(Playback(nudged).finish(*copy));

    FlaggingBoard board(code);
    board.enter("bot", *Win(code).play);
    board.enter("wren", *original.play);
    board.enter("magpie", *copy);
    board.enter("finch", *Win(code, 21).play);
    CHECK(board.flags_of("bot") == Flags{"its moves are the solver's plan"});
    CHECK(board.flags_of("magpie") == Flags{"its replay is nearly wren's"});
    CHECK(board.flags_of("wren").empty());
    CHECK(board.flags_of("finch").empty());
}

TEST_CASE("a name that only looks like another is flagged whichever came first") {
    const Code code = code_of("hop", 2, 1);
    const Win win(code, 60);
    FlaggingBoard board(code);
    for (const char* const name :
         {"wr\u0435n", "wren", "wrén", "Owl", "0wI", "wrens", "がく", "かく"})
        board.enter(name, *win.play);
    for (const char* const name : {"wr\u0435n", "wrén"})
        CHECK(board.flags_of(name) == Flags{"its name only looks like \"wren\""});
    CHECK(board.flags_of("0wI") == Flags{"its name only looks like \"Owl\""});
    for (const char* const name : {"wren", "Owl", "wrens", "かく"})
        CHECK(board.flags_of(name).empty());
}

}  // namespace perennial
