// The fuzz target for what a host and its guests send each other.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace perennial::fuzz {

std::vector<std::string> message_samples();
// Reads it as a LAN answer, a typed invitation and a message. A message then goes, properly sealed,
// to a host and to a guest that are in a match.
bool read_any_message(std::string_view input);

}  // namespace perennial::fuzz
