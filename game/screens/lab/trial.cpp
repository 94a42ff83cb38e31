#include "game/screens/lab/trial.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace perennial {

Trial try_code(const Look& look, const Code& code, const Commission& commission) {
    try {
        Trial trial{look.deal(code, commission)};
        if (code.carries_level())
            trial.verdict = trial.deal->level().solve({.stop = commission.stop}).verdict;
        return trial;
    } catch (const std::exception& error) {
        return {.failure = error.what()};
    }
}

std::string figure_text(double figure) {
    const bool is_whole = figure == std::floor(figure) || std::abs(figure) >= 100;
    return is_whole ? with_commas(std::llround(figure)) : fmt::format("{:.1f}", figure);
}

std::string label_of(std::string_view name) {
    std::string label = capitalised(name);
    std::ranges::replace(label, '_', ' ');
    return label;
}

}  // namespace perennial
