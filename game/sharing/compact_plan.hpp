// A plan in about two bytes a step instead of sixteen, for a board that keeps thousands of them.
#pragma once

#include <string>

#include "engine/rules/status.hpp"

namespace perennial {

class CompactPlan {
public:
    // The steps must be in order of their ticks, as a replay's are.
    explicit CompactPlan(const Plan<ActionNumber>& plan);

    [[nodiscard]] Plan<ActionNumber> expanded() const;

private:
    // For each step, the ticks since the last one and then its action, both in LEB128.
    std::string bytes_;
    int final_tick_;
};

}  // namespace perennial
