// The code of a level in its variant's newest edition.
#pragma once

#include <cstdint>
#include <string_view>

#include "content/catalog.hpp"
#include "engine/rules/code.hpp"

namespace perennial {

inline Code code_of(std::string_view mode, int difficulty, std::uint32_t seed, int variant = 0) {
    return Code::latest(mode_named(catalog(), mode), variant, difficulty, seed);
}

}  // namespace perennial
