#include "engine/formats/level_file.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/formats/code_reader.hpp"

namespace perennial {
namespace {

bool is_report(const JsonField& json) {
    if (json.is_list() || !json.find("record")) return false;
    if (json["format"].wide_integer(1, std::numeric_limits<int>::max()) > report_format) {
        throw BadInput("the report is from a newer release of Perennial; update to open it");
    }
    return true;
}

LevelFile read_report(const JsonField& json, Catalog catalog) {
    const Code code = read_code(json["record"]["code"].text(), catalog);
    ReportDetails details{json["note"].text(), json["context"].text()};
    if (!json.find("replay")) return {Pack::of({code}), std::nullopt, details};
    details.as_recorded = Code{code.mode, code.variant_index, code.version};
    details.as_recorded->carried = code.edition().pack_json(json["record"]["level"]);
    return {Pack::of({code}), read_replay(json["replay"]), details};
}

LevelFile read_json_levels(std::string_view text, Catalog catalog) {
    std::vector<JsonField> records = parse_json_values(text);
    if (records.size() == 1 && is_report(records.front()))
        return read_report(records.front(), catalog);
    if (records.size() == 1 && looks_like_replay(records.front())) {
        const Replay replay = read_replay(records.front());
        return {Pack::of({read_code(replay.code, catalog)}), replay};
    }
    if (records.size() == 1 && looks_like_pack(records.front()))
        return {read_pack(records.front(), catalog)};
    if (records.size() == 1 && records.front().is_list()) {
        records = records.front().items(max_levels_in_file);
    }
    return {read_records(records, catalog)};
}

// Such as `"code":`, in any kind of quotes, since a word processor changes them.
bool has_quoted_key(std::string_view text) {
    for (std::size_t colon = text.find(':'); colon != std::string_view::npos;
         colon = text.find(':')) {
        const std::string_view before = trimmed(text.substr(0, colon));
        if (before.ends_with('"') || before.ends_with('\'') || before.ends_with("”")) return true;
        text.remove_prefix(colon + 1);
    }
    return false;
}

bool is_in_brackets(std::string_view text) {
    text = trimmed(text);
    return (text.starts_with('{') && text.ends_with('}')) ||
           (text.starts_with('[') && text.ends_with(']'));
}

// A title may have a brace in it. Broken JSON must not pass for a list of the codes that it holds.
bool looks_like_json(std::string_view text) {
    const std::size_t brace = text.find('{');
    if (brace == std::string_view::npos) return false;
    std::string_view rest = trimmed(text);
    const std::string_view first_line = trimmed(take_line(rest));
    return has_quoted_key(text.substr(brace)) || is_in_brackets(text) || first_line == "{" ||
           (rest.empty() && first_line.starts_with("{\""));
}

// Every bad level of a file that has no good one, as far as a message can hold them.
std::string all_faults_text(const std::vector<LevelFault>& faults) {
    constexpr std::size_t most_named = 10;
    std::string text = faults.front().message;
    for (std::size_t index = 1; index < std::min(faults.size(), most_named); ++index)
        text += "; " + faults[index].message;
    if (faults.size() > most_named)
        text += fmt::format("; and {}", counted(std::ssize(faults) - most_named, "more bad level"));
    return text;
}

// Empty unless the text is in some mode's own format.
std::optional<LevelFile> read_collection(std::string_view text, Catalog catalog) {
    for (const Mode& mode : catalog) {
        if (mode.read_collection == nullptr) continue;
        Collection collection = mode.read_collection(text);
        if (collection.entries.empty()) continue;
        check_level_count(std::ssize(collection.entries));
        LevelFile file{{as_title(collection.title)}};
        for (int number = 1; Collection::Entry & entry : collection.entries) {
            const std::string title = as_title(entry.title);
            if (entry.fault.empty()) {
                file.levels.push_back({{.mode = &mode, .carried = std::move(entry.level)}, title});
            } else {
                file.faults.push_back({number, fmt::format("level {}, {}", number, entry.fault)});
            }
            ++number;
        }
        if (file.levels.empty()) throw BadInput(all_faults_text(file.faults));
        return file;
    }
    return std::nullopt;
}

}  // namespace

Replay read_replay_or_report(const JsonField& json) {
    return read_replay(is_report(json) ? json["replay"] : json);
}

LevelFile read_level_text(std::string_view text, Catalog catalog) {
    if (std::optional<LevelFile> collection = read_collection(text, catalog)) return *collection;
    if (!looks_like_json(text)) return {read_code_list(text, catalog)};
    return read_json_levels(text, catalog);
}

}  // namespace perennial
