// Whatever kind of file people name a level by.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/play/code.hpp"
#include "engine/play/replay.hpp"

namespace perennial {

inline constexpr int max_levels_in_file = 100'000;

struct LevelFile {
    std::vector<Code> codes;  // At least one.
    std::optional<Replay> replay{};
};

// Reads a record, several (as a list or one after another), a replay, or text that holds a code.
// Throws BadInput that starts with the path.
LevelFile read_level_file(const std::filesystem::path& path, Catalog catalog);

}  // namespace perennial
