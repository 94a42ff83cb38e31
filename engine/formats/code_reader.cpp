#include "engine/formats/code_reader.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/formats/link.hpp"
#include "engine/rules/code_symbols.hpp"

namespace perennial {
namespace {

// What parts a word from the one before, weakest first. A code never continues over `other`.
enum class Gap : std::uint8_t { none, dash, space, other };

struct Word {
    Gap gap = Gap::other;
    std::string letters;  // Capitals and digits.
};

constexpr bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

Gap gap_for(char letter) {
    if (letter == '-' || letter == '_') return Gap::dash;
    return letter == ' ' || (letter >= '\t' && letter <= '\r') ? Gap::space : Gap::other;
}

std::vector<Word> split_words(std::string_view text) {
    if (std::ssize(text) > max_code_text_bytes) {
        throw BadInput(fmt::format("the text is longer than the limit of {} bytes for a code",
                                   with_commas(max_code_text_bytes)));
    }
    std::vector<Word> words;
    Gap gap = Gap::other;
    for (const char letter : upper_ascii(fold(with_links_opened(text)))) {
        if (!is_digit(letter) && (letter < 'A' || letter > 'Z')) {
            gap = std::max(gap, gap_for(letter));
            continue;
        }
        if (gap != Gap::none) words.push_back({gap, ""});
        words.back().letters += letter;
        gap = Gap::none;
    }
    return words;
}

bool is_all_symbols(std::string_view letters) {
    return std::ranges::all_of(letters, [](char letter) { return symbol_for(letter).has_value(); });
}

// The letters after a mode's name, gathered a word at a time.
class SymbolCollector {
public:
    SymbolCollector(std::string_view joined_to_mode, std::span<const Word> following)
        : letters_(joined_to_mode), rest_(following), spaced_(joined_to_mode.empty()) {}

    // Takes words until there are this many letters, or the next is plainly the sentence going on.
    void gather(int wanted) {
        for (; std::ssize(letters_) < wanted && !rest_.empty(); rest_ = rest_.subspan(1)) {
            const Word& word = rest_.front();
            const bool overshoots = std::ssize(letters_) + std::ssize(word.letters) > wanted;
            const bool is_wordlike =
                word.letters.find_first_not_of(code_alphabet) != std::string::npos &&
                std::ranges::none_of(word.letters, is_digit);
            const bool is_prose = spaced_ ? overshoots && is_wordlike : overshoots || is_wordlike;
            if (word.gap == Gap::other || (word.gap == Gap::space && is_prose)) return;
            spaced_ = spaced_ && word.gap == Gap::space;
            letters_ += word.letters;
        }
    }

    // Whether a dash leads on to one more group, as opposed to a remark.
    [[nodiscard]] bool runs_on() const {
        return !rest_.empty() && rest_.front().gap == Gap::dash &&
               is_all_symbols(rest_.front().letters) &&
               std::ranges::any_of(rest_.front().letters, is_digit);
    }

    [[nodiscard]] const std::string& letters() const { return letters_; }

