#include <fstream>
#include <thread>

#include <nlohmann/json.hpp>
#include <sys/stat.h>

#include "engine/formats/replay_file.hpp"
#include "engine/rules/code_symbols.hpp"
#include "tests/game/cli/ranked.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

Code race_code(std::uint32_t seed = 1) {
    return code_of("dash", 5, seed);
}

std::string replaced(std::string text, const std::string& part, const std::string& with) {
    return text.replace(text.find(part), part.size(), with);
}

}  // namespace

TEST_CASE("puzzles rank by help then stars then tries then time and a tie goes to the earlier") {
    const Scratch scratch;
    const Code code = puzzle_code();
    const std::string log = Win(code, 1, {.hints = 1}).line("hinted") + '\n' +
                            Win(code, 1, {.restarts = 1}).line("retried") + '\n' +
                            Win(code, 90).line("slow") + '\n' + Win(code, 30).line("zed") + '\n' +
                            Win(code, 30).line("abe") + '\n' + Win(code, 200).line("Zed") + '\n' +
                            Win(code, 10).line("host");
    const Json board = ranked(code, {scratch.write("chat.log", log), "--exclude", "HOST"});
    CHECK(column_of(board["entries"], "player") ==
          std::vector<std::string>{"zed", "abe", "slow", "retried", "hinted"});
    CHECK(column_of(board["rejected"], "reason") ==
          std::vector<std::string>{"the player is excluded"});
}

TEST_CASE("a chat log that comes by a pipe is ranked") {
    const Scratch scratch;
    const Code code = puzzle_code();
    const std::string log =
        "hello\r\n" + Win(code, 9).line("slow") + "\r\n" + Win(code, 3).line("quick");
    const std::string pipe = scratch.path("pipe");
    REQUIRE(mkfifo(pipe.c_str(), S_IRUSR | S_IWUSR) == 0);
    const std::jthread writer([&] { std::ofstream(pipe) << log; });
    CHECK(column_of(ranked(code, {pipe})["entries"], "player") ==
          std::vector<std::string>{"quick", "slow"});
}

TEST_CASE("a messy chat log gives each sender's best and the cause of each rejection") {
    const Scratch scratch;
    const Code code = race_code();
    const std::string fastest = Win(code, 1).line("wren");
    const std::string honest = Win(code, 9).line("crow");
    const std::vector<std::string> lines{
        "\uFEFF# Start logging at 2026-12-25 20:00:00",
        "[20:00:01] host: the code is " + to_text(code) + ", go!",
        "[20:00:40] wren: " + Win(code, 8).line("wren"),
        "[20:00:41] lurker: caf\xE9 \x1B[31m Perennial is fun",
        "[20:00:52] finch: first try lol " + Win(code, 5).line("not finch") + " gg",
        "[20:01:02] Wren: " + fastest,
        "[20:01:03] Wren: " + fastest,
        "[20:01:09] magpie: " + replaced(fastest, "wren", "magpie"),
        "[20:01:10] robin: " + Win(race_code(2)).line("robin"),
        "[20:01:11] robin: " + Win(code, 2, {}, 300).line("robin"),
        "[20:01:12] crow: " + replaced(honest, "0:04", "0:01"),
        "[20:01:13] crow: " + honest.substr(0, honest.size() - 9),
        "[20:01:14] crow: " + honest.substr(0, 50),
        "[20:01:20] robin: " + Win(code, 3, {.solutions_seen = 1}).line("robin")};
    std::string log;
    for (const std::string& line : lines) log += line + "\r\n";
    const Json board = ranked(code, {scratch.write("chat.log", log)});
    CHECK(column_of(board["entries"], "player") ==
          std::vector<std::string>{"Wren", "finch", "robin"});
    CHECK(board["entries"][0]["ticks"] == Win(code, 1).play->ticks());
    const std::vector<std::string> reasons = column_of(board["rejected"], "reason");
    REQUIRE(reasons.size() == 6);
    CHECK(reasons[0] == "it is a repost of Wren's replay");
    CHECK(reasons[1] == "it is for another level, " + to_text(race_code(2)));
    CHECK_THAT(reasons[2], mentions("carried in"));
    CHECK_THAT(reasons[3], mentions("claims") && mentions("0:01") && mentions("0:04"));
    CHECK_THAT(reasons[4], mentions("cut short"));
    CHECK_THAT(reasons[5], mentions("cut short"));
    CHECK(board["rejected"][0]["source"] == scratch.path("chat.log") + ":8");
}

