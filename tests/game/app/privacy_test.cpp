// What must never be on a screen that may be on a stream.
#include "engine/core/text.hpp"
#include "engine/sdl/system.hpp"
#include "game/screens/common/text_panel.hpp"
#include "game/screens/home/home_screen.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace perennial {

TEST_CASE("pasted text that holds no level is never shown but a mistyped code stays to be mended") {
    Player player;
    const auto code_box_after_pasting = [&](const std::string& text) {
        set_clipboard_text(text);
        player.press(Control::paste);
        CHECK_FALSE(player.notice().empty());
        return dynamic_cast<const HomeScreen&>(player.app->screen()).code_text();
    };
    for (const char* const text : {"my password is secret", "secret-1500-0000-119B",
                                   "secret HOP-1500-0000-0181", R"({"secret": 1, "secret": 2})"}) {
        CHECK(code_box_after_pasting(text).empty());
        CHECK_THAT(upper_ascii(player.notice()), !mentions("SECRET"));
    }
    CHECK(code_box_after_pasting("HOP-1500-0000-0181\n") == "HOP-1500-0000-0181");
}

TEST_CASE("a file that cannot be used is named without its folder on every screen") {
    const Scratch scratch;
    const std::string bad = scratch.write("bad.json", "{ nonsense");
    Player player(real_modes(), {}, {.in_lab = true});
    for (const char* const screen : {"Pack", "Collection", "Modes"}) {
        player.choose(screen);
        player.drop_file(bad);
        CHECK_THAT(player.notice(), mentions("ad.json") && !mentions("/"));
    }
}

TEST_CASE("a path that is typed or pasted shows only its file's name") {
    CHECK(shown_text({.text = "/home/wren/chat.log", .is_path = true}) == "…/chat.log");
    CHECK(shown_text({.text = R"(C:\Users\wren\chat.log)", .is_path = true}) == R"(…\chat.log)");
}

}  // namespace perennial
