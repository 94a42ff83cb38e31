// A win as one line for chat:
//   Perennial | NAME | CODE | 3 stars, 1 try, 0:42 | replay=LETTERS
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/play/any_playthrough.hpp"

namespace perennial {

inline constexpr int longest_result_line = 500;  // In characters, which is what Twitch allows.
inline constexpr int longest_own_name = 20;

// Such as "3 stars, 1 try, 0:42, 1 hint".
std::string claim_of(const AnyPlaythrough& play);

// Empty where the replay is too long for a line.
std::optional<std::string> result_line(std::string_view name, const AnyPlaythrough& play);

// The line that goes with a replay that had to be saved as a file.
std::string line_without_replay(std::string_view name, const AnyPlaythrough& play);

// The parts of a line, none of them checked yet.
struct Posting {
    std::string lead;  // Whatever the log and the sender put before the result.
    std::string name{};
    std::string code{};
    std::string claim{};
    std::string letters{};  // Empty if the line is cut short or rearranged, or has no replay.
};

// Empty for a line that is only chatter. The kind and number of spaces do not matter.
std::optional<Posting> find_posting(std::string_view given);

// The code in the first whole result among the lines of the text; empty if there is none.
std::string first_posted_code(std::string_view text);

}  // namespace perennial
