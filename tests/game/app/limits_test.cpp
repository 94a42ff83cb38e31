// The stated limits that only the window reaches. tests/fuzz/limits has those of the commands, and
// tests/game/net those of a match.
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "game/profile/merge.hpp"
#include "game/session/lab/seed_browser.hpp"
#include "tests/game/app/stream.hpp"
#include "tests/support/catch.hpp"

namespace perennial {
namespace {

void drop_file_of_size(Player& player, const std::string& file, std::uintmax_t bytes) {
    std::filesystem::resize_file(file, bytes);
    player.drop_file(file);
}

}  // namespace

TEST_CASE("a dropped file past 16 MB, and a profile past 256 MB, are refused by their size") {
    const Scratch scratch;
    Player player;
    drop_file_of_size(player, scratch.write("pack.txt", "HOP"), (16 << 20) + 1);
    CHECK_THAT(player.notice(), mentions("pack.txt: larger than the limit of 16 MB"));
    drop_file_of_size(player, scratch.write("other.sqlite", std::string(profile_file_start)),
                      (256 << 20) + 1);
    CHECK_THAT(player.notice(), mentions("other.sqlite: larger than the limit of 256 MB"));
}

TEST_CASE("a contest follows a folder of 2,000 files and no more") {
    const Scratch scratch;
    Player host;
    for (int file = 0; file < 2000; ++file)
        std::ofstream(scratch.path(fmt::format("{}.log", file))).close();
    const std::string folder = scratch.folder().string();
    CHECK(host.app->contests().request_for(folder).marks.size() == 2000);
    static_cast<void>(scratch.write("last.log", ""));
    CHECK_THROWS_WITH(host.app->contests().request_for(folder), mentions("limit of 2,000 files"));
}

TEST_CASE("the Lab's pack takes 100,000 levels and no more") {
    Store store;
    store.write([](Database& database) {
        database.run(R"(
WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed < 99999)
INSERT INTO draft_levels (code, title, position) SELECT seed, '', seed FROM seeds)");
    });
    DraftPack draft(store);
    const auto add = [&](std::uint32_t seed) {
        return draft.add(CodeList(Pack::of({Code::latest(catalog().front(), 0, 1, seed)})));
    };
    CHECK(add(1) == 1);
    CHECK_THROWS_WITH(add(2), mentions("limit is 100,000 levels"));
    CHECK(draft.size() == 100'000);
}

TEST_CASE("the Lab tries 1,000 seeds for a bound that none meets, and then stops") {
    Player player;
    const Mode& mode = mode_named(catalog(), "sum");
    SeedBrowser browser(real_modes().ui_of(mode), Code::latest(mode, 0, 1, 1), player.jobs);
    browser.set_filter({.most = -1});
    do {
        browser.update();
    } while (browser.is_working());
    CHECK(browser.seeds_tried() == 1000);
}

}  // namespace perennial
