// The commands still give what each release gave.
#include "tests/support/commands.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/formats/code_reader.hpp"
#include "engine/rules/any_level.hpp"
#include "engine/rules/code_symbols.hpp"
#include "tests/compatibility/fixtures.hpp"
#include "tests/support/catch.hpp"

namespace perennial {
namespace {

// The upgrade step of CHANGELOG.md: `scan`, and `new` without a phrase, follow the newest edition.
std::vector<std::string> upgraded(std::vector<std::string> arguments) {
    const bool has_phrase = std::ranges::count(arguments, "--phrase") > 0;
    if (arguments.front() == "scan" || (arguments.front() == "new" && !has_phrase))
        arguments.insert(arguments.end(), {"--edition", "1"});
    return arguments;
}

// A later release may add members, but every one that there was keeps its value.
void check_keeps(const Json& then, const Json& now) {
    const Json values_then = then.flatten();
    const Json values_now = now.flatten();
    for (const auto& leaf : values_then.items()) {
        CAPTURE(leaf.key());
        CHECK(values_now.at(leaf.key()).dump() == leaf.value().dump());
    }
}

}  // namespace

TEST_CASE("each release's codes give the same levels", "[compatibility]") {
    for (const std::string& line : lines_of_fixture(GENERATE("v1/levels.txt", "v2/levels.txt"))) {
        const Code code = read_code(line.substr(0, line.find(' ')), catalog());
        CHECK(to_text(code) + ' ' + make_level(code)->fingerprint().text() == line);
    }
}

TEST_CASE("each release's commands print what they did", "[compatibility]") {
    const std::string release = GENERATE("v1", "v2");
    for (const std::string& line : lines_of_fixture(release + "/commands.jsonl")) {
        const Json then = Json::parse(line);
        INFO(then["arguments"].dump());
        const auto arguments = then["arguments"].get<std::vector<std::string>>();
        const Ran ran = run_program(release == "v1" ? upgraded(arguments) : arguments);
        REQUIRE(ran.status == 0);
        const Json& printed = then["printed"];
        check_keeps(printed, printed.is_string() ? Json(ran.first_line()) : Json::parse(ran.out));
    }
}

TEST_CASE("new and scan give the first release's levels with --edition 1", "[compatibility]") {
    int checked = 0;
    for (const std::string& line : lines_of_fixture("v1/levels.txt")) {
        const std::string text = line.substr(0, line.find(' '));
        const Code code = read_code(text, catalog());
        if (code.variant().latest_version() == 1 || code.carries_level() || !code.tuned.empty())
            continue;
        const auto run = [&](const char* command, const char* seed_option) {
            return run_program(upgraded({command, std::string(code.mode->id), "--variant",
                                         std::string(code.variant().name), "--difficulty",
                                         std::to_string(code.difficulty), seed_option,
                                         std::to_string(code.seed)}));
        };
        CHECK(run("new", "--seed").first_line() == text);
        CHECK_THAT(run("scan", "--seeds").out, mentions(line.substr(text.size() + 1)));
        ++checked;
    }
    CHECK(checked >= 30);
}

}  // namespace perennial
