#include "engine/rules/code_symbols.hpp"

#include <array>
#include <limits>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace perennial {
namespace {

constexpr int radix = 29;
constexpr int payload_per_block = 10;
constexpr int symbols_per_group = 4;
constexpr int seed_symbols = 7;
constexpr int length_symbols = 2;
constexpr std::int64_t largest_number = std::numeric_limits<std::uint32_t>::max();

// The second symbol: 0 for a carried level, then the ten difficulties, then the ten again, tuned.
constexpr int carried_form = 0;
constexpr int last_form = 2 * max_difficulty;
constexpr int header_symbols = 3;

// In a list of numbers, a symbol below this ends one; the other five are digits that lead up to it.
constexpr int final_digits = 24;
constexpr int leading_digits = radix - final_digits;

constexpr bool is_short_form(int form) {
    return form != carried_form && form <= max_difficulty;
}

[[noreturn]] void refuse_as_mistyped() {
    throw BadInput("the code is mistyped: its check symbols do not match");
}

[[noreturn]] void refuse_as_newer() {
    throw BadInput("the code was made by a newer release of Perennial; update to play it");
}

// Two sums modulo a prime, in which every position has its own pair of weights (1, w): no one or
// two wrong symbols can leave both unchanged. The block's number tells blocks apart.
std::array<int, 2> checks_for(const Mode& mode, int block, std::span<const int> payload) {
    int plain = mode.check_value + block;
    int weighted = mode.check_value;
    int weight = 2;
    for (const int symbol : payload) {
        plain += symbol;
        weighted += symbol * weight++;
    }
    return {plain % radix, weighted % radix};
}

std::span<const int> checked_payload(const Mode& mode, std::span<const int> symbols, int block) {
    const auto whole = symbols.subspan(std::size_t{symbols_per_block} * block, symbols_per_block);
    const auto payload = whole.first(payload_per_block);
    const std::array given{whole[payload_per_block], whole[payload_per_block + 1]};
    if (given != checks_for(mode, block, payload)) refuse_as_mistyped();
    return payload;
}

void put_fixed(Symbols& symbols, std::int64_t number, int width) {
    symbols.resize(symbols.size() + width);
    for (auto digit = symbols.rbegin(); number > 0; ++digit, number /= radix) {
        *digit = static_cast<int>(number % radix);
    }
}

void put_number(Symbols& symbols, std::int64_t number) {
    for (; number >= final_digits; number = (number - final_digits) / leading_digits) {
        symbols.push_back(final_digits +
                          static_cast<int>((number - final_digits) % leading_digits));
    }
    symbols.push_back(static_cast<int>(number));
}

class SymbolReader {
public:
    explicit SymbolReader(std::span<const int> symbols) : rest_(symbols) {}

    int symbol() {
        if (rest_.empty()) Unpacker::refuse();
        const int first = rest_.front();
        rest_ = rest_.subspan(1);
        return first;
    }

    std::uint32_t fixed(int width) {
        std::int64_t number = 0;
        for (int digit = 0; digit < width; ++digit) number = number * radix + symbol();
        return narrowed(number);
    }

    std::uint32_t number() {
        std::int64_t number = 0;
        for (std::int64_t scale = 1;; scale *= leading_digits) {
            const int digit = symbol();
            number = narrowed(number + digit * scale);
            if (digit < final_digits) return static_cast<std::uint32_t>(number);
        }
    }

    Packed list() {
        Packed numbers;
        for (std::uint32_t left = number(); left > 0; --left) numbers.push_back(number());
        return numbers;
    }

private:
    static std::uint32_t narrowed(std::int64_t number) {
        if (number > largest_number) Unpacker::refuse();
        return static_cast<std::uint32_t>(number);
    }