TEST_CASE("a result counts however a web page has spaced it and one that is mangled is named") {
    const Scratch scratch;
    const std::string line = Win(puzzle_code()).line("x");
    std::string spaced;
    for (const char letter : line)
        spaced += letter == ' ' ? "\u00A0 \u200B" : std::string(1, letter);
    const std::string log = "wren:\u00A0" + spaced +
                            "\rfinch: " + replaced(line, "Perennial | x", "PERENNIAL | y") +
                            "\rrook: " + line.substr(12);
    const Json board = ranked(puzzle_code(), {scratch.write("chat.log", log)});
    CHECK(column_of(board["entries"], "player") == std::vector<std::string>{"wren", "finch"});
    CHECK(column_of(board["rejected"], "player") == std::vector<std::string>{"rook"});
}

TEST_CASE("each false or broken replay in a folder is rejected with its cause and the rest rank") {
    const Scratch scratch;
    const Replay good = Win(puzzle_code()).play->replay();
    const auto write = [&](const char* name, const std::function<void(Replay&)>& change) {
        Replay replay = good;
        change(replay);
        return scratch.write(name, to_json_text(replay));
    };
    write("a.json", [](Replay& replay) { std::swap(replay.actions[0], replay.actions.back()); });
    write("b.json", [](Replay& replay) { replay.score += 5; });
    write("c.json", [](Replay& replay) { replay = Win(race_code()).play->replay(); });
    write("d.json", [](Replay& replay) { replay = make_level(puzzle_code())->start(0)->replay(); });
    static_cast<void>(scratch.write("e.json", to_json_text(good).substr(0, 100)));
    std::filesystem::resize_file(scratch.write("f.json", to_json_text(good)), 17 << 20);
    std::filesystem::resize_file(scratch.write("g.log", ""), std::uintmax_t{1025} << 20);
    static_cast<void>(scratch.write("h.log", std::string("\xFF\xFEP\0e\0", 6)));
    write("plover.json", [](Replay& /*replay*/) {});
    write("signed", [](Replay& replay) { replay.player = "rook"; });
    const Json board = ranked(puzzle_code(), {scratch.folder().string()});
    CHECK(column_of(board["entries"], "player") == std::vector<std::string>{"plover", "rook"});
    const std::vector<std::string> causes{"action 1",          "claims a score", "another level",
                                          "not a win",         "broken JSON",    "limit of 16 MB",
                                          "limit of 1,024 MB", "not UTF-8"};
    REQUIRE(board["rejected"].size() == causes.size());
    for (std::size_t index = 0; index < causes.size(); ++index)
        CHECK_THAT(board["rejected"][index]["reason"].get<std::string>(), mentions(causes[index]));
    CHECK(run_program({"rank", to_text(puzzle_code()), scratch.path("a.json")}).status == 1);
    CHECK(run_program({"rank", to_text(puzzle_code()), scratch.path("absent")}).status == 2);
}

TEST_CASE("names stay harmless text in a table and in CSV and in JSON") {
    const Scratch scratch;
    const Win win(puzzle_code());
    const std::string log = scratch.write(
        "chat.log", win.line("=1+1") + '\n' + win.line("../x") + '\n' + win.line("a | \"b\", c") +
                        "\n<\x1B]0;hi\x07\u202Eoops\u202C\xFF> " + win.line("") + '\n');
    const std::string code = to_text(puzzle_code());
    CHECK(column_of(ranked(puzzle_code(), {log})["entries"], "player") ==
          std::vector<std::string>{"=1+1", "../x", "a | \"b\", c",
                                   "\uFFFD]0;hi\uFFFD\uFFFDoops\uFFFD\uFFFD"});
    CHECK_THAT(run_program({"rank", code, log, "--csv"}).out,
               mentions("\n1,'=1+1,3,") && mentions("\n3,\"a | \"\"b\"\", c\",3,"));
    CHECK(run_program({"rank", code, log}).out.find_first_of("\x1B\x07\xFF") == std::string::npos);
}

}  // namespace perennial
