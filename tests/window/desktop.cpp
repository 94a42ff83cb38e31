#include "tests/window/desktop.hpp"

#include <fmt/core.h>

#include "content/catalog.hpp"
#include "engine/core/text.hpp"
#include "game/profile/profile.hpp"
#include "game/views/mode_ui.hpp"
#include "tests/support/catch.hpp"

namespace perennial {

Desktop::Desktop() {
    REQUIRE(eventually([this] { return parse_integer(last_line()).has_value(); }));
    display_ = "DISPLAY=:" + last_line();
    Profile profile{Store(data.folder())};
    for (const ModeUi& mode_ui : mode_uis()) {
        for (const Lesson& lesson : mode_ui.lessons)
            profile.learn(mode_named(catalog(), mode_ui.mode), lesson.id);
    }
}

std::vector<std::string> Desktop::game(const std::vector<std::string>& arguments) const {
    std::vector<std::string> command{"-u", "SDL_VIDEODRIVER", "-u", "WAYLAND_DISPLAY", display_,
                                     "SDL_AUDIODRIVER=alsa", "AUDIODEV=absent",
                                     // Mesa and D-Bus leak. The dummy drivers' tests look for ours.
                                     "ASAN_OPTIONS=detect_leaks=0",
                                     "PERENNIAL_DATA_DIR=" + data.folder().string(),
                                     program_path().string()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

void Desktop::find_window() {
    REQUIRE(eventually([this] {
        window_ = trimmed(run({"xdotool", "search", "--onlyvisible", "--name", "^Perennial$"}));
        return parse_integer(window_).has_value() &&
               parse_integer(saved("SELECT count(*) FROM settings")).value_or(0) > 0;
    }));
    send({"windowfocus", "--sync", window_});
}

void Desktop::send(std::vector<std::string> words) const {
    words.insert(words.begin(), "xdotool");
    CHECK(run(words).empty());
}

void Desktop::resize(int width, int height) const {
    send({"windowsize", "--sync", window_, std::to_string(width), std::to_string(height)});
}

void Desktop::point(Vec2 at) const {
    send({"mousemove", "--window", window_, fmt::format("{:.0f}", at.x),
          fmt::format("{:.0f}", at.y)});
}

void Desktop::click(Vec2 at) const {
    point(at);
    send({"click", "1"});
}

std::string Desktop::run(std::vector<std::string> command) const {
    command.insert(command.begin(), display_);
    Process process(command);
    process.wait();
    return process.output();
}

std::string Desktop::clipboard() const {
    return run({"xclip", "-o", "-selection", "clipboard"});
}

void Desktop::save_screenshot(const std::string& path) const {
    CHECK(run({"import", "-window", window_, path}).empty());
}

std::string Desktop::saved(const char* query) const {
    if (!std::filesystem::exists(data.path(profile_file_name) + "-wal")) return "";
    return Database(data.folder() / profile_file_name).run(query).at(0).at(0).text;
}

std::string Desktop::last_line() const {
    const std::string text(trimmed(server_.output()));
    return text.substr(text.rfind('\n') + 1);
}

}  // namespace perennial
