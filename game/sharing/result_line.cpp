#include "game/sharing/result_line.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/characters.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/link.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/sharing/bits.hpp"
#include "game/sharing/merit.hpp"
#include "game/sharing/packed_replay.hpp"

namespace perennial {
namespace {

constexpr std::string_view result_opening = "Perennial |";
constexpr std::string_view replay_tag = "replay=";

std::string line_ending_in(std::string_view ending, std::string_view name,
                           const AnyPlaythrough& play) {
    return fmt::format("{} {} | {} | {} | {}", result_opening,
                       first_characters(printable(trimmed(name)), longest_own_name),
                       to_text(play.any_level().code()), claim_of(play), ending);
}

std::string_view take_last_field(std::string_view& fields) {
    const std::size_t bar = fields.rfind('|');
    const std::string_view field = fields.substr(bar + 1);
    fields = fields.substr(0, bar == std::string_view::npos ? 0 : bar);
    return trimmed(field);
}

constexpr std::size_t no_place = std::string_view::npos;

// In any letter case.
std::size_t find_opening(std::string_view text, std::size_t from = 0) {
    const std::size_t before_bar = result_opening.size() - 1;
    for (std::size_t bar = text.find('|', from + before_bar); bar != no_place;
         bar = text.find('|', bar + 1)) {
        const std::string_view word = text.substr(bar - before_bar, result_opening.size());
        if (upper_ascii(word) == upper_ascii(result_opening)) return bar - before_bar;
    }
    return no_place;
}

// The fields are taken from the right, since a name may hold anything, bars included.
PostedResult read_posting(std::string_view fields) {
    PostedResult posted;
    const std::size_t tag = fields.rfind(replay_tag);
    if (tag == no_place) return posted;
    const std::string_view letters = fields.substr(tag + replay_tag.size());
    posted.letters = letters.substr(0, letters.find_first_not_of(bit_letters));
    fields = fields.substr(0, tag);
    take_last_field(fields);
    posted.claim = take_last_field(fields);
    posted.code = take_last_field(fields);
    posted.name = trimmed(fields);
    return posted;
}

// Where the next result begins, after the opening of one. A name is too short to hold all of three
// bars, the replay's tag and another opening.
std::size_t find_next_result(std::string_view fields) {
    std::size_t place = 0;
    for (int bars = 0; bars < 3 && place != no_place; ++bars) place = fields.find('|', place + 1);
    place = fields.find(replay_tag, place);
    return place == no_place ? no_place : find_opening(fields, place);
}

void add_postings(std::string_view line, std::vector<PostedResult>& all_posted) {
    std::size_t start = find_opening(line);
    // What is left of a result is worth a reason, not silence.
    if (start == no_place && find_result_start(line) != no_place) all_posted.emplace_back();
    while (start != no_place) {
        line.remove_prefix(start + result_opening.size());
        start = find_next_result(line);
        all_posted.push_back(read_posting(line.substr(0, start)));
    }
}

}  // namespace

std::string claim_of(const AnyPlaythrough& play) {
    const Merit merit = Merit::of(play);
    const std::string help = help_text(play.tally());
    return fmt::format("{}, {}{}{}", counted(merit.stars, "star"),
                       merit.figures(play.any_level().code().descriptor().ranking),
                       help.empty() ? "" : ", ", help);
}

std::optional<std::string> result_line(std::string_view name, const AnyPlaythrough& play) {
    if (play.pace() != Pace::turns && play.ticks() > most_packed_ticks) return std::nullopt;
    std::string line = line_ending_in(std::string(replay_tag) + packed_replay(play), name, play);
    if (first_characters(line, longest_result_line) != line) return std::nullopt;
    return line;
}

int result_line_length(std::string_view name, const AnyPlaythrough& play) {
    const std::string line =
        line_ending_in(std::string(replay_tag) + packed_replay(play), name, play);
    int length = 0;
    for (std::string_view rest = line; !rest.empty(); take_character(rest)) ++length;
    return length;
}

std::string_view chat_fit_text(int length) {
    if (length <= longest_youtube_message) return "fits Twitch's 500 and YouTube's 200";
    if (length <= longest_result_line) return "fits Twitch's 500 but not YouTube's 200";
    return "fits neither Twitch's 500 nor YouTube's 200";
}

std::string line_without_replay(std::string_view name, const AnyPlaythrough& play) {
    return line_ending_in("replay in a file", name, play);
}

std::string with_plain_spaces(std::string_view text) {
    if (text.find("  ") == no_place && text.find("\u00A0") == no_place &&
        text.find("\u200B") == no_place)
        return std::string(text);
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const bool is_no_break = text.starts_with("\u00A0");
        const bool is_zero_width = text.starts_with("\u200B");
        const char letter = is_no_break ? ' ' : text.front();
        if (!is_zero_width && (letter != ' ' || !plain.ends_with(' '))) plain += letter;
        text.remove_prefix(1 + (is_no_break ? 1 : 0) + (is_zero_width ? 2 : 0));
    }
    return plain;
}

std::size_t find_result_start(std::string_view text) {
    const std::size_t start = std::min(find_opening(text), text.find("Perennial%20"));
    if (start == no_place) return text.find(std::string(replay_tag) + '1');
    const std::optional<LinkPlace> link = find_link(text);
    return link && link->payload == start ? link->start : start;
}

std::vector<PostedResult> find_posted_results(std::string_view message) {
    std::vector<PostedResult> all_posted;
    while (!message.empty()) {
        const std::string_view line = message.substr(0, message.find('\n'));
        if (line.find_first_of("|%") != no_place || line.find(replay_tag) != no_place)
            add_postings(with_plain_spaces(with_links_opened(line)), all_posted);
        message.remove_prefix(std::min(message.size(), line.size() + 1));
    }
    return all_posted;
}

bool holds_result(std::string_view text) {
    return !find_posted_results(text).empty();
}

bool holds_whole_result(std::string_view text) {
    return std::ranges::any_of(find_posted_results(text), are_letters_whole,
                               &PostedResult::letters);
}

}  // namespace perennial
