// A code as symbols: blocks of ten that hold it, each followed by two that check them.
// docs/formats.md gives the layout.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/code.hpp"

namespace perennial {

// No vowels, so no words; and 29 is prime, which the checks rely on.
inline constexpr std::string_view code_alphabet = "0123456789BCDFGHJKMNPQRSTVWXZ";
inline constexpr int symbols_per_block = 12;
inline constexpr int max_code_blocks = 400;

// The place in the alphabet of a capital or a digit. O is read as 0, and I and L as 1.
std::optional<int> symbol_for(char letter);

// Places in the alphabet.
using Symbols = std::vector<int>;

// Such as "MODE-15XK-7R2M-9D4C". Throws BadInput for a carried level past the length limit.
std::string to_text(const Code& code);

// How many symbols the code has, as its first block states. Throws BadInput if that is mistyped.
int stated_length(const Mode& mode, std::span<const int> first_block);

// Takes as many symbols as were stated. Throws BadInput: mistyped, or made by a newer release.
Code from_symbols(const Mode& mode, std::span<const int> symbols);

}  // namespace perennial
