#include <fmt/core.h>

#include "content/catalog.hpp"
#include "engine/formats/code_reader.hpp"
#include "game/profile/merge.hpp"
#include "game/profile/schema.hpp"
#include "tests/compatibility/fixtures.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

std::string everything_in(Store& store) {
    std::string all;
    for (const Database::Row& table :
         store.read("SELECT name FROM sqlite_master WHERE type = 'table'")) {
        for (const Database::Row& row : store.read(("SELECT * FROM " + table[0].text).c_str())) {
            for (const Database::Field& field : row) all += field.text + '|';
        }
    }
    return all;
}

std::string first_release_profile() {
    return bytes_in(fixture("v1/profile.sqlite"));
}

// A profile on a device of its own, at a time that the test sets.
struct DeviceProfile {
    Moment now{std::chrono::sys_days(std::chrono::December / 30 / 2026)};
    Profile profile{Store(), [this] { return now; }};

    void merge(DeviceProfile& other) {
        profile.merge(exported_profile(other.profile.store()), catalog());
    }

    void save_moves(const AnyLevel& level, const std::vector<ActionNumber>& actions) {
        const std::unique_ptr<AnyPlaythrough> play = level.start(0);
        for (const ActionNumber action : actions) play->apply(action);
        REQUIRE(play->moves() == std::ssize(actions));
        profile.attempts().save(profile.attempts().find(level.code()).value_or(Replay{}),
                                AttemptRecord::of(*play, now));
    }

    [[nodiscard]] std::size_t saved_moves(const Code& code) {
        return profile.attempts().find(code).value_or(Replay{}).actions.size();
    }
};

}  // namespace

TEST_CASE("a first release's profile merges whole into a new one, and only once") {
    const Scratch scratch;
    Store opened(std::filesystem::path(scratch.write("profile.sqlite", first_release_profile()))
                     .parent_path());
    Store merged;
    const std::int64_t gained = merge_profile(merged, first_release_profile(), catalog());
    CHECK(gained > 0);
    for (const char* const table :
         {"history", "attempts", "runs", "best_runs", "lessons", "favourites", "studied", "entries",
          "level_help", "draft_levels", "contests"}) {
        CAPTURE(table);
        const std::string count = fmt::format("SELECT count(*) FROM {}", table);
        CHECK(merged.read(count.c_str())[0][0].number == opened.read(count.c_str())[0][0].number);
    }
    CHECK(read_settings(merged).name == read_settings(opened).name);
    const std::string once = everything_in(merged);
    CHECK(merge_profile(merged, exported_profile(opened), catalog()) == 0);
    CHECK(everything_in(merged) == once);
}

TEST_CASE("merged histories are in order of time, the further run goes on, and settings stay") {
    const Mode& mode = catalog()[0];
    DeviceProfile desk;
    DeviceProfile phone;
    for (const int day : {0, 1, 2}) {
        DeviceProfile& used = day == 1 ? phone : desk;
        used.now += std::chrono::days(day);
        used.profile.finish({}, *Win(Code::latest(mode, 0, 1, day)).play);
    }
    desk.profile.runs().begin(Run::begin(mode, 0, 1));
    const Run further = phone.profile.runs().begin(Run::begin(mode, 0, 2).after_win(0));
    desk.profile.set(&Settings::name, "desk");
    phone.profile.set(&Settings::name, "phone");
    phone.profile.set(&Settings::channel, "owls");
    phone.profile.set(&Settings::full_screen, true);

    desk.merge(phone);
    phone.merge(desk);
    for (DeviceProfile* const each : {&desk, &phone}) {
        std::vector<std::uint32_t> seeds;
        for (const Played& played : each->profile.history().latest(9))
            seeds.push_back(read_code(played.code, catalog()).seed);
        CHECK(seeds == std::vector<std::uint32_t>{2, 1, 0});
        CHECK(each->profile.runs().find(mode, 0) == further);
    }
    CHECK(desk.profile.settings().name == "desk");
    CHECK(desk.profile.settings().channel == "owls");
    CHECK_FALSE(desk.profile.settings().full_screen);
}

TEST_CASE("of two unfinished attempts the longer stays, and no moves are lost") {
    const Win win(Code::latest(catalog()[0], 0, 5, 1));
    const Code code = win.level->code();
    const std::vector<Timed<ActionNumber>> steps = win.play->replay().actions;
    DeviceProfile desk;
    DeviceProfile phone;
    desk.save_moves(*win.level, {steps[0].action});
    phone.merge(desk);
    phone.save_moves(*win.level, {steps[0].action, steps[1].action});

    SECTION("one that went on from the other leaves nothing behind") {
        desk.merge(phone);
        CHECK(desk.saved_moves(code) == 2);
        CHECK(desk.profile.history().latest(9).empty());
    }
    SECTION("one that went another way goes into the history") {
        std::vector<ActionNumber> others = win.level->start(0)->legal_actions();
        std::erase(others, steps[0].action);
        desk.save_moves(*win.level, {others.at(0)});
        for (int times = 0; times < 2; ++times) phone.merge(desk);
        CHECK(phone.saved_moves(code) == 2);
        const std::vector<Played> history = phone.profile.history().latest(9);
        REQUIRE(history.size() == 1);
        CHECK(phone.profile.history().replay(history[0].id).actions.at(0).action == others[0]);
    }
    SECTION("one that was won elsewhere is over") {
        phone.profile.finish(phone.profile.attempts().find(code).value_or(Replay{}), *win.play);
        desk.merge(phone);
        CHECK_FALSE(desk.profile.attempts().find(code));
        CHECK(desk.profile.history().latest(9).size() == 1);
    }
}

TEST_CASE("a profile that cannot be merged is refused with its cause, and changes nothing") {
    const auto changed_by = [](const char* script) {
        Database database = empty_profile();
        database.run_script(script);
        return database.bytes();
    };
    Store store;
    merge_profile(store, first_release_profile(), catalog());
    const std::string before = everything_in(store);
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {first_release_profile().substr(0, 5000), "damaged"},
             {changed_by("PRAGMA user_version = 99"), "newer release"},
             {changed_by("PRAGMA user_version = 0"), "not a profile"},
             {changed_by("INSERT INTO favourites VALUES (x'00')"), "damaged"},
             {changed_by(
                  "DROP TABLE studied; CREATE VIEW studied AS WITH endless(n) AS "
                  "(SELECT 1 UNION ALL SELECT n FROM endless) SELECT n fingerprint FROM endless"),
              "damaged"}}) {
        CHECK_THROWS_WITH(merge_profile(store, bytes, catalog()), mentions(cause));
        CHECK(everything_in(store) == before);
    }
}

TEST_CASE("Settings exports a profile, and another game merges it when it is dropped") {
    const Scratch first;
    const Code code = read_code("HOP-1500-0000-0180", catalog());
    {
        Player player(real_modes(), first.folder(), {.code = code});
        VirtualDevice(player, Device::keyboard).win();
        player.wait(3);
        for (const char* const button : {"Home", "Settings", "Profile", "Export the profile"})
            player.choose(button);
        CHECK_THAT(player.notice(), mentions("exports/Perennial 2026-12-30.sqlite"));
    }
    const Scratch second;
    Player player(real_modes(), second.folder());
    player.drop_file(first.path("exports/Perennial 2026-12-30.sqlite"));
    CHECK_THAT(player.notice(), mentions("1 more game"));
    CHECK(Profile(Store(second.folder())).history().best_on(code));
}

}  // namespace perennial
