// Feeds a leaderboard from replay files, chat logs and folders of them.
#pragma once

#include <filesystem>

#include "game/sharing/leaderboard.hpp"

namespace perennial {

// A file that is not meant as a replay.
bool is_chat_log(const std::filesystem::path& path);

// A folder is taken in the order of its names, with the folders in it. A file that cannot be used
// is a rejection with its cause.
void offer_path(Leaderboard& board, const std::filesystem::path& path);

}  // namespace perennial
