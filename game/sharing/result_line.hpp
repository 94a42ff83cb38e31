// A win as one line for chat:
//   Perennial | NAME | CODE | 3 stars, 1 try, 0:42 | replay=LETTERS
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/any_playthrough.hpp"

namespace perennial {

inline constexpr int longest_result_line = 500;  // In characters, which is what Twitch allows.
inline constexpr int longest_youtube_message = 200;
inline constexpr int longest_own_name = 20;

// Such as "3 stars, 1 try, 0:42, 1 hint".
std::string claim_of(const AnyPlaythrough& play);

// Empty where the replay is too long for a line.
std::optional<std::string> result_line(std::string_view name, const AnyPlaythrough& play);

// In characters, as if chat had no limit.
int result_line_length(std::string_view name, const AnyPlaythrough& play);
// Such as "fits Twitch's 500 but not YouTube's 200", for a line of that many characters.
std::string_view chat_fit_text(int length);

// The line that goes with a replay that had to be saved as a file.
std::string line_without_replay(std::string_view name, const AnyPlaythrough& play);

// The parts of a result, none of them checked yet.
struct PostedResult {
    std::string name{};
    std::string code{};
    std::string claim{};
    std::string letters{};  // Empty if the line is cut short or rearranged, or has no replay.
};

// Chat that is copied from a web page has no-break, zero-width and doubled spaces in it.
std::string with_plain_spaces(std::string_view text);

// Where the first result, or what is left of one, begins in text with plain spaces; otherwise npos.
std::size_t find_result_start(std::string_view text);

// Every result in a message, which may have several lines, and links. The kind and number of spaces
// do not matter.
std::vector<PostedResult> find_posted_results(std::string_view message);

bool holds_result(std::string_view text);
// Whether it holds a result whose letters are all there.
bool holds_whole_result(std::string_view text);

}  // namespace perennial
