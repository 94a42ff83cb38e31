// What a chain must be to count.
#pragma once

#include <optional>
#include <span>

#include "content/sum/chain.hpp"

namespace perennial::sum {

inline constexpr Value max_target_value = 999'999;

struct Target {
    Value value = 0;
    int length = min_chain;
    std::optional<Cell> start{};

    [[nodiscard]] bool is_met_by(std::span<const Cell> chain, Value chain_value) const {
        return chain_value == value && length_of(chain) == length &&
               (!start || *start == chain.front());
    }

    bool operator==(const Target&) const = default;
};

}  // namespace perennial::sum
