// The profile under a kill, a full disk and a second copy of the game.
#include <csignal>
#include <thread>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "content/catalog.hpp"
#include "game/profile/profile.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

// Each win is one change: a row of history, and the run moved on.
void win_once(Profile& profile, const Win& win, int variant = 0) {
    const Mode& mode = mode_named(catalog(), "dash");
    profile.finish(*win.play,
                   profile.run(mode, variant).value_or(Run::begin(mode, variant, 1)).after_win(0));
}

int wins_in_run(Profile& profile, int variant = 0) {
    const std::optional<Run> run = profile.run(mode_named(catalog(), "dash"), variant);
    return run ? run->level - 1 : 0;
}

Win some_win() {
    return Win(Code::latest(mode_named(catalog(), "dash"), 0, 1, 1));
}

// No file may grow past this, which to a writer is what a full disk is.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit limit{bytes, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }

private:
    void (*handler_)(int);
    rlimit usual_{};
};

}  // namespace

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
        CHECK(profile.take_notices().empty());
        CHECK(wins_in_run(profile) > wins_before);
        wins_before = wins_in_run(profile);
        CHECK(std::ssize(profile.history().latest(1'000'000)) == wins_before);
    }
}

TEST_CASE("on a full disk the player is told and plays on and the last good profile survives") {
    const Scratch scratch;
    const Win win = some_win();
    int saved = 0;
    std::string notice;
    std::string file_fault;
    {
        Profile profile(Store(scratch.folder()));
        const FileSizeLimit full(200'000);
        for (; saved < 1000 && notice.empty(); ++saved) {
            win_once(profile, win);
            for (const std::string& each : profile.take_notices()) notice += each;
        }
        win_once(profile, win);
        saved = wins_in_run(profile) == saved + 1 ? saved - 1 : -1;
        try {
            profile.outbox().write("cards/big.png", std::string(300'000, 'x'));
        } catch (const BadInput& error) {
            file_fault = error.what();
        }
    }
    CHECK_THAT(notice, mentions("not being saved"));
    CHECK(file_fault == "cannot save cards/big.png: File too large");
    Profile reopened(Store(scratch.folder()));
    CHECK(reopened.outbox().files("cards").empty());
    CHECK(saved > 0);
    CHECK(wins_in_run(reopened) == saved);
    CHECK(reopened.take_notices().empty());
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
        CHECK(first.take_notices().empty());
        CHECK(second.take_notices().empty());
    }
    Profile both(Store(scratch.folder()));
    CHECK(both.history().latest(100).size() == 50);
    CHECK(wins_in_run(both, 0) + wins_in_run(both, 1) == 50);
    CHECK(both.settings().name == "wren");
    CHECK(both.settings().music_volume == 2);
}

}  // namespace perennial
