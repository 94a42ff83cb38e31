// What the commands `serve` and `join` share: their pace, and what they print and save of a match.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <thread>

#include "engine/core/json.hpp"
#include "game/cli/command.hpp"
#include "game/net/match_log.hpp"

namespace perennial {

class MatchPace {
public:
    [[nodiscard]] net::Time now() const {
        return std::chrono::duration_cast<net::Time>(std::chrono::steady_clock::now() - start_);
    }

    static void rest() { std::this_thread::sleep_for(std::chrono::milliseconds(2)); }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

Json match_json(int number, const net::MatchLog& log);

// So that a wrong --replay is told before the match and not after it. Throws BadInput.
void check_replay_folder(const Invocation& call);
// The path as it was given for the first match, and with a number for each later one.
std::filesystem::path replay_path(const std::string& given, int number);

}  // namespace perennial
