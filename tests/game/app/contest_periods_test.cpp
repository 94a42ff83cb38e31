// Only what is posted while a contest is open counts, however many copies of the game run.

#include <fmt/core.h>

#include "engine/rules/code_symbols.hpp"
#include "tests/game/app/stream.hpp"
#include "tests/support/catch.hpp"

namespace perennial {

TEST_CASE("posts from before the reveal or from while it was closed never count") {
    Stream stream;
    stream.post("early");
    {
        Player host(real_modes(), stream.data.folder());
        host.app->router().take_text(stream.result_of("pasted early"));
        REQUIRE(entrants_on(host).size() == 1);
        stream.begin(host);
        stream.post("first");
        // It has not been read when the entries close.
        host.app->contests().close();
        stream.post("watcher");
        CHECK(entrants_on(host) == Names{"first"});
        host.app->contests().reopen();
        stream.post("second");
        CHECK(entrants_on(host) == Names{"first", "second"});
        host.quit();
    }
    stream.post("third");
    Player host(real_modes(), stream.data.folder());
    CHECK(entrants_on(host) == Names{"first", "second", "third"});
}

TEST_CASE("a log that is replaced counts from its start but for the posts that were too early") {
    Stream stream;
    stream.post("early");
    const std::string early = bytes_in(stream.log);
    std::optional<Player> host(std::in_place, real_modes(), stream.data.folder());
    stream.begin(*host);
    CHECK(entrants_on(*host).empty());
    if (GENERATE(false, true)) host.reset();

    std::filesystem::remove(stream.log);
    stream.post("newcomer");
    stream.say(early);
    if (!host) host.emplace(real_modes(), stream.data.folder());
    CHECK(entrants_on(*host) == Names{"newcomer"});
}

TEST_CASE("the host is asked about a log that is first given after the reveal") {
    const bool counts_all = GENERATE(false, true);
    Stream stream;
    Player host(real_modes(), stream.data.folder());
    host.choose("Host");
    host.app->contests().host(stream.code);
    host.wait(6);
    stream.post("before");
    host.drop_file(stream.log);
    stream.post("after");
    host.choose(counts_all ? "Count it all" : "Only new posts");
    CHECK(entrants_on(host) == (counts_all ? Names{"before", "after"} : Names{"after"}));
}

TEST_CASE("the host's own win counts only if it is made while the contest is open") {
    const Stream stream;
    Player host(real_modes(), stream.data.folder());
    host.app->profile().finish({}, *Win(stream.code).play);
    host.date += std::chrono::minutes(1);
    stream.begin(host);
    CHECK(entrants_on(host).empty());
    host.app->profile().finish({}, *Win(stream.code, 100).play);
    CHECK(entrants_on(host) == Names{"You"});
}

TEST_CASE("a pasted result is still its sender's after a restart") {
    Stream stream;
    const std::string result = stream.result_of("wren");
    for (const std::string sender : {"wren", "copier"}) {
        Player player(real_modes(), stream.data.folder());
        player.app->router().take_text(fmt::format("{}: {}", sender, result));
        CHECK(entrants_on(player) == Names{"wren"});
    }
}

TEST_CASE("a contest that one copy closes is closed in the other") {
    Stream stream;
    Player owner(real_modes(), stream.data.folder());
    stream.begin(owner);
    Player second(real_modes(), stream.data.folder());
    second.choose("Host");
    stream.post("first");
    CHECK(entrants_on(second).empty());
    CHECK(entrants_on(owner) == Names{"first"});
    (GENERATE(true, false) ? owner : second).choose("Close entries");
    stream.post("late");
    for (Player* const copy : {&second, &owner, &second}) {
        CHECK(entrants_on(*copy) == Names{"first"});
        CHECK(copy->sees("Reopen"));
    }
    CHECK(stream.overlay().starts_with(to_text(stream.code) + " (closed)\n"));
}

TEST_CASE("the other copy takes the contest over when its owner quits") {
    Stream stream;
    std::optional<Player> owner(std::in_place, real_modes(), stream.data.folder());
    stream.begin(*owner);
    Player second(real_modes(), stream.data.folder());
    owner.reset();
    stream.post("first");
    CHECK(entrants_on(second) == Names{"first"});
    second.wait(1);
    CHECK_THAT(stream.overlay(), mentions("1. first"));
}

}  // namespace perennial
