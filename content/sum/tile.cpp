#include "content/sum/tile.hpp"

#include <array>
#include <utility>

#include "engine/core/text.hpp"

namespace perennial::sum {
namespace {

constexpr int double_percent = 65;

// The last one matches any text: a bare number is added.
constexpr std::array<std::pair<std::string_view, Sign>, 7> spellings{{{"+", Sign::plus},
                                                                      {"-", Sign::minus},
                                                                      {"−", Sign::minus},
                                                                      {"x", Sign::times},
                                                                      {"×", Sign::times},
                                                                      {"*", Sign::times},
                                                                      {"", Sign::plus}}};

}  // namespace

std::string to_text(Tile tile) {
    constexpr std::string_view signs = "+-x";
    return signs[static_cast<int>(tile.sign)] + std::to_string(tile.number);
}

std::optional<Tile> parse_tile(std::string_view text) {
    const std::string folded = fold_name(text);
    for (const auto& [spelling, sign] : spellings) {
        if (!folded.starts_with(spelling)) continue;
        const std::string_view digit = trimmed(std::string_view(folded).substr(spelling.size()));
        if (digit.size() != 1) break;
        const Tile tile{sign, digit.front() - '0'};
        if (tile.is_legal()) return tile;
    }
    return std::nullopt;
}

Tile random_tile(Sign sign, Rng& rng) {
    if (sign == Sign::times) return {sign, rng.chance(double_percent) ? min_factor : max_factor};
    return {sign, rng.between(1, max_addend)};
}

}  // namespace perennial::sum
