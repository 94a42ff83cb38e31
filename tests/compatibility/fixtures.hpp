// What each release stored. Nothing regenerates these files: see docs/compatibility.md.
#pragma once

#include <filesystem>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace perennial {

// The name begins with its release's folder, such as "v1/".
inline std::filesystem::path fixture(const std::filesystem::path& name) {
    return source_folder() / "tests" / "compatibility" / name;
}

inline std::vector<std::string> lines_of_fixture(const std::string& name) {
    std::vector<std::string> lines;
    std::istringstream text(bytes_in(fixture(name)));
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    REQUIRE_FALSE(lines.empty());
    return lines;
}

inline std::set<std::filesystem::path> fixtures_under(const std::string& folder) {
    std::set<std::filesystem::path> files;
    for (const auto& item : std::filesystem::recursive_directory_iterator(fixture(folder))) {
        if (item.is_regular_file()) files.insert(item.path());
    }
    REQUIRE_FALSE(files.empty());
    return files;
}

}  // namespace perennial
