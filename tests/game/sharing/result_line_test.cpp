#include "game/sharing/result_line.hpp"

#include "content/catalog.hpp"
#include "engine/core/errors.hpp"
#include "game/sharing/bits.hpp"
#include "game/sharing/packed_replay.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/wins.hpp"

namespace perennial {

TEST_CASE("every win that should fit in chat does and unpacks to itself", "[sweep]") {
    const std::string longest_name(longest_own_name, 'W');
    const Tally laboured{40, 12, 9, 11, 0, 0};
    for (const Mode& mode : catalog()) {
        for (int variant = 0; variant < std::ssize(mode.variants); ++variant) {
            Code code = Code::latest(mode, variant, max_difficulty, 0);
            if (!code.descriptor().fits_in_chat) continue;
            const bool takes_turns = code.edition().pace == Pace::turns;
            for (code.seed = 1; code.seed <= seed_count(3); ++code.seed) {
                const Win win(code, takes_turns ? 2000 : 0, laboured);
                const std::string line = win.line(longest_name);
                INFO(line);
                const std::size_t most = takes_turns && win.play->moves() > 60 ? 300 : 200;
                CHECK(line.size() <=
                      (code.descriptor().ranking == Ranking::highest_score ? 500U : most));
                CHECK(play_packed(find_posted_results(line).at(0).letters, *win.level)
                          ->replay()
                          .checkpoints == win.play->replay().checkpoints);
                CHECK(claim_of(*play_packed(packed_replay(*win.play), *win.level)) ==
                      claim_of(*win.play));
            }
        }
    }
}

TEST_CASE("a result line marks each kind of help") {
    Code code = Code::latest(catalog()[0], 0, 5, 1);
    code.version = 1;
    const Win win(code, 0, {3, 1, 1, 2, 1, 1});
    CHECK_THAT(win.line("wren"),
               mentions("Perennial | wren | HOP-1500-0000-0180 | 2 stars, 3 tries, 0:00, 2 hints, "
                        "assisted, solution seen | replay=1"));
}

TEST_CASE("a packed replay with any letter changed or its end cut off is refused") {
    const Win win(code_of("dash", 3, 1), 7);
    const std::string letters = packed_replay(*win.play);
    REQUIRE(play_packed(letters, *win.level)->replay() == win.play->replay());
    for (std::size_t place = 0; place < letters.size(); ++place) {
        std::string changed = letters;
        changed[place] = changed[place] == 'a' ? 'b' : 'a';
        CHECK_THROWS_WITH(play_packed(changed, *win.level), mentions("altered"));
        CHECK_THROWS_WITH(play_packed(letters.substr(0, place), *win.level), mentions("cut short"));
    }
    CHECK_THROWS_WITH(play_packed(letters, *make_level(code_of("dash", 3, 2))),
                      mentions("another level"));
}

TEST_CASE("a result holds 30 minutes of real time and not a tick more") {
    Code code = code_of("orbit", 1, 1);
    code.version = 1;
    const auto level = make_level(code);
    const std::unique_ptr<AnyPlaythrough> play = level->start(0);
    play->pass(108'000);
    CHECK(result_line("wren", *play));
    CHECK(play_packed(packed_replay(*play), *level)->ticks() == 108'000);
    play->pass(1);
    CHECK_FALSE(result_line("wren", *play));
    CHECK_THROWS_AS(play_packed(packed_replay(*play), *level), BadInput);
}

TEST_CASE("bits become the letters that were worked out on paper") {
    BitWriter writer;
    writer.put(5, 3);
    writer.put_open(0);
    writer.put_open(4);
    writer.put_open(5, 2);
    CHECK(writer.letters() == "igG");  // 101 1 00101 01001, as 101100 101010 01(0000).
}

TEST_CASE("each result in a message is found whatever the names hold") {
    const Win win(Code::latest(catalog()[0], 0, 5, 1));
    const std::vector<std::string> names{"ann", "", "|||replay=1", "replay=1 Perennial |", "ben"};
    std::string message = "the top five: ";
    for (const std::string& name : names) message += win.line(name) + (name == "ann" ? "\n" : ", ");
    std::vector<std::string> found;
    for (const PostedResult& posted : find_posted_results(message)) {
        CHECK(posted.letters == packed_replay(*win.play));
        found.push_back(posted.name);
    }
    CHECK(found == names);
}

}  // namespace perennial
