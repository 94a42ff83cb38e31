// A player who sees the sky late, takes no notice of the queue, and has only two keys.
#pragma once

#include <vector>

#include "content/spin/state.hpp"

namespace perennial::spin {

inline constexpr int usual_lateness_ms = 250;

struct Performance {
    Solution<Action> solution;  // Never "impossible": a better player may win where it dies.
    std::vector<int> damage{};  // After each tick, in whole points.
};

Performance play_late(const Level& level, State state, int lateness_ms, const Budget& budget);

}  // namespace perennial::spin
