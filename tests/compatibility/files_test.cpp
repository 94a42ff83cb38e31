// What each release stored still opens whole.
#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/hash.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/rules/any_level.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/disk/level_files.hpp"
#include "game/sharing/result_line.hpp"
#include "tests/compatibility/fixtures.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/commands.hpp"

namespace perennial {
namespace {

std::uint64_t hash_of_fixtures(const std::string& folder) {
    Hasher hasher;
    for (const std::filesystem::path& file : fixtures_under(folder))
        hasher.add_text(file.filename().string()).add_text(bytes_in(file));
    return hasher.value();
}

Json verdict_on(const std::filesystem::path& replay) {
    const Ran ran = run_program({"verify", replay.string(), "--json"});
    INFO(ran.out << ran.err);
    REQUIRE(ran.status == 0);
    return Json::parse(ran.out);
}

std::vector<std::string> code_texts_in(const LevelFile& file) {
    std::vector<std::string> codes;
    for (const Code& code : file.codes()) codes.push_back(to_text(code));
    return codes;
}

}  // namespace

TEST_CASE("each release's files are as it wrote them", "[compatibility]") {
    CHECK(hash_of_fixtures("v1") == 0x2BC85651FCFB6DF2U);
    CHECK(hash_of_fixtures("v1-hard") == 0xEB8CA7A6131422B3U);
    CHECK(hash_of_fixtures("v2") == 0x8165E2F717FD0145U);
}

TEST_CASE("the first release's replays verify with the same outcome and stars", "[compatibility]") {
    for (const std::filesystem::path& file : fixtures_under("v1/replays")) {
        const Json verdict = verdict_on(file);
        CHECK_THAT(file.stem().string(),
                   mentions(verdict["outcome"].get<std::string>() + '-' + verdict["stars"].dump()));
    }
}

// A loss follows the solution for a while and then plays at random, so it meets late content too.
TEST_CASE("long wins and losses give the outcome and stars in their names", "[compatibility]") {
    for (const std::filesystem::path& file : fixtures_under(GENERATE("v1-hard", "v2/replays"))) {
        const Json verdict = verdict_on(file);
        const Code code = read_code(verdict["code"].get<std::string>(), catalog());
        CHECK(file.stem().string() ==
              fmt::format("{}-{}-{}-{}-{}", code.mode->id, code.variant().name, code.difficulty,
                          verdict["outcome"].get<std::string>(), verdict["stars"].get<int>()));
    }
}

TEST_CASE("each release's result lines rank", "[compatibility]") {
    const char* const log = GENERATE("v1/chat.log", "v2/chat.log");
    for (const std::string& line : lines_of_fixture(log)) {
        INFO(line);
        const Ran ran = run_program(
            {"rank", find_posted_results(line).at(0).code, fixture(log).string(), "--json"});
        const Json entries = Json::parse(ran.out)["entries"];
        REQUIRE(entries.size() == 1);
        CHECK(entries[0]["player"].get<std::string>() == "Дрозд");
    }
}

TEST_CASE("each release's pack opens whole", "[compatibility]") {
    const char* const name = GENERATE("v1/pack.json", "v2/pack.json");
    const Json stored = Json::parse(bytes_in(fixture(name)));
    const LevelFile pack = read_level_file(fixture(name), catalog());
    CHECK(pack.title == stored["title"].get<std::string>());
    CHECK(code_texts_in(pack) == stored["levels"].get<std::vector<std::string>>());
    const auto titles = stored.value("titles", std::vector<std::string>(pack.levels.size()));
    CHECK(std::ranges::equal(pack.levels, titles, {}, &PackLevel::title));
}

TEST_CASE("each release's report opens whole", "[compatibility]") {
    for (const auto& [name, note] : {std::pair("v1/report.json", "a wall flickers"),
                                     std::pair("v2/report.json", "a guard flickers")}) {
        const LevelFile report = read_level_file(fixture(name), catalog());
        const ReportDetails details = report.report.value_or(ReportDetails{});
        CHECK(details.note == note);
        CHECK(make_level(details.as_recorded.value_or(Code{}))->fingerprint() ==
              make_level(report.codes().front())->fingerprint());
        CHECK(run_program({"verify", fixture(name).string()}).status == 0);
    }
}

TEST_CASE("the second release's scan still describes this build's levels", "[compatibility]") {
    CHECK(verdict_on(fixture("v2/scan.jsonl"))["records"] == 5);
}

// wren, finch and robin; then finch, Дрозд and wren. The places score 10, 8 and 6.
TEST_CASE("the second release's boards make the same season", "[compatibility]") {
    CHECK(run_program({"season", fixture("v2/season/contest-1.json").string(),
                       fixture("v2/season/contest-2.json").string(), "--csv"})
              .out ==
          "rank,player,points,played\n1,finch,18,2\n2,wren,16,2\n3,Дрозд,8,1\n4,robin,6,1\n");
}

}  // namespace perennial
