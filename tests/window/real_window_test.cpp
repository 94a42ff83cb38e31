// The program itself, in a real window under Xvfb, driven by xdotool.
#include <fmt/core.h>

#include "content/catalog.hpp"
#include "engine/core/text.hpp"
#include "engine/play/code_reader.hpp"
#include "engine/play/code_symbols.hpp"
#include "game/profile/profile.hpp"
#include "tests/game/views/hop/hop_hands.hpp"
#include "tests/support/catch.hpp"
#include "tests/window/process.hpp"

namespace perennial {
namespace {

class Desktop {
public:
    Desktop() {
        REQUIRE(eventually([this] { return parse_integer(last_line()).has_value(); }));
        display_ = "DISPLAY=:" + last_line();
    }

    // On a machine with no sound card, as far as the game can tell.
    [[nodiscard]] std::vector<std::string> game() const {
        return {"-u",
                "SDL_VIDEODRIVER",
                "-u",
                "WAYLAND_DISPLAY",
                display_,
                "SDL_AUDIODRIVER=alsa",
                "AUDIODEV=absent",
                "PERENNIAL_DATA_DIR=" + data.folder().string(),
                program_path().string()};
    }

    void find_window() {
        REQUIRE(eventually([this] {
            window_ = trimmed(run({"xdotool", "search", "--onlyvisible", "--name", "^Perennial$"}));
            return parse_integer(window_).has_value() &&
                   !saved("SELECT count(*) FROM runs").empty();
        }));
        send({"windowfocus", "--sync", window_});
    }

    void send(std::vector<std::string> words) const {
        words.insert(words.begin(), "xdotool");
        CHECK(run(words).empty());
    }

    void resize(int width, int height) const {
        send({"windowsize", "--sync", window_, std::to_string(width), std::to_string(height)});
    }

    void click(Vec2 at) const {
        send({"mousemove", "--window", window_, fmt::format("{:.0f}", at.x),
              fmt::format("{:.0f}", at.y), "click", "1"});
    }

    // Presses C until the clipboard holds a code other than `stale`.
    [[nodiscard]] Code copy_code(const std::string& stale) const {
        std::string text;
        REQUIRE(eventually([&] {
            send({"key", "c"});
            text = run({"xclip", "-o", "-selection", "clipboard"});
            return text.starts_with("HOP-") && text != stale;
        }));
        return read_code(text, catalog());
    }

    [[nodiscard]] std::string run(std::vector<std::string> command) const {
        command.insert(command.begin(), display_);
        Process process(command);
        process.wait();
        return process.output();
    }

    // Empty until the game has made its profile.
    [[nodiscard]] std::string saved(const char* query) const {
        if (!std::filesystem::exists(data.path(profile_file_name) + "-wal")) return "";
        return Database(data.path(profile_file_name)).run(query).at(0).at(0).text;
    }

    Scratch data;

private:
    [[nodiscard]] std::string last_line() const {
        const std::string text(trimmed(server_.output()));
        return text.substr(text.rfind('\n') + 1);
    }

    Process server_{
        {"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}};
    std::string display_;
    std::string window_;
};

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
    const Code first = desktop.copy_code("");
    for (const auto& [from, to] : hop::winning_gestures(first)) {
        desktop.click(from);
        desktop.click(to);
    }
    REQUIRE(has_wins(desktop, "1"));

    // In a window of another shape, the stage is three quarters the size with 30 pixels above it.
    desktop.resize(960, 600);
    desktop.send({"key", "Return"});
    const Code second = desktop.copy_code(to_text(first));
    for (const auto& [from, to] : hop::winning_gestures(second)) {
        desktop.click(from * 0.75F + Vec2{0, 30});
        desktop.click(to * 0.75F + Vec2{0, 30});
    }
    REQUIRE(has_wins(desktop, "2"));
    CHECK(desktop.saved("SELECT level FROM runs WHERE mode = 'hop'") == "3");

    CHECK(game.stop() == 0);
    CHECK(game.output() == "perennial: no audio device, so the game is silent\n");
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
