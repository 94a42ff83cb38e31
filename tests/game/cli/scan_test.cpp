// `scan`: listing seeds, finding the extreme ones, and comparing two builds.
#include <algorithm>

#include <fmt/core.h>

#include "game/cli/progress_bar.hpp"
#include "tests/game/cli/json_lines.hpp"
#include "tests/game/cli/ranked.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"
#include "tests/support/toys.hpp"

namespace perennial {
namespace {

Ran scan_dash(std::vector<std::string> options) {
    options.insert(options.begin(), {"scan", "dash", "--seeds", "1..30", "--difficulty", "3"});
    return run_program(options);
}

}  // namespace

TEST_CASE("scan lists seeds in order however many jobs it has") {
    const Scratch scratch;
    const std::vector<std::string> scan{"scan",         "hop", "--seeds", "3..300",
                                        "--difficulty", "2",   "--json",  "--solve"};
    const auto scan_with = [&](const std::string& option, const std::string& value) {
        std::vector<std::string> arguments = scan;
        arguments.insert(arguments.end(), {option, value});
        return run_program(arguments);
    };
    const Ran plain = run_program(scan);
    const std::vector<Json> records = json_lines(plain);
    REQUIRE(records.size() == 298);
    CHECK(records.back()["seed"] == 300);
    CHECK(plain.err.starts_with("298 seeds: 298 listed, 0 failed"));
    CHECK(scan_with("--jobs", "3").out == plain.out);
    CHECK(run_program({"solve", scratch.write("all.jsonl", plain.out), "--json"}).out == plain.out);

    const auto unique = std::ranges::count_if(
        records, [](const Json& record) { return record["metrics"]["solutions"] == 1; });
    CHECK(unique > 0);
    CHECK(std::ssize(json_lines(scan_with("--where", "solutions <= 1"))) == unique);
    CHECK(std::ssize(json_lines(scan_with("--where", "solutions!=1"))) == 298 - unique);
    CHECK_THAT(run_program({"scan", "hop", "--seeds", "1", "--csv", "--edition", "1"}).out,
               mentions("code,seed,fingerprint,one_in,solutions,creatures\nHOP-1500-0000-0180,1,"));
}

TEST_CASE("scan names the seeds that fail and exits 1") {
    const Ran ran =
        run_program({"scan", "pour", "--seeds", "1..2", "--set", "size=0"}, toys::catalog());
    CHECK(ran.status == 1);
    CHECK_THAT(ran.err, mentions("seed 2 (POUR-") && mentions("raise size"));
}

TEST_CASE("scan ends with a summary and its shards join up") {
    const auto scan = [](const std::string& seeds) {
        return run_program({"scan", "dash", "--edition", "1", "--variant", "trail", "--seeds",
                            seeds, "--where", "par=12", "--json"});
    };
    const Ran whole = scan("1..40");
    CHECK(scan("1..17").out + scan("18..40").out == whole.out);
    const auto listed = std::ranges::count(whole.out, '\n');
    CHECK_THAT(whole.err, mentions("40 seeds: " + std::to_string(listed) +
                                   " listed, 0 failed\npar: 11 to 12, mean 11.") &&
                              mentions("\nslowest: seed "));
}

TEST_CASE("the progress bar shows only on a terminal and only for long work") {
    const auto drawn = [](bool is_terminal, std::chrono::milliseconds after) {
        std::ostringstream text;
        ProgressBar({&text, &text, is_terminal}, 2000, {})
            .show(500, ProgressBar::Clock::time_point(after));
        return text.str();
    };
    CHECK_THAT(drawn(true, std::chrono::seconds(2)),
               mentions("[#######      ") && mentions("500 of 2,000, 6 s left"));
    CHECK(drawn(true, std::chrono::milliseconds(100)).empty());
    CHECK(drawn(false, std::chrono::seconds(2)).empty());
}

TEST_CASE("a sorted scan is the top of the whole scan and the summary names the extreme seeds") {
    const Ran whole = scan_dash({"--json"});
    std::vector<Json> all = json_lines(whole);
    const auto par = [](const Json& record) { return record["metrics"]["par"].get<int>(); };
    const Json least = *std::ranges::min_element(all, {}, par);
    std::ranges::stable_sort(all, std::greater(), par);
    REQUIRE(par(least) < par(all.front()));
    all.resize(4);
    const Ran top = scan_dash({"--json", "--sort", "par:desc", "--top", "4", "--jobs", "2"});
    CHECK(json_lines(top) == all);
    CHECK_THAT(top.err, mentions("30 seeds: 4 listed"));
    CHECK(json_lines(scan_dash({"--json", "--sort", "par", "--top", "1"})) ==
          std::vector<Json>(1, least));
    CHECK_THAT(whole.err, mentions(fmt::format("least at seed {}, most at seed {}\n",
                                               least["seed"].dump(), all.front()["seed"].dump())));
}

TEST_CASE("the time to generate is a metric that is listed only when it is asked about") {
    const std::vector<Json> sorted = json_lines(scan_dash({"--json", "--sort", "ms"}));
    CHECK(sorted.size() == 30);
    CHECK(std::ranges::is_sorted(
        sorted, {}, [](const Json& record) { return record["metrics"]["ms"].get<double>(); }));
    const Ran none = scan_dash({"--csv", "--where", "ms<0"});
    CHECK(none.out == none.first_line() + '\n');
    CHECK(none.first_line().ends_with(",ms"));
    CHECK_THAT(scan_dash({"--json"}).out, !mentions("\"ms\""));
    for (const std::vector<std::string>& bad :
         std::vector<std::vector<std::string>>{{"--top", "3"},
                                               {"--sort", "luck"},
                                               {"--sort", "par:up"},
                                               {"--sort", "par", "--top", "0"}})
        CHECK(scan_dash(bad).status == 2);
}

TEST_CASE("verify names the codes of a scan whose levels differ in this build") {
    const Scratch scratch;
    const Ran scan = scan_dash({"--json", "--solve", "--where", "ms>=0"});
    CHECK(run_program({"verify", scratch.write("same.jsonl", scan.out)}).status == 0);

    std::vector<Json> records = json_lines(scan);
    records[3]["level"] = records[4]["level"];
    records[7]["fingerprint"] = records[8]["fingerprint"];
    // Blank lines take it past the size that is read whole.
    const std::string padding = GENERATE(false, true) ? std::string(600'000, ' ') + '\n' : "";
    std::string text;
    for (const Json& record : records) text += record.dump() + '\n' + padding;
    const Ran ran = run_program({"verify", scratch.write("other.jsonl", text), "--json"});
    CHECK(ran.status == 1);
    CHECK(column_of(Json::parse(ran.out)["differing"], "code") ==
          std::vector<std::string>{records[3]["code"], records[7]["code"]});
}

}  // namespace perennial
