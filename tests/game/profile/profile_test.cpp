#include "game/profile/profile.hpp"

#include "content/catalog.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

Run some_run() {
    return Run::begin(catalog()[0], 0, 4'000'000'000).on_rung(6).after_win(17);
}

std::optional<Run> saved_run(const Scratch& scratch) {
    return Profile(Store(scratch.folder())).run(catalog()[0], 0);
}

}  // namespace

TEST_CASE("a profile keeps its run and its settings") {
    const Scratch scratch;
    {
        Profile profile(Store(scratch.folder() / "new" / "földer"));
        profile.save(some_run());
        profile.set(&Settings::streamer, true);
        CHECK(profile.take_notices().empty());
    }
    Profile profile(Store(scratch.folder() / "new" / "földer"));
    CHECK(profile.run(catalog()[0], 0) == some_run());
    CHECK(profile.settings().streamer);
}

TEST_CASE("each damaged profile is set aside whole and a new one begins") {
    const Scratch scratch;
    Profile(Store(scratch.folder())).save(some_run());
    const std::string good = bytes_in(scratch.path(profile_file_name));
    int count = 0;
    for (const std::string& damaged : {std::string(4096, 'x'), good.substr(0, good.size() / 2)}) {
        static_cast<void>(scratch.write(profile_file_name, damaged));
        Profile profile(Store(scratch.folder()));
        const std::string aside = "profile-damaged-" + std::to_string(++count) + ".sqlite";
        CHECK_THAT(profile.take_notices().at(0), mentions(aside));
        CHECK(bytes_in(scratch.path(aside)) == damaged);
        profile.save(some_run());
    }
    CHECK(saved_run(scratch) == some_run());
}

TEST_CASE("a profile from a newer release is left untouched") {
    const Scratch scratch;
    Database(scratch.path(profile_file_name))
        .run_script("CREATE TABLE future (x); PRAGMA user_version = 2");
    const std::string before = bytes_in(scratch.path(profile_file_name));
    Profile profile(Store(scratch.folder()));
    profile.save(some_run());
    CHECK(profile.run(catalog()[0], 0) == some_run());
    CHECK_THAT(profile.take_notices().at(0), mentions("newer release"));
    CHECK(bytes_in(scratch.path(profile_file_name)) == before);
}

TEST_CASE("when a save fails the player is told once and plays on from the last good state") {
    const Scratch scratch;
    Profile profile(Store(scratch.folder()));
    profile.save(some_run());
    {
        Database other(scratch.path(profile_file_name));
        other.run_script("BEGIN IMMEDIATE");
        profile.set(&Settings::streamer, true);
    }
    CHECK(profile.run(catalog()[0], 0) == some_run());
    profile.save(some_run().after_skip());
    CHECK(profile.run(catalog()[0], 0) == some_run().after_skip());
    CHECK(profile.take_notices().size() == 1);
    CHECK(saved_run(scratch) == some_run());
}

TEST_CASE("a data folder that cannot be made does not stop the game") {
    const Scratch scratch;
    Profile profile(Store(std::filesystem::path(scratch.write("a file", "")) / "below"));
    CHECK_THAT(profile.take_notices().at(0), mentions("not being saved"));
}

}  // namespace perennial
