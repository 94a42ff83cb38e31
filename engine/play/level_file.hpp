// Whatever kind of file people name a level by.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/play/pack.hpp"
#include "engine/play/replay.hpp"

namespace perennial {

inline constexpr int report_format = 1;

// What a tester's report has besides its replay.
struct Testimony {
    std::string note;
    std::string context;
    std::optional<Code> as_recorded{};  // Carries the level that the reporting build made.
};

// Has at least one code.
struct LevelFile : Pack {
    std::optional<Replay> replay{};
    std::optional<Testimony> report{};
};

// The replay itself, or the one in a report. Throws BadInput.
Replay read_replay_or_report(const JsonField& json);

// Reads a record, several (as a list or one after another), a replay, a report, a pack, a
// collection, or text that holds codes. Throws BadInput that starts with the path.
LevelFile read_level_file(const std::filesystem::path& path, Catalog catalog);

}  // namespace perennial
