// What the first release stored. Nothing regenerates these files: see docs/compatibility.md.
#pragma once

#include <filesystem>

#include "tests/support/places.hpp"

namespace perennial {

inline std::filesystem::path fixture(const std::filesystem::path& name) {
    return source_folder() / "tests" / "compatibility" / "v1" / name;
}

}  // namespace perennial
