// The time and the pace of a command that plays a match. While one exists, Ctrl C ends the loop and
// not the program, so that the replay is saved and the others are told.
#pragma once

#include <chrono>

#include "game/net/limits.hpp"

namespace perennial {

class MatchLoop {
public:
    MatchLoop();
    MatchLoop(const MatchLoop&) = delete;
    MatchLoop& operator=(const MatchLoop&) = delete;
    ~MatchLoop();

    // Rests for a moment. False once the program has been asked to stop.
    [[nodiscard]] static bool goes_on();
    [[nodiscard]] net::Time now() const {
        return std::chrono::duration_cast<net::Time>(std::chrono::steady_clock::now() - start_);
    }

private:
    using Handler = void (*)(int);

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Handler earlier_interrupt_;
    Handler earlier_terminate_;
};

}  // namespace perennial
