#include "game/sharing/result_line.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/play/code_symbols.hpp"
#include "game/sharing/bits.hpp"
#include "game/sharing/merit.hpp"
#include "game/sharing/packed_replay.hpp"

namespace perennial {
namespace {

constexpr std::string_view opening = "Perennial |";
constexpr std::string_view replay_tag = "replay=";

std::string line_ending_in(std::string_view ending, std::string_view name,
                           const AnyPlaythrough& play) {
    return fmt::format("{} {} | {} | {} | {}", opening,
                       first_characters(printable(trimmed(name)), longest_own_name),
                       to_text(play.any_level().code()), claim_of(play), ending);
}

std::string_view take_last_field(std::string_view& fields) {
    const std::size_t bar = fields.rfind('|');
    const std::string_view field = fields.substr(bar + 1);
    fields = fields.substr(0, bar == std::string_view::npos ? 0 : bar);
    return trimmed(field);
}

// Chat that is copied from a web page has no-break and zero-width spaces in it.
std::string with_plain_spaces(std::string_view line) {
    std::string plain;
    while (!line.empty()) {
        const bool is_no_break = line.starts_with("\u00A0");
        const bool is_zero_width = line.starts_with("\u200B");
        const char letter = is_no_break ? ' ' : line.front();
        if (!is_zero_width && (letter != ' ' || !plain.ends_with(' '))) plain += letter;
        line.remove_prefix(1 + (is_no_break ? 1 : 0) + (is_zero_width ? 2 : 0));
    }
    return plain;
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

std::string line_without_replay(std::string_view name, const AnyPlaythrough& play) {
    return line_ending_in("replay in a file", name, play);
}

// The fields are taken from the right, since a name may hold anything, bars included.
std::optional<Posting> find_posting(std::string_view given) {
    if (given.find('|') == std::string_view::npos &&
        given.find(replay_tag) == std::string_view::npos)
        return std::nullopt;
    const std::string line = with_plain_spaces(given);
    const std::size_t start = upper_ascii(line).find(upper_ascii(opening));
    if (start == std::string::npos) {
        // What is left of a result is worth a reason, not silence.
        const std::size_t remains = line.find(std::string(replay_tag) + '1');
        return remains == std::string::npos ? std::nullopt
                                            : std::optional(Posting{line.substr(0, remains)});
    }
    Posting posting{line.substr(0, start)};
    std::string_view fields = std::string_view(line).substr(start + opening.size());
    const std::size_t tag = fields.rfind(replay_tag);
    if (tag == std::string_view::npos) return posting;
    const std::string_view letters = fields.substr(tag + replay_tag.size());
    posting.letters = letters.substr(0, letters.find_first_not_of(bit_letters));
    fields = fields.substr(0, tag);
    take_last_field(fields);
    posting.claim = take_last_field(fields);
    posting.code = take_last_field(fields);
    posting.name = trimmed(fields);
    return posting;
}

std::string first_posted_code(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (const std::optional<Posting> posting = find_posting(line);
            posting && !posting->letters.empty())
            return posting->code;
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return {};
}

}  // namespace perennial
