// Levels of any modes, in order and under a title.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/play/code.hpp"

namespace perennial {

inline constexpr int pack_format = 1;
inline constexpr int max_levels_in_file = 100'000;
inline constexpr int max_title_characters = 60;

struct Pack {
    std::string title{};  // May be empty.
    std::vector<Code> codes{};

    bool operator==(const Pack&) const = default;
};

std::string to_json_text(const Pack& pack);

bool looks_like_pack(const JsonField& json);

// Each of these gives at least one level, or throws BadInput that says which is at fault.
Pack read_pack(const JsonField& json, Catalog catalog);
// A code a line. Lines that hold none are passed over, but one before all the codes is the title.
Pack read_code_list(std::string_view text, Catalog catalog);
// Records, which need not have codes.
Pack read_records(const std::vector<JsonField>& records, Catalog catalog);
// Empty unless the text is in some mode's own format.
std::optional<Pack> read_collection(std::string_view text, Catalog catalog);

// A collection, or else a list of codes.
Pack read_listed_levels(std::string_view text, Catalog catalog);

}  // namespace perennial