    // Higher for what is more likely meant as a code, so that its fault is the one reported.
    [[nodiscard]] int likeness() const {
        if (!std::ranges::any_of(letters_, is_digit)) return 0;
        const auto head = std::string_view(letters_).substr(0, symbols_per_block);
        const auto symbols =
            std::ranges::count_if(head, [](char letter) { return symbol_for(letter).has_value(); });
        return static_cast<int>(symbols) + (is_digit(head.front()) ? 1 : 0);
    }

private:
    std::string letters_;
    std::span<const Word> rest_;
    bool spaced_;  // Only spaces have parted the groups so far.
};

Symbols to_symbols(std::string_view letters) {
    Symbols symbols;
    for (const char letter : letters) {
        const std::optional<int> symbol = symbol_for(letter);
        if (!symbol) throw BadInput(fmt::format("the code is mistyped: codes have no {}", letter));
        symbols.push_back(*symbol);
    }
    return symbols;
}

[[noreturn]] void refuse_length(std::int64_t found, int wanted) {
    if (found < wanted) {
        throw BadInput(
            fmt::format("the code is too short: it has {} of its {} symbols", found, wanted));
    }
    throw BadInput(fmt::format("the code is too long: it should have {} symbols", wanted));
}

Code read_after_mode(const Mode& mode, SymbolCollector& collector) {
    const std::string& letters = collector.letters();
    collector.gather(symbols_per_block);
    if (std::ssize(letters) < symbols_per_block) {
        refuse_length(std::ssize(letters), symbols_per_block);
    }
    // An extra symbol shifts the checks, so it would otherwise be called merely mistyped.
    const auto extra = std::ssize(letters) - symbols_per_block;
    if (extra == 1) refuse_length(std::ssize(letters), symbols_per_block);
    const int wanted = stated_length(mode, to_symbols(letters.substr(0, symbols_per_block)));
    collector.gather(wanted);
    if (std::ssize(letters) != wanted) refuse_length(std::ssize(letters), wanted);
    if (collector.runs_on()) refuse_length(wanted + 1, wanted);
    return from_symbols(mode, to_symbols(letters));
}

// For text in which no known mode leads anything like a code.
void refuse_without_mode(std::span<const Word> words, Catalog catalog) {
    const auto is_block = [](std::string_view joined, std::span<const Word> following) {
        SymbolCollector collector(joined, following);
        collector.gather(symbols_per_block);
        return collector.likeness() > symbols_per_block;
    };
    for (; !words.empty(); words = words.subspan(1)) {
        const std::string_view word = words.front().letters;
        const std::span<const Word> following = words.subspan(1);
        if (is_block(word, following)) {
            throw BadInput(
                fmt::format("the code lacks its mode: it should start with a name, such as {}",
                            upper_ascii(catalog.front().id)));
        }
        const std::size_t digit = std::min(word.size(), word.find_first_of("123456789"));
        if (is_block(word.substr(digit), following)) {
            throw BadInput(fmt::format(
                "unknown mode {}: the code is mistyped, or for a newer release; this one has {}",
                in_quotes(word.substr(0, digit)), list_modes(catalog)));
        }
    }
}

// A group of a code has a digit or has no vowel, which few words do.
bool is_group(std::string_view letters) {
    return std::ranges::any_of(letters, is_digit) ||
           letters.find_first_not_of(code_alphabet) == std::string_view::npos;
}

// The letters in the groups that the words begin with, counted no further than one block.
std::int64_t letters_in_groups(std::span<const Word> words) {
    std::int64_t letters = 0;
    for (const Word& word : words) {
        if (word.gap == Gap::other || !is_group(word.letters) || letters >= symbols_per_block)
            break;
        letters += std::ssize(word.letters);
    }
    return letters;
}

bool has_block_of_groups(std::span<const Word> words) {
    for (; !words.empty(); words = words.subspan(1)) {
        const std::string& first = words.front().letters;
        if (is_group(first) &&
            std::ssize(first) + letters_in_groups(words.subspan(1)) >= symbols_per_block)
            return true;
    }
    return false;
}

// Whether what follows a mode's name was surely meant as a code, unlike a number or a date.
bool is_shaped_like_code(std::string_view joined_to_mode, std::span<const Word> following) {
    constexpr int one_group = 4;
    constexpr int more_than_a_date = 9;
    if (!is_group(joined_to_mode)) return false;
    const bool has_dash =
        joined_to_mode.empty() && !following.empty() && following.front().gap == Gap::dash;
    return std::ssize(joined_to_mode) + letters_in_groups(following) >=
           (has_dash ? one_group : more_than_a_date);
}

struct Findings {
    std::vector<Code> codes{};  // Each once.
    std::string likeliest_fault{};
    std::string certain_fault{};  // Of the first thing that is shaped like a code.
};

Findings search_words(std::span<const Word> words, Catalog catalog) {
    Findings found;
    int fault_likeness = 0;
    for (; !words.empty(); words = words.subspan(1)) {
        const std::string_view word = words.front().letters;
        for (const Mode& mode : catalog) {
            if (!word.starts_with(upper_ascii(mode.id))) continue;
            const std::string_view joined = word.substr(mode.id.size());
            SymbolCollector collector(joined, words.subspan(1));
            try {
                const Code code = read_after_mode(mode, collector);
                if (std::ranges::count(found.codes, code) == 0) found.codes.push_back(code);
            } catch (const BadInput& error) {
                if (collector.likeness() > fault_likeness) found.likeliest_fault = error.what();
                fault_likeness = std::max(fault_likeness, collector.likeness());
                if (found.certain_fault.empty() && is_shaped_like_code(joined, words.subspan(1)))
                    found.certain_fault = error.what();
            }
        }
    }
    return found;
}

}  // namespace

std::optional<Code> find_code(std::string_view text, Catalog catalog) {
    const std::vector<Word> words = split_words(text);
    const Findings found = search_words(words, catalog);
    if (found.codes.size() > 1) throw BadInput("the text holds more than one code; give just one");
    if (!found.codes.empty()) return found.codes.front();
    if (!found.likeliest_fault.empty()) throw BadInput(found.likeliest_fault);
    refuse_without_mode(words, catalog);
    return std::nullopt;
}

std::vector<Code> find_codes(std::string_view text, Catalog catalog) {
    const std::vector<Word> words = split_words(text);
    Findings found = search_words(words, catalog);
    if (!found.certain_fault.empty()) throw BadInput(found.certain_fault);
    if (found.codes.empty() && has_block_of_groups(words)) refuse_without_mode(words, catalog);
    return std::move(found.codes);
}

Code read_code(std::string_view text, Catalog catalog) {
    if (const std::optional<Code> code = find_code(text, catalog)) return *code;
    throw BadInput("no code found; one looks like " +
                   to_text(Code::latest(catalog.front(), 0, 5, 2'718'281'828)));
}

}  // namespace perennial
