// The program itself, in a real window under Xvfb, driven by xdotool.
#include "content/catalog.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/screens/common/play_layout.hpp"
#include "tests/game/views/hop/gestures.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/image_magick.hpp"
#include "tests/window/desktop.hpp"

namespace perennial {
namespace {

// Presses C until the clipboard holds a code other than `stale`.
Code copy_code(const Desktop& desktop, const std::string& stale) {
    std::string text;
    REQUIRE(eventually([&] {
        desktop.send({"key", "c"});
        text = desktop.clipboard();
        return text.starts_with("HOP-") && text != stale;
    }));
    return read_code(text, catalog());
}

bool has_wins(const Desktop& desktop, const std::string& count) {
    return eventually(
        [&] { return desktop.saved("SELECT count(*) FROM history WHERE stars = 3") == count; });
}

}  // namespace

TEST_CASE("the real window goes from home to a won level and on to the next") {
    Desktop desktop;
    // Resting on another mode's card, which must not take the focus from the first.
    desktop.send({"mousemove", "750", "500"});
    Process game(desktop.game());
    desktop.find_window();
    desktop.send({"key", "Return"});
    REQUIRE(eventually([&] { return desktop.saved("SELECT count(*) FROM attempts") == "1"; }));
    const Code first = copy_code(desktop, "");
    for (const auto& [from, to] : hop::winning_gestures(first)) {
        desktop.click(from);
        desktop.click(to);
    }
    REQUIRE(has_wins(desktop, "1"));

    const Frame upright = Frame::of({420, 700});
    desktop.resize(420, 700);
    desktop.send({"key", "Return"});
    const Code second = copy_code(desktop, to_text(first));
    for (const auto& [from, to] : hop::winning_gestures(
             second, PlayLayout(upright, PlayLayout::Controls::buttons).room.area)) {
        desktop.click(from * upright.points_per_unit);
        desktop.click(to * upright.points_per_unit);
    }
    REQUIRE(has_wins(desktop, "2"));
    CHECK(desktop.saved("SELECT level FROM runs WHERE mode = 'hop'") == "3");

    CHECK(game.stop() == 0);
    CHECK(game.output() == "perennial: no audio device, so the game is silent\n");

    // It opens again as it was left.
    const Process again(desktop.game());
    desktop.find_window();
    CHECK_THAT(desktop.run({"xdotool", "search", "--onlyvisible", "--name", "^Perennial$",
                            "getwindowgeometry"}),
               mentions("420x700"));
}

TEST_CASE("the real window takes a typed code and a pasted one") {
    Desktop desktop;
    const Process game(desktop.game());
    desktop.find_window();
    const auto is_playing = [&](const std::string& code) {
        return eventually([&] {
            return desktop.saved("SELECT max(value) FROM settings WHERE key = 'last_code'") == code;
        });
    };
    desktop.send({"type", "hop 1500-0000-o18o"});
    desktop.send({"key", "Return"});
    CHECK(is_playing("HOP-1500-0000-0180"));
    CHECK(desktop
              .run({"xclip", "-selection", "clipboard",
                    desktop.data.write("chat", "go: HOP-1500-0000-119B!")})
              .empty());
    CHECK(eventually([&] {
        desktop.send({"key", "ctrl+v"});
        return desktop.saved("SELECT max(value) FROM settings WHERE key = 'last_code'") ==
               "HOP-1500-0000-119B";
    }));
}

// Orbit waits for its first press, and has art that is turned, stretched, faded and shaded.
TEST_CASE("the software renderer and OpenGL show the same level in the real window") {
    const Scratch shots;
    const std::string code = to_text(code_of("orbit", 7, 2));
    const auto show = [&](const std::string& renderer, const std::function<bool()>& is_right) {
        Desktop desktop;
        std::vector<std::string> command = desktop.game({code});
        if (renderer != "software")
            command.insert(command.end() - 2, "SDL_RENDER_DRIVER=" + renderer);
        const Process game(command);
        desktop.find_window();
        CHECK(eventually([&] {
            desktop.save_screenshot(shots.path(renderer + ".png"));
            return is_right();
        }));
        // A report names the renderer.
        desktop.send({"key", "F8"});
        CHECK(eventually(
            [&] { return desktop.clipboard().find(renderer + " renderer") != std::string::npos; }));
    };
    const std::string software = shots.path("software.png");
    const std::string earlier = shots.path("earlier.png");
    image_magick({"convert", "-size", "1280x720", "xc:white", earlier});
    // Until the picture has detail and has come to rest.
    show("software", [&] {
        const bool is_still = picture_difference(software, earlier) < 0.001;
        std::filesystem::copy_file(software, earlier,
                                   std::filesystem::copy_options::overwrite_existing);
        return is_still && std::stoi(image_magick({"identify", "-format", "%k", software})) > 5000;
    });
    show("opengl", [&] {
        return picture_difference(software, shots.path("opengl.png"), "1280x720") < 0.003;
    });
}

TEST_CASE("with no display the game says so and pictures still work") {
    const Scratch scratch;
    const auto headless = [&](const std::vector<std::string>& arguments) {
        std::vector<std::string> command{"-i", "XDG_RUNTIME_DIR=" + scratch.folder().string(),
                                         "PERENNIAL_DATA_DIR=" + scratch.path("data"),
                                         program_path().string()};
        command.insert(command.end(), arguments.begin(), arguments.end());
        return command;
    };
    Process game(headless({"play"}));
    CHECK(game.wait() == 2);
    CHECK_THAT(game.output(), mentions("needs a display"));
    CHECK_FALSE(std::filesystem::exists(scratch.path("data")));
    CHECK(Process(headless({"show", "HOP-1500-0000-0180", "--png", scratch.path("level.png")}))
              .wait() == 0);
    CHECK(bytes_in(scratch.path("level.png")).starts_with("\x89PNG"));
}

}  // namespace perennial
