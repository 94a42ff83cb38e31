// A networked match that the window is asked to host or to join.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/rules/code.hpp"
#include "engine/rules/replay.hpp"

namespace perennial {

struct MatchRequest {
    std::optional<Code> hosted{};
    // For joining, as they were typed. While either is missing the player is asked.
    std::string address{};
    std::string secret{};
    std::string fault{};  // Why the last try with them failed.
    std::string name{};   // In place of the profile's.
    // Gets each match's replay, which is also saved in the usual place. It may throw BadInput.
    std::function<void(const Replay&)> keep_replay{};
};

}  // namespace perennial
