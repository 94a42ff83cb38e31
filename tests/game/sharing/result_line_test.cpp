#include "game/sharing/result_line.hpp"

#include "content/catalog.hpp"
#include "game/sharing/bits.hpp"
#include "game/sharing/chat_log.hpp"
#include "game/sharing/packed_replay.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"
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
                CHECK(play_packed(find_posting(line).value_or(Posting{}).letters, *win.level)
                          ->replay()
                          .checkpoints == win.play->replay().checkpoints);
                CHECK(claim_of(*play_packed(packed_replay(*win.play), *win.level)) ==
                      claim_of(*win.play));
            }
        }
    }
}

TEST_CASE("a result line marks each kind of help") {
    const Win win(Code::latest(catalog()[0], 0, 5, 1), 0, {3, 1, 1, 2, 1, 1});
    CHECK_THAT(win.line("wren"),
               mentions("Perennial | wren | HOP-1500-0000-0180 | 2 stars, 3 tries, 0:00, 2 hints, "
                        "assisted, solution seen | replay=1"));
}

TEST_CASE("a packed replay with any letter changed or its end cut off is refused") {
    const Win win(Code::latest(mode_named(catalog(), "dash"), 0, 3, 1), 7);
    const std::string letters = packed_replay(*win.play);
    REQUIRE(play_packed(letters, *win.level)->replay() == win.play->replay());
    for (std::size_t place = 0; place < letters.size(); ++place) {
        std::string changed = letters;
        changed[place] = changed[place] == 'a' ? 'b' : 'a';
        CHECK_THROWS_WITH(play_packed(changed, *win.level), mentions("altered"));
        CHECK_THROWS_WITH(play_packed(letters.substr(0, place), *win.level), mentions("cut short"));
    }
    CHECK_THROWS_WITH(
        play_packed(letters, *serve(Code::latest(mode_named(catalog(), "dash"), 0, 3, 2))),
        mentions("another level"));
}

TEST_CASE("bits are written as on paper") {
    BitWriter writer;
    writer.put(5, 3);
    writer.put_open(0);
    writer.put_open(4);
    writer.put_open(5, 2);
    CHECK(writer.letters() == "igG");  // 101 1 00101 01001, as 101100 101010 01(0000).
}

TEST_CASE("the sender is found in each way that chat is saved") {
    for (const char* const lead :
         {"wren: ", "[12:01:33] wren: ", "[12:01:33]  wren: my go! ",
          "[2026-12-25 12:01:33 UTC] #owls wren: ", "12:01 <wren> ",
          "[12:01:33] <@+wren> finch: ", "2026-12-25 12:01:33\twren\t",
          "12/25/2026 1:01 PM - wren: ", "\uFEFF(12:01) @wren: ", "2026-12-25T12:01:33Z,wren,\"",
          R"("12:01:33","wren",")", "[12:01] [mod] wren: finch: ", "wren:",
          "@badges=;color=#00F :wren!wren@wren.example PRIVMSG #owls :"}) {
        CAPTURE(lead);
        CHECK(sender_in(lead) == "wren");
    }
    CHECK(sender_in("[12:01] 12345: ") == "12345");
    CHECK(sender_in("[12:01] Night Owl: ") == "Night Owl");
    for (const char* const lead : {"", "[12:01:33] ", "look at this ", "<"})
        CHECK(sender_in(lead).empty());
}

TEST_CASE("a growing log gives each line once and only when it is whole") {
    const Scratch scratch;
    ChatLog log(scratch.write("chat", "one\r\ntw"));
    CHECK(log.next_line() == "one");
    CHECK(log.next_line() == std::nullopt);
    static_cast<void>(
        scratch.write("chat", "one\r\ntwo\n" + std::string(200'000, 'x') + "\nthree\n"));
    CHECK(log.next_line() == "two");
    CHECK(log.next_line().value_or("").size() < 200'000);
    CHECK(log.next_line() == "three");
    static_cast<void>(scratch.write("chat", "anew\ragain\r"));
    CHECK(log.next_line() == "anew");
    CHECK(log.next_line() == "again");
    std::filesystem::remove(log.path());
    CHECK_THROWS_WITH(log.next_line(), mentions("No such file"));
}

}  // namespace perennial
