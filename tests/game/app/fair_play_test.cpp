// What counts as help.
#include "content/catalog.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/rules/any_playthrough.hpp"
#include "engine/rules/code_symbols.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/wins.hpp"

namespace perennial {

TEST_CASE("a solution that was seen still counts after a win and under another code") {
    Player player;
    const Code hop = code_of("hop", 3, 1);
    player.start({hop});
    player.press(Control::menu);
    player.choose("Show solution");
    player.choose("Your turn");
    player.win_at_once();

    // The same level, carried whole.
    const std::string record = run_program({"show", to_text(hop), "--json"}).out;
    const Code carried =
        read_level_text(R"({"mode": "hop", )" + record.substr(record.find(R"("level":)")),
                        catalog())
            .levels.at(0)
            .code;
    REQUIRE(carried.carries_level());
    for (const Code& code : {hop, carried}) {
        player.start({code});
        player.win_at_once();
        CHECK(player.play().tally().solutions_seen == 1);
        CHECK(player.play().status().stars_won() == 2);
    }
}

TEST_CASE("taking over from a replay still counts after a restart") {
    Player player;
    const Code orbit = code_of("orbit", 3, 1);
    const std::shared_ptr<const AnyLevel> level = make_level(orbit);
    Plan<ActionNumber> start_of_win = level->solve({}).plan;
    start_of_win.steps.resize(2);
    start_of_win.final_tick = start_of_win.steps.back().tick + 1;
    const std::unique_ptr<AnyPlaythrough> unfinished = level->start(0);
    Playback(start_of_win).finish(*unfinished);

    player.start({.code = orbit, .watch = unfinished->replay()});
    player.wait(20);
    player.choose("Take over from here");
    player.choose("Restart");
    REQUIRE(player.play().moves() == 0);
    CHECK(player.play().tally().had_help());
}

TEST_CASE("watching your own win is no help but watching another's is") {
    Player player;
    const Code hop = code_of("hop", 3, 1);
    player.start({hop});
    player.win_at_once();
    const Replay own = player.play().replay();
    player.start({.code = hop, .watch = own});
    player.start({hop});
    CHECK_FALSE(player.play().tally().had_help());
    player.start({.code = hop, .watch = Win(hop, 7).play->replay()});
    player.start({hop});
    CHECK(player.play().tally().had_help());
}

}  // namespace perennial
