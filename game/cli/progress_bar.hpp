// A bar on a terminal for work that takes a while. Anywhere else it prints nothing.
#pragma once

#include <chrono>
#include <cstdint>

#include "game/cli/command.hpp"

namespace perennial {

class ProgressBar {
public:
    using Clock = std::chrono::steady_clock;

    ProgressBar(const Console& console, std::int64_t total, Clock::time_point start);

    void show(std::int64_t done, Clock::time_point now);
    // Before anything else is printed, since results may go to the same terminal.
    void hide();

private:
    Console console_;
    std::int64_t total_;
    Clock::time_point start_;
    Clock::time_point last_shown_;
    bool visible_ = false;
};

}  // namespace perennial
