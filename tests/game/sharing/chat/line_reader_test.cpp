#include <algorithm>

#include <fmt/core.h>

#include "tests/game/sharing/chat/postings.hpp"
#include "tests/support/catch.hpp"

namespace perennial {
namespace {

// As DiscordChatExporter writes it. Lines that a sender typed end in LF on every system.
std::string discord_export(const std::string& date, const std::string& line_end,
                           const std::string& eves_message) {
    const std::string rule(62, '=');
    std::string text;
    for (const std::string& line : std::vector<std::string>{rule,
                                                            "Guild: Shed",
                                                            "Channel: puzzles",
                                                            "Topic: like this: RESULT",
                                                            rule,
                                                            "",
                                                            '[' + date + "] eve",
                                                            eves_message,
                                                            "",
                                                            "{Reactions}",
                                                            "👍 (2)",
                                                            "",
                                                            '[' + date + "] Quote Bot#1234",
                                                            "",
                                                            "",
                                                            "{Embed}",
                                                            "RESULT",
                                                            "",
                                                            "",
                                                            '[' + date + "] wren (pinned)",
                                                            "my go:\nRESULT",
                                                            "",
                                                            "",
                                                            rule,
                                                            "Exported 3 message(s)",
                                                            rule})
        text += line + line_end;
    return text;
}

}  // namespace

TEST_CASE("the sender is found in each way that a line of chat is saved") {
    for (const std::string lead :
         {"wren: ", "wren:", "[12:01:33] wren: ", "[12:01:33]  wren: my go! ",
          "[2026-12-25 12:01:33 UTC] #owls wren: ", "#owls [12:01:33] wren: ",
          "[2026-12-25 12:01:33.120 UTC] wren: ", "[0:01:33] wren: ", "12:01:33: wren: ",
          "12/25/2026 1:01 PM - wren: ", "\uFEFF(12:01) @wren: ", "[12:01] [mod] wren: ",
          "Fri Dec 25 12:01:33 2026 wren: ", "25 déc. 2026 à 12:01 wren: ", "7:01PM wren: ",
          "[12:01] 霧の森 wren: ", "霧の森 (wren): ", "\x1B[32m[12:01] wren\x1B[0m: ",
          "[12:01]\u00A0wren:\u00A0",
          // IRC clients
          "<wren> ", "12:01 < wren> ", "12:01 <@wren> ", "[12:01:33] <@+wren> ",
          "Dez 29 12:00:01 <wren>\t", "12月 29 12:00:01 <wren>\t", "2026-12-25 12:01:33\t@wren\t",
          "12:01  * wren did it: ", "Dec 29 12:00:01 *\twren ", "2026-12-25 12:01:33\t *\twren ",
          "[12:01] -wren- ", "\00303[12:01] <\002wren\002> ",
          // Raw IRC
          ":wren!w@host PRIVMSG #owls :", "[12:01] > :wren!w@host PRIVMSG #owls :\001ACTION ",
          "@badges=;color=#00F :wren!wren@wren.example PRIVMSG #owls :",
          "@msg-param-login=finch;login=wren :tmi.twitch.tv USERNOTICE #owls :",
          // chat-downloader
          "-0:12 | wren: ", "2026-12-25 12:01:33 | (Moderator, Member (1 year)) *CA$2.00* @wren: ",
          "07:01 PM | wren: ", "1:05 | wren subscribed at Tier 1. ",
          // Columns with no header
          "wren\t", "wren,", "wren;", "wren,\"", "2026-12-25T12:01:33Z,wren,\"",
          R"("12:01:33","wren",")", R"("wren","28 Dec 2026 12:00",")", "28 Dec 2026 12:00;wren;",
          R"("Dec 28, 2026","wren",")", R"("900000000000000102","wren","2026-12-28",")",
          "1798484400\twren\t", "7,12:01,wren,", "12:01, wren, ", "12:01\t#owls\twren\t"}) {
        CAPTURE(lead);
        CHECK(posters_in(lead + "RESULT") == "wren");
        if (lead == "wren:" || lead.ends_with(';')) continue;
        // What the sender types next cannot change that.
        for (const std::string typed : {"finch: ", "<finch> ", "[12:02] finch: ", "finch\t",
                                        ":finch!f@host PRIVMSG #owls :", "29 12:02 finch: "}) {
            CAPTURE(typed);
            CHECK(posters_in(lead + typed + "RESULT") == "wren");
        }
    }
}

TEST_CASE("a name is kept whole though it looks like something else") {
    for (const std::string name : {"12345", "3.14", "Night Owl", "May Lee", "José silva", "PM",
                                   "#1fan", "[away]", "Smith, John", "A | B"}) {
        CHECK(posters_in("[12:01] " + name + ": finch: RESULT") == name);
        CHECK(posters_in("1:05 | " + name + ": finch: RESULT") == name);
    }
}

TEST_CASE("a line that names nobody has no sender and the server's lines are no posts") {
    for (const std::string lead : {"", "[12:01:33] ", "look at this ", "wow, ", "<"})
        CHECK(posters_in("[12:00:00] shed is live!\n" + lead + "RESULT") == "?");
    CHECK(posters_in("Perennial | a: b | X | 1 | replay=1 RESULT") == "?");
    for (const std::string lead :
         {"[12:01] *** Quits: eve (wren: ", "12:01 -!- eve has quit [wren: ",
          "2026-12-25 12:01:33\t<--\teve has quit (",
          "@login=wren :tmi.twitch.tv CLEARMSG #owls :"})
        CHECK(posters_in(lead + "RESULT").empty());
}

TEST_CASE("a Discord export in text gives its senders with any date and line end") {
    for (const std::string date :
         {"12/28/2026 7:00\u202FPM", "28.12.2026 19.00", "28-Dec-26 07:00 PM",
          "2026. 12. 28. 오후 7:00", "2026/12/28 19:00"}) {
        for (const std::string line_end : {"\n", "\r\n"}) {
            CAPTURE(date, line_end);
            const std::string text = discord_export(date, line_end, "RESULT");
            CHECK(posters_in(text) == "eve, wren");
            CHECK(posters_in(text + text) == "eve, wren, eve, wren");
        }
        CHECK(posters_in(fmt::format("[{0}] wren\nmy go: RESULT\n\n\n[{0}] finch\nRESULT", date)) ==
              "wren, finch");
    }
}

TEST_CASE("a heading that is typed in a Discord message names nobody") {
    const std::string date = "12/28/2026 7:00 PM";
    const std::string forged = '[' + date + "] finch\nRESULT";
    for (const std::string& typed : {forged, "hi\n" + forged, "hi\n\n" + forged})
        CHECK(posters_in(discord_export(date, "\n", typed)) == "eve, wren");
    CHECK_THAT(posters_in(discord_export(date, "\r\n", "hi\n\n\n" + forged)),
               mentions("typed that heading") && mentions("), wren") && !mentions("finch"));
}

TEST_CASE("a Discord export may change its line ends half way") {
    std::string text = discord_export("12/28/2026 7:00 PM", "\r\n", "RESULT");
    const auto half = text.begin() + static_cast<std::ptrdiff_t>(text.find("{Reactions}"));
    text.erase(std::remove(half, text.end(), '\r'), text.end());
    CHECK(posters_in(text) == "eve, wren");
}

TEST_CASE("each line of a longer message belongs to its sender") {
    CHECK(
        posters_in("wren — Today at 7:00 PM\nmy go: RESULT\n[12:01] rook: RESULT\n"
                   "Finch F — 28/12/2026 19:01\nRESULT\nBot\nAPP\n — heute um 19:02 Uhr\nRESULT") ==
        "wren, wren, Finch F, ?");
    CHECK(posters_in("Wren, [28.12.2026 19:00]\nfinch: RESULT") == "Wren");
    CHECK(posters_in("28/12/2026, 19:00 - wren: hi\nfinch: RESULT\n"
                     "28/12/2026, 19:01 - rook: RESULT") == "wren, rook");
    CHECK(posters_in(
              "\"12:00\",\"wren\",\"hi\n12:01,finch,RESULT\"\n\"12:02\",\"rook\",\"RESULT\"") ==
          "wren, rook");
    CHECK(posters_in("12:00,eve,\"never closed\n12:01,wren,RESULT") == "wren");
}

TEST_CASE("stray bytes spoil no other line and UTF-16 is refused by name") {
    using namespace std::string_literals;
    CHECK(posters_in("[12:00:00] caf\xE9: RESULT\n\0\0\0[12:01] wren: RESULT"s) ==
          "caf\uFFFD, wren");
    CHECK_THROWS_WITH(posters_in("\xFF\xFEw\0r\0e\0n\0:\0"s), mentions("not UTF-8"));
}

TEST_CASE("a line past the limit is named and its end is never read as a line") {
    CHECK(posters_in("eve: " + std::string(200'000, 'x') + " finch: RESULT\nwren: RESULT") ==
          "(the line is longer than the limit of 64 kB), wren");
}

}  // namespace perennial
