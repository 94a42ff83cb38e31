// How many seeds a test tagged [sweep] tries: a few, or as many as `./run sweep` asks for.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "engine/core/text.hpp"

namespace perennial {

inline std::uint32_t seed_count(std::uint32_t few) {
    const char* const asked = std::getenv("PERENNIAL_SEEDS");  // NOLINT(concurrency-mt-unsafe)
    return static_cast<std::uint32_t>(parse_integer(asked != nullptr ? asked : "").value_or(few));
}

}  // namespace perennial
