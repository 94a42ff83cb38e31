// A leaderboard as CSV, JSON and replays, the same from `rank` and from Host.
#pragma once

#include <string>
#include <vector>

#include "game/sharing/leaderboard.hpp"

namespace perennial {

std::string board_csv(const Leaderboard& board);
// What the host has removed or barred is among its rejections.
std::string board_json(const Leaderboard& board);
// Whole replays that give the same standings on another board. It plays each of them out.
std::vector<Replay> ranked_replays(const Leaderboard& board);

}  // namespace perennial
