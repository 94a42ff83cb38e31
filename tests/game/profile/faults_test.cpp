// The profile under a kill, a full disk and a second copy of the game.
#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "content/catalog.hpp"
#include "game/disk/disk_files.hpp"
#include "game/profile/profile.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/file_size_limit.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

// Each win is one change: a row of history, and the run moved on.
void win_once(Profile& profile, const Win& win, int variant = 0) {
    const Mode& mode = mode_named(catalog(), "dash");
    const Run run = profile.runs().latest(Run::begin(mode, variant, 1));
    profile.finish({}, *win.play,
                   RunStep{run, [](const Run& stored) { return stored.after_win(0); }});
}

int wins_in_run(Profile& profile, int variant = 0) {
    const std::optional<Run> run = profile.runs().find(mode_named(catalog(), "dash"), variant);
    return run ? run->level - 1 : 0;
}

Win some_win() {
    return Win(code_of("dash", 1, 1));
}

}  // namespace

TEST_CASE("a store that delegates its checkpoints asks for one, and leaves the file alone") {
    const Scratch scratch;
    const auto file_bytes = [&] { return file_size(scratch.folder() / profile_file_name); };
    int asked = 0;
    Profile profile{Store(scratch.folder())};
    profile.store().delegate_checkpoints([&] { ++asked; });
    profile.keep("small", "1");
    CHECK(asked == 0);

    const std::string large(5'000'000, 'x');
    profile.keep("large", large);
    CHECK(asked == 1);
    CHECK(file_bytes() < large.size());

    const std::int64_t changes = profile.store().outside_changes();
    Store::checkpoint(scratch.folder());
    CHECK(file_bytes() > large.size());
    profile.keep("small", "2");
    CHECK(asked == 1);
    CHECK(profile.store().outside_changes() == changes);
    CHECK(profile.recall("large").size() == large.size());
}

TEST_CASE("a history with figures that would overflow is still added up and ranked") {
    Profile profile{Store()};
    profile.store().write([](Database& database) {
        for (const char* const code : {"one", "other"}) {
            database.run(
                "INSERT INTO history (mode, code, difficulty, outcome, stars, ticks, score) "
                "VALUES ('hop', ?1, 1, 'won', ?2, ?2, -?2 - 1)",
                {code, INT64_MAX});
        }
    });
    const Mode& mode = mode_named(catalog(), "hop");
    CHECK(profile.history().totals(mode).wins == 2);
    CHECK(profile.history().stars_by_difficulty(mode)[0] == 1'000'000'000);
    CHECK(Merit{}.beats(profile.history().latest(1).at(0).merit, Ranking::highest_score));
}

TEST_CASE("a kill in the middle of writing leaves a whole profile") {
    const Scratch scratch;
    const Win win = some_win();
    int wins_before = 0;
    for (int round = 0; round < 8; ++round) {
        std::array<int, 2> ends{};
        REQUIRE(pipe(ends.data()) == 0);
        const pid_t writer = fork();
        if (writer == 0) {
            Profile profile(Store(scratch.folder()));
            win_once(profile, win);
            close(ends[1]);
            while (true) win_once(profile, win);
        }
        close(ends[1]);
        char nothing = 0;
        CHECK(read(ends[0], &nothing, 1) == 0);
        close(ends[0]);
        std::this_thread::sleep_for(std::chrono::microseconds(1700 * round));
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);

        Profile profile(Store(scratch.folder()));
        CHECK(profile.store().take_notices().empty());
        CHECK(wins_in_run(profile) > wins_before);
        wins_before = wins_in_run(profile);
        CHECK(std::ssize(profile.history().latest(1'000'000)) == wins_before);
    }
}

TEST_CASE("on a full disk the player is told and plays on and all is stored once there is room") {
    const Scratch scratch;
    const Win win = some_win();
    Profile profile(Store(scratch.folder()));
    int wins = 0;
    std::string file_fault;
    {
        const FileSizeLimit full(400'000);
        for (; wins < 1000 && profile.store().fault().empty(); ++wins) win_once(profile, win);
        win_once(profile, win);
        profile.retry_saving();
        try {
            DiskFiles(scratch.folder()).write("cards/big.png", std::string(500'000, 'x'));
        } catch (const BadInput& error) {
            file_fault = error.what();
        }
    }
    CHECK(profile.store().take_notices() ==
          std::vector<std::string>{"Progress is not being saved: the disk is full or failing"});
    CHECK(file_fault == "cannot save cards/big.png: File too large");
    CHECK(DiskFiles(scratch.folder()).list("cards").empty());
    CHECK(wins_in_run(profile) == wins + 1);
    Profile other(Store(scratch.folder()));
    CHECK(wins_in_run(other) == wins - 1);

    profile.retry_saving();
    CHECK(wins_in_run(other) == wins + 1);
    CHECK(std::ssize(other.history().latest(2000)) == wins + 1);
}

TEST_CASE("two copies of the game on one profile keep each other's wins and settings") {
    const Scratch scratch;
    const Win win = some_win();
    {
        Profile first(Store(scratch.folder()));
        Profile second(Store(scratch.folder()));
        first.set(&Settings::name, "wren");
        second.set(&Settings::music_volume, 2);
        {
            const std::jthread other([&] {
                for (int count = 0; count < 25; ++count) win_once(second, win, 1);
            });
            for (int count = 0; count < 25; ++count) win_once(first, win, 0);
        }
        first.retry_saving();
        second.retry_saving();
    }
    Profile both(Store(scratch.folder()));
    CHECK(both.history().latest(100).size() == 50);
    CHECK(wins_in_run(both, 0) + wins_in_run(both, 1) == 50);
    CHECK(both.settings().name == "wren");
    CHECK(both.settings().music_volume == 2);
}

}  // namespace perennial
