// The Collection's tabs.
#include "content/catalog.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/system.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/places.hpp"

namespace perennial {

TEST_CASE("the collection plays and copies and saves what was won and liked") {
    const Scratch scratch;
    Player player(real_modes(), scratch.folder(),
                  {.code = read_code("HOP-1500-0000-0180", catalog())});
    player.app->profile().set(&Settings::name, "../x");
    VirtualDevice(player, Device::keyboard).win();
    player.wait(3);
    for (const char* const button :
         {"Favourite", "Share", "Share card", "Done", "Home", "Collection"})
        player.choose(button);
    CHECK(bytes_in(scratch.path("cards/HOP-1500-0000-0180.png")).starts_with("\x89PNG"));
    player.choose("Save replay");
    CHECK_THAT(run_program({"rank", "HOP-1500-0000-0180", scratch.path("replays")}).out,
               mentions("yes   ../x\n"));
    for (const char* const tab : {"History", "Bests", "Favourites", "Replays"}) {
        CAPTURE(tab);
        player.choose(tab);
        player.choose("Copy result");
        CHECK(clipboard_text().starts_with("Perennial | ../x | HOP-1500-0000-0180 | 2 stars"));
        player.choose("Copy code");
        CHECK(clipboard_text() == "HOP-1500-0000-0180");
    }
    player.choose("Play");
    CHECK(to_text(player.code()) == "HOP-1500-0000-0180");
}

}  // namespace perennial