    std::span<const int> rest_;
};

Packed pack_tuning(const Code& code) {
    Packer packer;
    for (const auto& [index, value] : code.tuned) {
        packer.put(index);
        packer.put(value, code.descriptor().parameters[index].least);
    }
    return packer.numbers();
}

void unpack_tuning(const Packed& numbers, Code& code) {
    const std::vector<Parameter>& parameters = code.descriptor().parameters;
    for (Unpacker unpacker(numbers); !unpacker.done();) {
        const Parameter& parameter =
            parameters[unpacker.take(0, static_cast<int>(parameters.size()) - 1)];
        code.tune(parameter.name, unpacker.take(parameter.least, parameter.most));
    }
}

Symbols payload_of(const Code& code) {
    const int seeded_form = code.difficulty + (code.tuned.empty() ? 0 : max_difficulty);
    const int form = code.carries_level() ? carried_form : seeded_form;
    Symbols body;
    if (form != carried_form) put_fixed(body, code.seed, seed_symbols);
    Symbols payload{code.version, form, code.variant_index};
    if (!is_short_form(form)) {
        const Packed numbers = code.carries_level() ? code.carried : pack_tuning(code);
        put_number(body, std::ssize(numbers));
        for (const std::uint32_t number : numbers) put_number(body, number);
        while ((header_symbols + length_symbols + body.size()) % payload_per_block != 0) {
            body.push_back(0);
        }
        const auto blocks =
            (header_symbols + length_symbols + std::ssize(body)) / payload_per_block;
        if (blocks > max_code_blocks) {
            throw BadInput(
                fmt::format("the level needs a code longer than the limit of {} symbols",
                            with_commas(std::int64_t{max_code_blocks} * symbols_per_block)));
        }
        put_fixed(payload, blocks, length_symbols);
    }
    payload.insert(payload.end(), body.begin(), body.end());
    return payload;
}

}  // namespace

std::optional<int> symbol_for(char letter) {
    if (letter == 'O') return 0;
    if (letter == 'I' || letter == 'L') return 1;
    const std::size_t place = code_alphabet.find(letter);
    if (place == std::string_view::npos) return std::nullopt;
    return static_cast<int>(place);
}

std::string to_text(const Code& code) {
    const Symbols payload = payload_of(code);
    std::string text = upper_ascii(code.mode->id);
    int written = 0;
    const auto write = [&](std::span<const int> symbols) {
        for (const int symbol : symbols) {
            if (written++ % symbols_per_group == 0) text += '-';
            text += code_alphabet[symbol];
        }
    };
    for (int block = 0; block < std::ssize(payload) / payload_per_block; ++block) {
        const auto part =
            std::span(payload).subspan(std::size_t{payload_per_block} * block, payload_per_block);
        write(part);
        write(checks_for(*code.mode, block, part));
    }
    return text;
}

int stated_length(const Mode& mode, std::span<const int> first_block) {
    SymbolReader reader(checked_payload(mode, first_block, 0));
    const int version = reader.symbol();
    const int form = reader.symbol();
    const int variant = reader.symbol();
    if (version == 0) refuse_as_mistyped();
    if (form > last_form || variant >= std::ssize(mode.variants) ||
        version > mode.variants[variant].latest_version()) {
        refuse_as_newer();
    }
    const int blocks = is_short_form(form) ? 1 : static_cast<int>(reader.fixed(length_symbols));
    if (blocks == 0 || blocks > max_code_blocks) Unpacker::refuse();
    return blocks * symbols_per_block;
}

Code from_symbols(const Mode& mode, std::span<const int> symbols) {
    Symbols payload;
    for (int block = 0; block < stated_length(mode, symbols) / symbols_per_block; ++block) {
        const std::span<const int> part = checked_payload(mode, symbols, block);
        payload.insert(payload.end(), part.begin(), part.end());
    }
    SymbolReader reader(payload);
    Code code{&mode};
    code.version = reader.symbol();
    const int form = reader.symbol();
    code.variant_index = reader.symbol();
    if (!is_short_form(form)) reader.fixed(length_symbols);
    if (form == carried_form) {
        code.carried = reader.list();
    } else {
        code.difficulty = (form - 1) % max_difficulty + 1;
        code.seed = reader.fixed(seed_symbols);
        if (!is_short_form(form)) unpack_tuning(reader.list(), code);
    }
    // One spelling for each code: nothing hides in the padding or repeats a preset.
    if (payload_of(code) != payload) Unpacker::refuse();
    return code;
}

}  // namespace perennial
