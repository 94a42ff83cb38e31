// What a host can choose, follow, rule on, keep and show.
#include <nlohmann/json.hpp>

#include "engine/formats/replay_file.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/system.hpp"
#include "game/session/contest/seasons.hpp"
#include "tests/game/app/stream.hpp"
#include "tests/game/screens/layout_faults.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/commands.hpp"

namespace perennial {
namespace {

using std::chrono::minutes;

void drop_on(Player& host, const std::string& path) {
    host.drop_file(path);
    host.send();
}

Code reveal_chosen(Player& host) {
    host.choose("Count down and reveal");
    host.wait(6);
    return host.app->contests().viewed()->code();
}

void end_contest(Player& host) {
    for (const char* const button : {"End contest", "End it"}) host.choose(button);
    host.wait(1);
}

std::vector<Standing> standings_of(Player& host, const std::string& season = "Season 1") {
    return SeasonRecord(host.app->profile(), season).standings;
}

}  // namespace

TEST_CASE("any variant or code or level from the Lab or a file can be hosted") {
    const Scratch scratch;
    const Code code = code_of("dash", 2, 7, 2);
    Player host;
    host.app->lab().open(code);
    host.choose("Host");
    SECTION("a variant") {
        for (const char* const button : {"Secret", "Dash", "Trail", "2"}) host.choose(button);
        CHECK(reveal_chosen(host).variant().name == "trail");
    }
    SECTION("a pasted code, which is not shown") {
        set_clipboard_text(to_text(code));
        host.press(Control::paste);
        CHECK_THAT(words_on_screen(host), !mentions(to_text(code)));
        CHECK(reveal_chosen(host) == code);
    }
    SECTION("the Lab's") {
        host.choose("Lab's level");
        CHECK(reveal_chosen(host) == code);
    }
    SECTION("a file") {
        Json record = Json::parse(run_program({"show", to_text(code), "--json"}).out);
        record.erase("code");
        drop_on(host, scratch.write("mine.json", record.dump()));
        CHECK(reveal_chosen(host).carries_level());
    }
}

TEST_CASE(
    "before the reveal the host is told who can know the code and which chats a result fits") {
    const Scratch data;
    Player host(real_modes(), data.folder());
    host.choose("Host");
    CHECK_THAT(bytes_in(data.path(overlay_page_place)), mentions(R"("stage":"waiting")"));
    CHECK(std::filesystem::exists(data.path(overlay_text_place)));
    const auto words_after = [&](const std::vector<std::string_view>& buttons) {
        for (const std::string_view button : buttons) host.choose(button);
        host.send();
        return with_plain_spaces(words_on_screen(host));
    };
    CHECK_THAT(words_after({"Hop"}), mentions("Anyone can know") && mentions("thinking time") &&
                                         mentions("fits Twitch's 500 and YouTube's 200"));
    CHECK_THAT(words_after({"Secret", "Delve"}), mentions("nobody can know") &&
                                                     mentions("fits neither") &&
                                                     !mentions("thinking time"));
}

TEST_CASE(
    "a removal lets the next best entry rank and a bar lasts the season and both can be undone") {
    Stream stream;
    Player host(real_modes(), stream.data.folder());
    stream.begin(host);
    for (const char* const name : {"magpie", "wren", "magpie", "finch"}) stream.post(name);
    REQUIRE(entrants_on(host) == Names{"magpie", "wren", "finch"});
    host.choose_row("Entries", 0);
    host.choose("Remove entry");
    CHECK(entrants_on(host) == Names{"wren", "magpie", "finch"});
    CHECK_THAT(stream.overlay(), mentions("1. wren"));
    host.press(Control::undo);
    CHECK(entrants_on(host) == Names{"magpie", "wren", "finch"});
    host.choose_row("Entries", 0);
    host.choose("Bar name");
    end_contest(host);

    stream.begin(host);
    for (const char* const name : {"MAGPIE", "finch"}) stream.post(name);
    CHECK(entrants_on(host) == Names{"finch"});
    for (const char* const button : {"1 removed", "Entries", "Put back"}) host.choose(button);
    CHECK(entrants_on(host) == Names{"MAGPIE", "finch"});
    end_contest(host);
    CHECK(standings_of(host) ==
          std::vector<Standing>{{1, "magpie", 20, 2}, {2, "finch", 14, 2}, {3, "wren", 8, 1}});

    // The newest contest is listed first.
    host.choose("Season");
    host.choose_row("Contests", 0);
    CHECK(entrants_on(host) == Names{"MAGPIE", "finch"});
    host.choose_row("Entries", 0);
    host.choose("Remove entry");
    host.wait(1);
    CHECK(standings_of(host) ==
          std::vector<Standing>{{1, "finch", 16, 2}, {2, "magpie", 10, 1}, {3, "wren", 8, 1}});
}

TEST_CASE("a contest and its season export with pasted entries and a new season starts empty") {
    Stream stream;
    Player host(real_modes(), stream.data.folder());
    stream.begin(host);
    stream.post("wren");
    host.app->router().take_text(stream.result_of("=pasted"));
    REQUIRE(entrants_on(host).size() == 2);
    for (const char* const button : {"Export", "Done"}) host.choose(button);
    end_contest(host);
    for (const char* const button : {"Season", "Export", "Done", "New season"}) host.choose(button);
    host.press(Control::confirm);

    const std::string contest = stream.data.path("contests/" + to_text(stream.code));
    CHECK_THAT(bytes_in(contest + ".csv"), mentions("\n2,'=pasted,3,"));
    const std::string season = "rank,player,points,played\n1,wren,10,1\n2,'=pasted,8,1\n";
    CHECK(bytes_in(stream.data.path("exports/Season 1.csv")) == season);
    CHECK(run_program({"season", contest + ".json", "--json"}).out ==
          bytes_in(stream.data.path("exports/Season 1.json")));

    stream.begin(host);
    stream.post("finch");
    host.app->contests().end();  // Before the post has been read.
    host.wait(1);
    CHECK(standings_of(host, "Season 2") == std::vector<Standing>{{1, "finch", 10, 1}});
    CHECK(standings_of(host).size() == 2);
}

TEST_CASE("a followed folder gives the logs and replays that arrive while the entries are open") {
    Stream stream;
    const Scratch folder;
    const auto send_replay = [&](const std::string& name) {
        return folder.write(name + ".json",
                            to_json_text(Win(stream.code, 60 * ++stream.posts).play->replay()));
    };
    const auto post_in = [&](const std::string& file, const std::string& name) {
        std::ofstream(folder.path(file), std::ios::app)
            << name << ": " << stream.result_of(name) << '\n';
    };
    post_in("monday.log", "early");
    send_replay("too-soon");
    {
        Player host(real_modes(), stream.data.folder());
        host.choose("Host");
        drop_on(host, folder.folder().string());
        stream.begin(host);
        post_in("monday.log", "monday");
        post_in("tuesday.log", "tuesday");
        send_replay("sender");
        stream.post("own-log");
        static_cast<void>(folder.write("cat.png", std::string("\x89PNG\0\0\0", 7)));
        CHECK(entrants_on(host) == Names{"monday", "tuesday", "sender", "own-log"});
        host.quit();
    }
    post_in("wednesday.log", "wednesday");
    Player host(real_modes(), stream.data.folder());
    host.choose("Host");
    send_replay("last-moment");
    host.app->contests().close();
    post_in("wednesday.log", "late");
    post_in("thursday.log", "later");
    send_replay("latest");
    const Names in_time{"monday", "tuesday", "sender", "own-log", "wednesday", "last-moment"};
    CHECK(entrants_on(host) == in_time);
    host.app->contests().reopen();
    CHECK(entrants_on(host) == in_time);
}

TEST_CASE("entries close at the deadline and a late post is told why it is rejected") {
    Stream stream;
    Player host(real_modes(), stream.data.folder());
    stream.begin(host, Deadline{minutes(10)});
    CHECK_THAT(words_on_screen(host), mentions("Closes in 10:00"));
    stream.post("wren");
    host.date += minutes(10);
    host.wait(1);
    stream.post("late");
    CHECK(entrants_on(host) == Names{"wren"});
    host.choose("1 rejected");
    CHECK_THAT(words_on_screen(host), mentions("It was posted after the entries closed"));
    host.choose("Reopen");
    stream.post("finch");
    CHECK(entrants_on(host) == Names{"wren", "finch"});
}

TEST_CASE(
    "after a deadline that passed with the game shut the host decides about a log that grew") {
    const bool counts_them = GENERATE(false, true);
    Stream stream;
    {
        Player host(real_modes(), stream.data.folder());
        stream.begin(host, Deadline{minutes(10)});
        stream.post("read");
        REQUIRE(entrants_on(host).size() == 1);
    }
    stream.post("unread");
    Player host(real_modes(), stream.data.folder());
    host.date += minutes(60);
    std::filesystem::last_write_time(stream.log, std::chrono::file_clock::from_sys(host.date));

    host.choose("Host");
    host.wait(1);
    host.choose(counts_them ? "Count them all" : "Leave them out");
    CHECK(entrants_on(host) == (counts_them ? Names{"read", "unread"} : Names{"read"}));
}

TEST_CASE("the awards show names the first three and plays their wins in turn and together") {
    Stream stream;
    stream.code = Code::latest(mode_named(catalog(), GENERATE("hop", "dash")), 0, 1, 1);
    Player host(real_modes(), stream.data.folder());
    stream.begin(host);
    int pause_ticks = 10;
    for (const std::string name : {"wren", "finch", "robin", "lark"})
        stream.say(name + ": " + Win(stream.code, pause_ticks += 2).line(name) + '\n');
    REQUIRE(entrants_on(host).size() == 4);
    host.choose("Awards");
    CHECK_THAT(host.notice(), mentions("Close the entries"));
    for (const char* const button : {"Close entries", "Awards"}) host.choose(button);
    host.wait(2);
    CHECK_THAT(words_on_screen(host), mentions("robin") && !mentions("wren"));
    host.wait(6);
    CHECK_THAT(words_on_screen(host), mentions("wren") && mentions("finch") && !mentions("lark"));

    host.choose("In turn");
    for (const char* const name : {"robin", "finch", "wren"}) {
        CHECK_THAT(words_on_screen(host), mentions(name));
        while (host.play().status().outcome == Outcome::playing) host.wait(0.1F);
        CHECK(host.play().status().outcome == Outcome::won);
        host.wait(2.7F);
    }
    host.choose("Together");
    CHECK_THAT(words_on_screen(host), mentions("wren") && mentions("finch") && mentions("robin"));
    host.wait(30);
    host.choose("Back");
    CHECK(host.sees("Reopen"));
}

}  // namespace perennial
