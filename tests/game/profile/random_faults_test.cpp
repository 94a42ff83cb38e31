// Two processes share a profile through locks, a full disk and kills at random moments. Each writes
// to a pipe what its store has called saved, and all of that must be there afterwards.
#include <csignal>
#include <set>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "content/catalog.hpp"
#include "engine/core/random.hpp"
#include "engine/formats/code_list.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/profile/profile.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/file_size_limit.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/places.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

struct SavedWork {
    enum class Kind : std::uint8_t { win, favourite, pack_level };

    Kind kind = Kind::win;
    int id = 0;
    int run_level = 0;  // That the run has reached by a win.
    bool had_to_wait = false;
};

Code code_numbered(int id) {
    return {&mode_named(catalog(), "dash"), 0, 1, 1, static_cast<std::uint32_t>(id)};
}

Run shared_run(Profile& profile) {
    return profile.runs().latest(Run::begin(mode_named(catalog(), "dash"), 0, 1));
}

SavedWork do_some_work(Profile& profile, const Win& win, Rng& rng, int id) {
    SavedWork work{static_cast<SavedWork::Kind>(rng.below(3)), id};
    if (work.kind == SavedWork::Kind::favourite)
        profile.history().set_favourite(code_numbered(id), true);
    if (work.kind == SavedWork::Kind::pack_level)
        profile.draft().add(CodeList(Pack::of({code_numbered(id)})));
    if (work.kind != SavedWork::Kind::win) return work;
    const Run run = shared_run(profile);
    win.play->restore({.restarts = id - 1});  // Its number of tries is its id.
    profile.finish({}, *win.play,
                   RunStep{run, [](const Run& stored) { return stored.after_win(0); }});
    work.run_level = run.level + 1;
    return work;
}

[[noreturn]] void work_until_killed(const Scratch& data, const Win& win, int first_id,
                                    int pipe_end) {
    Rng rng(first_id);
    Profile profile(Store(data.folder()));
    std::optional<FileSizeLimit> full_disk;
    std::vector<SavedWork> unreported;
    for (int id = first_id;; ++id) {
        if (rng.below(full_disk ? 4 : 12) == 0) {
            full_disk ? full_disk.reset() : static_cast<void>(full_disk.emplace(rng.below(20'000)));
        }
        unreported.push_back(do_some_work(profile, win, rng, id));
        unreported.back().had_to_wait = !profile.store().fault().empty();
        profile.retry_saving();
        if (profile.store().fault().empty()) {
            for (const SavedWork& work : std::exchange(unreported, {})) {
                if (write(pipe_end, &work, sizeof work) != sizeof work) _exit(1);
            }
        }
        std::this_thread::sleep_for(std::chrono::microseconds(rng.below(2000)));
    }
}

class GameCopy {
public:
    GameCopy(const Scratch& data, const Win& win, int first_id) {
        REQUIRE(pipe(ends_.data()) == 0);
        process_ = fork();
        if (process_ == 0) work_until_killed(data, win, first_id, ends_[1]);
        close(ends_[1]);
    }

    // Waits for one report.
    bool read_report(std::vector<SavedWork>& saved) const {
        SavedWork work;
        if (read(ends_[0], &work, sizeof work) != sizeof work) return false;
        saved.push_back(work);
        return true;
    }

    void kill_now(std::vector<SavedWork>& saved) const {
        kill(process_, SIGKILL);
        int status = 0;
        waitpid(process_, &status, 0);
        CHECK(WTERMSIG(status) == SIGKILL);
        while (read_report(saved)) {
        }
        close(ends_[0]);
    }

private:
    std::array<int, 2> ends_{};
    pid_t process_ = 0;
};

void pause_or_lock(const Scratch& data, Rng& rng) {
    const std::chrono::milliseconds length(rng.below(70));
    if (rng.below(2) == 0) return std::this_thread::sleep_for(length);
    try {
        Database intruder(data.folder() / profile_file_name);
        intruder.set_lock_wait(std::chrono::milliseconds(200));
        intruder.transact([&] { std::this_thread::sleep_for(length); });
    } catch (const DatabaseError&) {
        return;  // The two copies kept it busy.
    }
}

std::vector<SavedWork> work_through_faults(const Scratch& data, Rng& rng) {
    constexpr int ids_each = 50'000;
    const Win win(code_numbered(1));
    int first_id = 1;
    const auto start = [&] {
        return GameCopy(data, win, std::exchange(first_id, first_id + ids_each));
    };
    std::vector<SavedWork> saved;
    std::array copies{start(), start()};
    for (int kills = 0; kills < 12; ++kills) {
        GameCopy& victim = copies[rng.below(2)];
        // One in four is killed without waiting for a report, perhaps as it opens the profile.
        for (int reports = rng.below(4) * 8; reports > 0; --reports) victim.read_report(saved);
        pause_or_lock(data, rng);
        victim.kill_now(saved);
        victim = start();
    }
    for (const GameCopy& copy : copies) copy.kill_now(saved);
    return saved;
}

}  // namespace

TEST_CASE("nothing that was called saved is lost to locks or a full disk or kills", "[sweep]") {
    for (std::uint32_t seed = 1; seed <= std::min(seed_count(3), 100U); ++seed) {
        CAPTURE(seed);
        const Scratch data;
        Rng rng(seed);
        const std::vector<SavedWork> saved = work_through_faults(data, rng);
        REQUIRE(std::ranges::any_of(saved, &SavedWork::had_to_wait));

        Profile profile(Store(data.folder()));
        CHECK(profile.store().take_notices().empty());
        CHECK_FALSE(exists(data.folder() / "profile-damaged-1.sqlite"));
        std::multiset<int> wins;
        for (const Played& played : profile.history().latest(1'000'000))
            wins.insert(played.merit.tries);
        const std::vector<Code> pack = pack_of(profile.draft().levels()).codes();
        const int level = shared_run(profile).level;
        CHECK(level <= std::ssize(wins) + 1);
        for (const auto& [kind, id, run_level, had_to_wait] : saved) {
            CAPTURE(id, had_to_wait);
            REQUIRE(level >= run_level);
            REQUIRE(wins.count(id) == (kind == SavedWork::Kind::win ? 1 : 0));
            REQUIRE(profile.history().is_favourite(code_numbered(id)) ==
                    (kind == SavedWork::Kind::favourite));
            REQUIRE(std::ranges::count(pack, code_numbered(id)) ==
                    (kind == SavedWork::Kind::pack_level ? 1 : 0));
        }
    }
}

}  // namespace perennial
