#include "tests/support/commands.hpp"

#include <nlohmann/json.hpp>

#include "tests/game/cli/json_lines.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"
#include "tests/support/toys.hpp"

namespace perennial {
namespace {

const std::string sample = "HOP-1500-0000-0180";

Json only_json(const std::vector<std::string>& arguments) {
    return Json::parse(run_program(arguments).out);
}

std::string peg_triangle(int side) {
    Json level{{"cells", Json::array()}, {"creatures", Json::array()}};
    for (int r = 0; r < side; ++r) {
        for (int q = -r; q <= 0; ++q) {
            level["cells"].push_back({q, r});
            if (r > 0)
                level["creatures"].push_back({{"at", {q, r}}, {"kind", "blue"}, {"frozen", false}});
        }
    }
    return Json{{"mode", "hop"}, {"level", level}}.dump(2);
}

void check_bad_input(const std::vector<std::string>& arguments, const std::string& cause) {
    CAPTURE(arguments);
    const Ran ran = run_program(arguments);
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    CHECK_THAT(ran.err, mentions(cause));
}

}  // namespace

TEST_CASE("every command has help with examples") {
    CHECK_THAT(run_program({"--version"}).out,
               Catch::Matchers::Matches(R"(Perennial \d+\.\d+\.\d+\n)"));
    for (const std::string command :
         {"play", "modes", "new", "show", "solve", "scan", "verify", "bench"}) {
        CHECK_THAT(run_program({"--help"}).out, mentions("  " + command + " "));
        CHECK_THAT(run_program({command, "--help"}).out,
                   mentions("Examples:\n  perennial " + command));
    }
}

TEST_CASE("modes lists ids and variants and parameters") {
    const Json modes = Json::parse(run_program({"modes", "--json"}, toys::catalog()).out);
    CHECK(modes[2]["id"] == "doors");
    CHECK(modes[2]["variants"].dump() == R"(["near","far"])");
    CHECK(modes[2]["parameters"][0]["name"] == "size");
}

TEST_CASE("new prints a code whose record says what was asked for") {
    CHECK(run_program({"new", "HOP", "--seed", "01", "--edition", "1"}).out == sample + "\n");
    const std::string code = run_program({"new", "hop", "--difficulty", "3", "--seed", "4294967295",
                                          "--set", "cells=25", "--edition", "1"})
                                 .first_line();
    const Json record = only_json({"show", code, "--json"});
    CHECK(record["code"] == code);
    CHECK(record["mode"] == "hop");
    CHECK(record["variant"] == "classic");
    CHECK(record["version"] == 1);
    CHECK(record["difficulty"] == 3);
    CHECK(record["seed"] == 4294967295);
    CHECK(record["level"]["cells"].size() == 25);
    CHECK(record["metrics"]["creatures"] == record["level"]["creatures"].size());
    CHECK(run_program({"show", "hop", "1500", "0000", "o18o"}).out ==
          run_program({"show", sample}).out);
    CHECK_THAT(run_program({"show", sample, "--steps"}).out, mentions("Step 1. Carve an island"));
}

TEST_CASE("the 15-hole peg triangle has its published 29760 solutions") {
    const Scratch scratch;
    const std::string file = scratch.write("triangle.json", peg_triangle(5));
    const Json record = only_json({"solve", file, "--json", "--replay", scratch.path("win.json")});
    CHECK(record["metrics"]["solutions"] == 29760);
    CHECK(record["solution"].size() == 13);
    CHECK(only_json({"show", record["code"], "--json"})["fingerprint"] == record["fingerprint"]);
    CHECK(run_program({"verify", scratch.path("win.json")}).status == 0);
}

TEST_CASE("an unsolvable level is a negative answer and one too large to grade says so") {
    const Scratch scratch;
    // The 10-hole triangle cannot be solved from a corner.
    const Ran small = run_program({"solve", scratch.write("ten.json", peg_triangle(4)), "--json"});
    CHECK(small.status == 1);
    CHECK(Json::parse(small.out)["solution"].is_null());
    CHECK(Json::parse(small.out)["metrics"]["solutions"] == 0);
    const Ran large = run_program({"show", scratch.write("large.json", peg_triangle(9)), "--json"});
    CHECK(Json::parse(large.out)["metrics"]["one_in"].is_null());
    CHECK_THAT(large.err, mentions("limit of 2,000,000 positions"));
    check_bad_input({"show", scratch.write("huge.json", peg_triangle(11))},
                    "66 entries; the limit is 64");
}

TEST_CASE("a level file reads the same however it was saved") {
    const Scratch scratch;
    const std::string clean = run_program({"show", sample, "--json"}).out;
    std::string windows = "\uFEFF// From the stream\r\n";
    for (const char letter : Json::parse(clean).dump(2))
        windows += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
    for (const std::string& text : {clean, windows, '[' + clean + ']', "```json\n" + clean + "```",
                                    "\uFEFFTry " + sample + "\r\n"}) {
        CHECK(run_program({"show", scratch.write("a level é.json", text), "--json"}).out == clean);
    }
}

TEST_CASE("an edited record is a new level and not its old code's") {
    const Scratch scratch;
    Json record = only_json({"show", sample, "--json"});
    record["level"]["cherries"] = Json::array();
    const Json shown = only_json({"show", scratch.write("edited.json", record.dump()), "--json"});
    CHECK(shown["level"]["cherries"].empty());
    CHECK(shown["code"] != sample);
    CHECK(shown["difficulty"] == 5);
}

TEST_CASE("verify accepts a win and rejects a false one and goes on past a broken file") {
    const Scratch scratch;
    const std::string win = scratch.path("win.json");
    REQUIRE(run_program({"solve", sample, "--replay", win}).status == 0);
    Json replay = Json::parse(bytes_in(win));
    replay["score"] = 99;
    const std::string raised = scratch.write("raised.json", replay.dump());
    const std::string cut = scratch.write("cut.json", bytes_in(win).substr(0, 90));
    CHECK(run_program({"verify", win}).status == 0);
    CHECK(run_program({"verify", win, raised}).status == 1);
    const Ran all = run_program({"verify", cut, raised, win, "--json"});
    CHECK(all.status == 2);
    const std::vector<Json> lines = json_lines(all);
    REQUIRE(lines.size() == 3);
    CHECK_THAT(lines[0]["reason"].get<std::string>(), mentions("cut short"));
    CHECK_THAT(lines[1]["reason"].get<std::string>(), mentions("score of 99"));
    CHECK_THAT(lines[2].dump(),
               mentions(R"({"valid":true,"code":")" + sample + R"(","outcome":"won","score":)"));
    replay["format"] = 2;
    check_bad_input({"verify", scratch.write("newer.json", replay.dump())}, "newer release");
}

TEST_CASE("bad input exits 2 and names its cause and loses nothing") {
    const Scratch scratch;
    const std::string kept = scratch.write("kept.json", peg_triangle(5));
    check_bad_input({"solve", "HOP-1500-0000-0181", "--replay", kept}, "mistyped");
    check_bad_input({"solve", kept, "--replay", kept}, "overwrite");
    CHECK(bytes_in(kept) == peg_triangle(5));
    check_bad_input({"HOP-1500-0000-018"}, "too short");
    check_bad_input({"sovle", sample + "x"}, "\"sovle\" is no command");
    check_bad_input({"show", scratch.path(sample + ".json")}, "No such file");
    check_bad_input({"show", scratch.write("empty.json", "\n")}, "empty");
    check_bad_input({"show", scratch.write("bare.json", R"({"cells": []})")}, "has no \"mode\"");
    check_bad_input({"show", scratch.write("odd.json", R"({"mode": "\u001b[2J"})")},
                    "unknown mode \"\uFFFD[2J\"");
    check_bad_input({"solve", sample, "--replay", scratch.path("no/such/folder.json")},
                    "cannot write");
    check_bad_input({"new", "hop", "--difficulty", "11"}, "from 1 to 10");
    check_bad_input({"new", "hop", "--seed", "4294967296"}, "from 0 to 4294967295");
    check_bad_input({"new", "hop", "--variant", "fast"}, "hop has classic");
    check_bad_input({"new", "hop", "--set", "cells=99"}, "from 7 to 61");
    check_bad_input({"new", "hop", "--set", "cells"}, "KEY=VALUE");
    check_bad_input({"new", "hop", "--set", "cells=7", "--set", "hits=14"}, "raise cells");
    check_bad_input({"scan", "hop", "--seeds", "9..1"}, "backwards");
    check_bad_input({"scan", "hop", "--seeds", "1..2", "--where", "par>3"},
                    "unknown metric \"par\"");
    check_bad_input({"scan", "hop", "--seeds", "1..2", "--json", "--csv"}, "excludes");
    check_bad_input({"scan", "hop"}, "--seeds");
}

}  // namespace perennial
