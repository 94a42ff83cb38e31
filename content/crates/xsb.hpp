// XSB, the text that Sokoban programs share: one level's rows, and files of many levels.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/crates/yard.hpp"

namespace perennial::crates {

// With no space at their ends.
std::vector<std::string> rows_of(const Yard& yard);

// Throws BadInput whose message goes after the level's name, such as "has no player (@)".
Yard yard_from(std::span<const std::string> rows);

struct Anthology {
    std::string title{};
    std::vector<Yard> yards{};
};

// Finds none in text of another kind. Throws BadInput that names a faulty level by its number.
Anthology read_anthology(std::string_view text);

}  // namespace perennial::crates
