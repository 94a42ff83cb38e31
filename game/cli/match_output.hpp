// What the commands `serve` and `join` print and save of a match.
#pragma once

#include <filesystem>
#include <string>

#include "engine/core/json.hpp"
#include "game/cli/command.hpp"
#include "game/net/match_log.hpp"

namespace perennial {

Json match_json(int number, const net::MatchLog& log);

// So that a wrong --replay is told before the match and not after it. Throws BadInput.
void check_replay_folder(const Invocation& call);
// The path as it was given for the first match, and with a number for each later one.
std::filesystem::path replay_path(const std::string& given, int number);

}  // namespace perennial
