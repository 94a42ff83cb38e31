// The second release's profile and links open whole.
#include "content/catalog.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/disk/level_files.hpp"
#include "game/session/contest/seasons.hpp"
#include "tests/compatibility/fixtures.hpp"
#include "tests/game/app/stream.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/packs.hpp"

namespace perennial {
namespace {

// Of a mode that began with the second release.
Code first_edition_code(std::string_view mode, int variant_index, int difficulty,
                        std::uint32_t seed) {
    return {&mode_named(catalog(), mode), variant_index, 1, difficulty, seed};
}

// The day on which the profile was made.
constexpr Moment second_profile_day{std::chrono::sys_days(std::chrono::January / 12 / 2027) +
                                    std::chrono::hours(13)};

}  // namespace

TEST_CASE("the second release's profile keeps all that was in it", "[compatibility]") {
    const Scratch data;
    copy_file(fixture("v2/profile.sqlite"), data.folder() / profile_file_name);
    Player player(real_modes(), data.folder());
    player.date = second_profile_day;
    CHECK(player.notice().empty());
    Profile& profile = player.app->profile();

    const Settings& settings = profile.settings();
    CHECK(settings.name == "Дрозд");
    CHECK(settings.site == "https://example.org/play/");
    CHECK(settings.music_volume == 3);
    CHECK(settings.text_size == 12);

    History history = profile.history();
    const Code liked = first_edition_code("burrow", 0, 5, 7);
    CHECK(history.latest(100).size() == 4);
    CHECK(history.stars(mode_named(catalog(), "fold")) == 6);
    CHECK(history.replay(history.wins_on(liked).at(0).id).outcome == Outcome::won);
    CHECK(history.favourites() == std::vector{to_text(liked)});
    CHECK(player.streak(Cadence::daily) == 1);
    CHECK(profile.runs().find(mode_named(catalog(), "fold"), 0).value_or(Run{}).level == 3);

    CHECK(pack_of(profile.draft().levels()) ==
          Pack(read_level_file(fixture("v2/pack.json"), catalog())));
    profile.draft().undo_removal();
    CHECK(profile.draft().size() == 4);

    player.press(Control::confirm);
    REQUIRE(player.is_playing());
    CHECK(player.code() == first_edition_code("glean", 1, 4, 5));
    CHECK(player.play().moves() == 6);
    CHECK(player.play().tally().hints == 1);
}

TEST_CASE("the second release's season and open contest carry on", "[compatibility]") {
    const Scratch data;
    copy_file(fixture("v2/profile.sqlite"), data.folder() / profile_file_name);
    Player host(real_modes(), data.folder());
    host.date = second_profile_day;

    // magpie's entry was removed from the second contest.
    Names players;
    std::vector<std::int64_t> points;
    for (const Standing& standing : SeasonRecord(host.app->profile(), "Season 1").standings) {
        players.push_back(standing.player);
        points.push_back(standing.points);
    }
    CHECK(players == Names{"finch", "wren", "Дрозд", "robin"});
    CHECK(points == std::vector<std::int64_t>{18, 16, 8, 6});

    host.choose("Host");
    CHECK(entrants_on(host) == Names{"lark", "wren"});
    CHECK(host.app->contests().stage() == Contests::Stage::open);
    CHECK(host.app->contests().deadline() > second_profile_day + std::chrono::days(2));
}

TEST_CASE("the second release's links open what they did", "[compatibility]") {
    const std::vector<std::string> links = lines_of_fixture("v2/links.txt");
    REQUIRE(links.size() == 5);
    const auto code_opened_by = [](const std::string& link) {
        Player player(real_modes(), {}, {.link = link});
        player.wait(1);
        REQUIRE(player.is_playing());
        return player.code();
    };
    CHECK(code_opened_by(links[0]) == first_edition_code("burrow", 0, 5, 7));
    CHECK(code_opened_by(links[1]) == first_edition_code("heist", 1, 5, 7));
    {
        Player player(real_modes(), {}, {.link = links[2]});
        player.wait(1);
        const CodeList pack = player.app->profile().played_pack();
        CHECK(pack.title() == "Deuxième");
        CHECK(pack_of(pack).codes() == read_level_file(fixture("v2/pack.json"), catalog()).codes());
    }
    {
        Player viewer(real_modes(), {}, {.link = links[3]});
        CHECK(entrants_on(viewer) == Names{"Дрозд"});
    }
    // The week is that of the Player's own date, for which release 1.0 printed this code.
    CHECK(to_text(code_opened_by(links[4])) == "HOP-1603-90ZR-3DX7");
}

}  // namespace perennial
