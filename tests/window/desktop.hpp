// A display of its own under Xvfb, with a data folder, and xdotool to work the game with.
#pragma once

#include <string>
#include <vector>

#include "engine/graphics/geometry.hpp"
#include "tests/support/process.hpp"

namespace perennial {

class Desktop {
public:
    // Its player has met every piece, so that no card comes before a level.
    Desktop();

    // The command that starts the game, on a machine with no sound card as far as it can tell.
    [[nodiscard]] std::vector<std::string> game(
        const std::vector<std::string>& arguments = {}) const;

    // Waits until the game shows its home screen or a level, and gives it the focus.
    void find_window();

    // The words of an xdotool command.
    void send(std::vector<std::string> words) const;
    void resize(int width, int height) const;
    void point(Vec2 at) const;
    void click(Vec2 at) const;

    [[nodiscard]] std::string run(std::vector<std::string> command) const;
    [[nodiscard]] std::string clipboard() const;
    void save_screenshot(const std::string& path) const;

    // The first value that the query finds. Empty until the game has opened the profile.
    [[nodiscard]] std::string saved(const char* query) const;

    Scratch data;

private:
    [[nodiscard]] std::string last_line() const;

    Process server_{
        {"Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"}};
    std::string display_;
    std::string window_;
};

}  // namespace perennial
