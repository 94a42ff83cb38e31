#include "engine/play/pack.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "engine/play/code_reader.hpp"
#include "engine/play/code_symbols.hpp"
#include "engine/play/record.hpp"

namespace perennial {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

std::string title_from(std::string_view text) {
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("#; \t")));
    return first_characters(printable(trimmed(text)), max_title_characters);
}

void refuse_past_limit(std::int64_t levels) {
    if (levels <= max_levels_in_file) return;
    throw BadInput(
        fmt::format("more than the limit of {} levels", with_commas(max_levels_in_file)));
}

template <typename Read>
std::vector<Code> read_each(const std::vector<JsonField>& entries, const Read& read) {
    if (entries.empty()) throw BadInput("it holds no level");
    refuse_past_limit(std::ssize(entries));
    std::vector<Code> codes;
    for (const JsonField& entry : entries) {
        try {
            codes.push_back(read(entry));
        } catch (const BadInput& error) {
            if (entries.size() == 1) throw;
            throw BadInput(fmt::format("level {}: {}", codes.size() + 1, error.what()));
        }
    }
    return codes;
}

}  // namespace

std::string to_json_text(const Pack& pack) {
    Json json{{"format", pack_format}, {"title", pack.title}, {"levels", Json::array()}};
    for (const Code& code : pack.codes) json["levels"].push_back(to_text(code));
    return json.dump(2) + '\n';
}

bool looks_like_pack(const JsonField& json) {
    return !json.is_list() && json.find("levels");
}

Pack read_pack(const JsonField& json, Catalog catalog) {
    if (json["format"].wide_integer(1, std::numeric_limits<int>::max()) > pack_format) {
        throw BadInput("the pack is from a newer release of Perennial; update to open it");
    }
    const std::optional<JsonField> title = json.find("title");
    return {title ? first_characters(printable(title->text()), max_title_characters) : "",
            read_each(json["levels"].items(max_levels_in_file),
                      [&](const JsonField& level) { return read_code(level.text(), catalog); })};
}

Pack read_records(const std::vector<JsonField>& records, Catalog catalog) {
    return {"", read_each(records,
                          [&](const JsonField& record) { return read_record(record, catalog); })};
}

Pack read_code_list(std::string_view text, Catalog catalog) {
    Pack pack;
    std::string fault;
    int number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        rest.remove_prefix(line.size());
        rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest.size()));
        ++number;
        try {
            const std::optional<Code> code = find_code(line, catalog);
            if (code) pack.codes.push_back(*code);
            if (pack.codes.empty() && pack.title.empty()) pack.title = title_from(line);
        } catch (const BadInput& error) {
            if (fault.empty()) fault = fmt::format("line {}: {}", number, error.what());
        }
        refuse_past_limit(std::ssize(pack.codes));
    }
    // One long code may have been wrapped over several lines.
    if (pack.codes.empty()) return {"", {read_code(text, catalog)}};
    if (!fault.empty()) throw BadInput(fault);
    // A note about one level may well name it twice.
    if (std::ranges::count(pack.codes, pack.codes.front()) == std::ssize(pack.codes))
        pack.codes.resize(1);
    return pack;
}

std::optional<Pack> read_collection(std::string_view text, Catalog catalog) {
    for (const Mode& mode : catalog) {
        if (mode.read_collection == nullptr) continue;
        Collection collection = mode.read_collection(text);
        if (collection.levels.empty()) continue;
        refuse_past_limit(std::ssize(collection.levels));
        Pack pack{title_from(collection.title)};
        for (Packed& level : collection.levels)
            pack.codes.push_back({.mode = &mode, .carried = std::move(level)});
        return pack;
    }
    return std::nullopt;
}

Pack read_listed_levels(std::string_view text, Catalog catalog) {
    const std::optional<Pack> collection = read_collection(text, catalog);
    return collection ? *collection : read_code_list(text, catalog);
}

}  // namespace perennial
