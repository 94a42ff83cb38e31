// What comes of asking for a level that may not exist, or may have no solution.
#pragma once

#include <memory>
#include <string>

#include "game/views/look.hpp"

namespace perennial {

struct Trial {
    std::shared_ptr<const Deal> deal{};
    std::string failure{};  // Why there is no deal.
    Verdict verdict = Verdict::solved;
};

// Throws nothing. A level that no generator has checked is also solved.
Trial try_code(const Look& look, const Code& code, const Commission& commission);

// "1,204", or "45.3".
std::string figure_text(double figure);

// "one_in" as "One in".
std::string label_of(std::string_view name);

}  // namespace perennial
