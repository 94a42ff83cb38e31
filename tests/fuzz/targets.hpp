// The readers that strangers' text reaches, each with what must hold whatever it is given.
// libFuzzer drives them in `./run fuzz`, and seeded mutations do in the tests.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/errors.hpp"

namespace perennial::fuzz {

struct Target {
    std::string_view name;
    // Good inputs to start from.
    std::vector<std::string> (*samples)();
    // False or BadInput is a refusal. Any other exception is a finding.
    bool (*read)(std::string_view input);
    // For the tests. A slow reader takes fewer.
    std::uint32_t mutations_per_seed = 20;
};

std::span<const Target> targets();

// Throws a finding unless it holds.
inline void insist(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

// False if `read` throws BadInput, which must have a cause.
bool is_accepted(const auto& read) {
    try {
        read();
        return true;
    } catch (const BadInput& error) {
        insist(*error.what() != '\0', "a refusal has no cause");
        return false;
    }
}

// Whether the input was accepted. A finding is passed on as an exception.
bool offer(const Target& target, std::string_view input);

}  // namespace perennial::fuzz
