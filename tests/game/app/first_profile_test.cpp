// The first release's profile opens whole.
#include "content/catalog.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/input/bindings.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/disk/level_files.hpp"
#include "tests/compatibility/fixtures.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/packs.hpp"

namespace perennial {

TEST_CASE("the first release's profile keeps all that was in it", "[compatibility]") {
    const Scratch data;
    copy_file(fixture("v1/profile.sqlite"), data.folder() / profile_file_name);
    Player player(real_modes(), data.folder());
    CHECK(player.notice().empty());
    Profile& profile = player.app->profile();
    const Mode& hop = mode_named(catalog(), "hop");

    const Settings& settings = profile.settings();
    CHECK(settings.name == "Дрозд");
    CHECK(settings.channel == "owls");
    CHECK(settings.music_volume == 3);
    CHECK(settings.less_motion);
    CHECK(bindings().label(Control::hint, Device::keyboard) == "J");

    History history = profile.history();
    CHECK(history.latest(100).size() == 5);
    CHECK(history.stars(hop) == 10);
    CHECK(history.replay(history.latest(100).back().id).outcome == Outcome::won);
    CHECK(player.streak(Cadence::weekly) == 1);
    const Code liked = read_code("HOP-1500-0000-0180", catalog());
    CHECK(history.favourites() == std::vector{to_text(liked)});
    CHECK(profile.has_studied(*make_level(liked)));
    CHECK(profile.contests().entries(to_text(liked)).size() == 1);
    CHECK(profile.has_learnt(hop, "jump"));
    CHECK(profile.runs().best(mode_named(catalog(), "dash"), 0) == 7);
    CHECK(pack_of(profile.draft().levels()) ==
          Pack(read_level_file(fixture("v1/pack.json"), catalog())));
    CHECK(profile.runs().medley(catalog()).value_or(Run{}).level == 2);

    player.press(Control::confirm);
    REQUIRE(player.is_playing());
    CHECK(to_text(player.code()) == "HOP-1206-KNT1-RW3T");
    CHECK(player.play().moves() == 1);
    CHECK(profile.runs().find(hop, 0).value_or(Run{}).level == 5);
}

}  // namespace perennial
