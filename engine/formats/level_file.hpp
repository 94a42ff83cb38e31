// Whatever kind of file people name a level by.
#pragma once

#include <optional>
#include <vector>

#include "engine/formats/pack.hpp"
#include "engine/formats/replay_file.hpp"

namespace perennial {

inline constexpr int report_format = 1;

// What a tester's report has besides its replay.
struct ReportDetails {
    std::string note;
    std::string context;
    std::optional<Code> as_recorded{};  // Carries the level that the reporting build made.
};

// A bad level of a collection, which was left out.
struct LevelFault {
    int number = 0;       // Its place among all the file's levels, from 1.
    std::string message;  // Such as "level 2, at line 9, has 2 boxes but 1 goal".
};

// Has at least one level.
struct LevelFile : Pack {
    std::optional<Replay> replay{};
    std::optional<ReportDetails> report{};
    std::vector<LevelFault> faults{};
};

// The replay itself, or the one in a report. Throws BadInput.
Replay read_replay_or_report(const JsonField& json);

// Reads a record, several (as a list or one after another), a replay, a report, a pack, a
// collection, or text that holds codes. Throws BadInput.
LevelFile read_level_text(std::string_view text, Catalog catalog);

}  // namespace perennial
