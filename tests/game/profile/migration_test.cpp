// Release 1.0's profile, brought up to date.
#include <csignal>
#include <thread>

#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include "content/catalog.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/profile/profile.hpp"
#include "game/profile/schema.hpp"
#include "tests/compatibility/fixtures.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

Database first_profile_in(const Scratch& data) {
    copy_file(fixture("v1/profile.sqlite"), data.folder() / profile_file_name);
    return Database(data.folder() / profile_file_name);
}

}  // namespace

TEST_CASE("a kill in the middle of the migration loses nothing", "[compatibility]") {
    const Scratch data;
    // Enough history that the migration takes a while.
    first_profile_in(data).run_script(R"(
        WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 3999)
        INSERT INTO history SELECT NULL, ended_at, mode, variant, difficulty, code, outcome,
                                   had_help, stars, tries, ticks, score, replay FROM history, copies)");
    const auto version = [&] {
        Database database(data.folder() / profile_file_name);
        return schema_version_of(database);
    };
    // Each try is given longer, until one gets through.
    int kills_before_the_end = -1;
    for (std::chrono::microseconds time(500); version() == 1; time += time / 2) {
        const pid_t game = fork();
        if (game == 0) {
            const Store store(data.folder());
            _exit(0);
        }
        std::this_thread::sleep_for(time);
        kill(game, SIGKILL);
        waitpid(game, nullptr, 0);
        REQUIRE(++kills_before_the_end < 30);
    }
    CHECK(kills_before_the_end > 0);
    Profile profile(Store(data.folder()));
    CHECK(profile.store().take_notices().empty());
    CHECK(profile.history().latest(100'000).size() == 20'000);
    CHECK(profile.draft().title() == "Première");
    CHECK(profile.settings().name == "Дрозд");
}

TEST_CASE("help and a running contest come through the migration", "[compatibility]") {
    const bool is_closed = GENERATE(false, true);
    const Scratch data;
    const Win helped(read_code("HOP-1500-0000-0180", catalog()), 0, {.hints = 2});
    {
        Database old = first_profile_in(data);
        old.run("REPLACE INTO attempts VALUES ('HOP-1500-0000-0180', ?), ('edited', '{')",
                {to_json_text(helped.play->replay())});
        old.run(
            "REPLACE INTO settings VALUES ('contest_code', 'HOP-1500-0000-0180'), "
            "('contest_closed', ?), ('contest_log', 'chat.log')",
            {is_closed ? "1" : "0"});
    }
    Profile profile(Store(data.folder()));
    CHECK(profile.attempts().help_with(*helped.level).hints == 2);
    const Contest contest = profile.contests().present().value_or(Contest{});
    REQUIRE(contest.code == "HOP-1500-0000-0180");
    CHECK(contest.is_open() != is_closed);
    CHECK(contest.periods.back().from == LogMark{is_closed ? "" : "chat.log"});
    CHECK(profile.contests().entries(contest.code, contest.id).size() == 1);
}

}  // namespace perennial
