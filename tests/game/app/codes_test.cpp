// Typing, pasting, dropping and copying codes.
#include "engine/formats/code_reader.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/system.hpp"
#include "game/screens/common/hud.hpp"
#include "game/screens/home/home_cards.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

const std::string shared_code = "HOP-1500-0000-0180";

}  // namespace

TEST_CASE("a mistyped code stays in the box to be mended") {
    Player player;
    player.type("hop 1500 0000 018é");
    player.press(Control::confirm);
    CHECK_FALSE(player.is_playing());
    CHECK_THAT(player.notice(), mentions("too short"));
    player.app->draw();
    player.press(Control::erase);
    player.type("o");
    player.press(Control::confirm);
    CHECK(to_text(player.code()) == shared_code);
}

TEST_CASE("a pasted code opens from home or from play and a wrong one loses nothing") {
    Player player;
    set_clipboard_text("try `hop–1500–0000–0180` !\n");
    player.choose("Paste");
    CHECK(to_text(player.code()) == shared_code);
    player.press(Control::hint);
    player.press(Control::confirm);
    set_clipboard_text("HOP-1500-0000-0181");
    player.press(Control::paste);
    CHECK_THAT(player.notice(), mentions("mistyped"));
    set_clipboard_text("HOP-1500-0000-119B");
    player.press(Control::paste);
    CHECK(player.code().seed == 30);
    set_clipboard_text(shared_code);
    player.press(Control::paste);
    CHECK(player.play().moves() == 1);
}

TEST_CASE("each code on screen is copied by a click and gives that level") {
    Player player;
    player.choose("Copy");
    const Code featured = read_code(clipboard_text(), catalog());
    player.choose("Play");
    CHECK(player.code() == featured);
    set_clipboard_text("other");
    player.click(player.layout().code.centre());
    CHECK(clipboard_text() == to_text(featured));
}

TEST_CASE("the keypad enters a code with no keyboard") {
    Player player;
    player.choose("Keypad");
    for (const char symbol : std::string_view("150000000187"))
        player.choose(std::string(1, symbol));
    player.choose("Erase");
    player.choose("0");
    player.choose("Play");
    CHECK(to_text(player.code()) == shared_code);
}

TEST_CASE("a dropped replay is shown and a broken file is named") {
    const Scratch scratch;
    Player player;
    player.drop_file(scratch.write("cut.json", "{\"mode\": "));
    CHECK_THAT(player.notice(), mentions("Cannot open cut.json: broken JSON"));
    REQUIRE(run_program({"solve", shared_code, "--replay", scratch.path("win.json")}).status == 0);
    player.drop_file(scratch.path("win.json"));
    player.wait(15);
    CHECK(player.play().status().outcome == Outcome::won);
    CHECK(player.sees("Take over from here"));
}

TEST_CASE("a code that gives no level says so and leaves the screen as it was") {
    Player player(toy_modes());
    Code code = Code::latest(toy_modes().catalog[0], 0, 1, 1);
    code.tune("size", 0);
    player.type(to_text(code));
    player.press(Control::confirm);
    CHECK_THAT(player.notice(), mentions(to_text(code)) && mentions("raise size"));
    CHECK(player.focused() == "Code");
}

}  // namespace perennial
