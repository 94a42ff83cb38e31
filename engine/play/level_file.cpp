#include "engine/play/level_file.hpp"

#include <limits>

#include <fmt/core.h>

#include "engine/core/files.hpp"
#include "engine/core/text.hpp"
#include "engine/play/code_reader.hpp"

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
    Testimony testimony{json["note"].text(), json["context"].text()};
    if (!json.find("replay")) return {{"", {code}}, std::nullopt, testimony};
    testimony.as_recorded = Code{code.mode, code.variant_index, code.version};
    testimony.as_recorded->carried = code.edition().pack_json(json["record"]["level"]);
    return {{"", {code}}, read_replay(json["replay"]), testimony};
}

LevelFile read_json_levels(std::string_view text, Catalog catalog) {
    std::vector<JsonField> records = parse_json_values(text);
    if (records.size() == 1 && is_report(records.front()))
        return read_report(records.front(), catalog);
    if (records.size() == 1 && looks_like_replay(records.front())) {
        const Replay replay = read_replay(records.front());
        return {{"", {read_code(replay.code, catalog)}}, replay};
    }
    if (records.size() == 1 && looks_like_pack(records.front()))
        return {read_pack(records.front(), catalog)};
    if (records.size() == 1 && records.front().is_list()) {
        records = records.front().items(max_levels_in_file);
    }
    return {read_records(records, catalog)};
}

}  // namespace

Replay read_replay_or_report(const JsonField& json) {
    return read_replay(is_report(json) ? json["replay"] : json);
}

LevelFile read_level_file(const std::filesystem::path& path, Catalog catalog) {
    try {
        const std::string text = read_text_file(path);
        if (trimmed(text).empty()) throw BadInput("the file is empty");
        if (std::optional<Pack> collection = read_collection(text, catalog)) return {*collection};
        if (text.find('{') == std::string::npos) return {read_code_list(text, catalog)};
        return read_json_levels(text, catalog);
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("{}: {}", printable(path.string()), error.what()));
    }
}

}  // namespace perennial
