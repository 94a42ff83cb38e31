// The readers that strangers' text reaches, each with what must hold whatever it is given.
// libFuzzer drives them in `./run fuzz`, and seeded mutations do in the tests.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace perennial::fuzz {

struct Target {
    std::string_view name;
    // Good inputs to start from.
    std::vector<std::string> (*samples)();
    // False or BadInput is a refusal. Any other exception is a finding.
    bool (*read)(std::string_view input);
};

std::span<const Target> targets();

// Whether the input was accepted. A finding is thrown on.
bool offer(const Target& target, std::string_view input);

}  // namespace perennial::fuzz
