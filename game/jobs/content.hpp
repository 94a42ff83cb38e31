// What a piece of text or a file holds, however it reached the game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/code_list.hpp"
#include "engine/formats/level_file.hpp"

namespace perennial {

struct Content {
    enum class Kind : std::uint8_t {
        nothing,     // `fault` says why.
        levels,      // One or more.
        replay,      // Or a report, of the one level in `levels`.
        results,     // In `text`. They are for `code`, unless there is a fault.
        weekly,      // Of the channel in `text`, in whatever week it is opened.
        invitation,  // A link to a match, in `text`.
        profile,     // A file that has not been read.
        chat_file,   // It has not been read, since it may be huge and still growing.
    };

    Kind kind = Kind::nothing;
    std::string fault{};
    std::optional<Code> code{};  // The first level's.
    CodeList levels{};
    std::vector<LevelFault> left_out{};
    std::optional<Replay> replay{};
    std::optional<ReportDetails> report{};
    std::string text{};    // Results, or a mistyped code with nothing else round it.
    bool is_link = false;  // Another program sent it, so it is not meant for the screen on show.
    std::string file{};    // Its id, if it came as a file.
};

Content read_content(std::string_view bytes, Catalog catalog);
// Throws BadInput for a level that is too large to have a code.
Content content_of(const LevelFile& file);

}  // namespace perennial
