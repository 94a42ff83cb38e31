// A win that a leaderboard has verified and accepted.
#pragma once

#include <cstdint>
#include <string>

#include "engine/rules/replay.hpp"
#include "game/sharing/compact_plan.hpp"
#include "game/sharing/merit.hpp"

namespace perennial {

struct Entry {
    std::string player;
    std::string player_key;  // The folded name.
    Merit merit;
    Tally tally;
    CompactPlan plan;
    std::string source;
    std::int64_t arrival = 0;
    // A hash of the name and letters in its result line; 0 if it had no line, or no name in it.
    std::uint64_t line = 0;
    // A hash of the player, the actions and the tries: the same however often it is read.
    std::uint64_t id = 0;
    // On a level that has two parts, a ranked entry has the worse part's plan and id, and this is
    // the better part.
    const Entry* other_part = nullptr;
};

}  // namespace perennial
