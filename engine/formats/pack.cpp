#include "engine/formats/pack.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/formats/link.hpp"
#include "engine/formats/record.hpp"

namespace perennial {
namespace {

template <typename Read>
std::vector<PackLevel> read_each(const std::vector<JsonField>& entries, const Read& read) {
    if (entries.empty()) throw BadInput("it holds no level");
    check_level_count(std::ssize(entries));
    std::vector<PackLevel> levels;
    for (const JsonField& entry : entries) {
        try {
            levels.push_back(read(entry));
        } catch (const BadInput& error) {
            if (entries.size() == 1) throw;
            throw BadInput(fmt::format("level {}: {}", levels.size() + 1, error.what()));
        }
    }
    return levels;
}

std::string title_field_of(const JsonField& json, std::string_view key = "title") {
    const std::optional<JsonField> title = json.find(key);
    return title ? as_title(title->text()) : "";
}

}  // namespace

Pack Pack::of(const std::vector<Code>& codes, std::string title) {
    Pack pack{std::move(title)};
    for (const Code& code : codes) pack.levels.push_back({code});
    return pack;
}

std::vector<Code> Pack::codes() const {
    std::vector<Code> all;
    all.reserve(levels.size());
    for (const PackLevel& level : levels) all.push_back(level.code);
    return all;
}

std::string as_title(std::string_view text) {
    return printable(first_characters(trimmed(text), max_title_characters));
}

void check_level_count(std::int64_t levels) {
    if (levels <= max_levels_in_file) return;
    throw BadInput(
        fmt::format("more than the limit of {} levels", with_commas(max_levels_in_file)));
}

bool looks_like_pack(const JsonField& json) {
    return !json.is_list() && json.find("levels");
}

Pack read_pack(const JsonField& json, Catalog catalog) {
    if (json["format"].wide_integer(1, std::numeric_limits<int>::max()) > pack_format) {
        throw BadInput("the pack is from a newer release of Perennial; update to open it");
    }
    Pack pack{title_field_of(json),
              read_each(json["levels"].items(max_levels_in_file), [&](const JsonField& level) {
                  return PackLevel{read_code(level.text(), catalog)};
              })};
    if (const std::optional<JsonField> field = json.find("titles")) {
        const std::vector<JsonField> titles = field->items(max_levels_in_file);
        if (titles.size() != pack.levels.size()) {
            throw BadInput(fmt::format("it has {} for {}", counted(std::ssize(titles), "title"),
                                       counted(std::ssize(pack.levels), "level")));
        }
        for (std::size_t index = 0; index < titles.size(); ++index)
            pack.levels[index].title = as_title(titles[index].text());
    }
    return pack;
}

Pack read_records(const std::vector<JsonField>& records, Catalog catalog) {
    std::vector<PackLevel> levels = read_each(records, [&](const JsonField& record) {
        return PackLevel{read_record(record, catalog), title_field_of(record)};
    });
    return {title_field_of(records.front(), "collection"), std::move(levels)};
}

Pack read_code_list(std::string_view text, Catalog catalog) {
    Pack pack;
    std::string fault;
    int number = 0;
    const std::string lines = with_links_opened(text);
    for (std::string_view rest = lines; !rest.empty();) {
        const std::string_view line = take_line(rest);
        ++number;
        try {
            for (const Code& code : find_codes(line, catalog)) pack.levels.push_back({code});
            if (pack.levels.empty() && pack.title.empty())
                pack.title =
                    as_title(line.substr(std::min(line.size(), line.find_first_not_of("#; \t"))));
        } catch (const BadInput& error) {
            if (fault.empty()) fault = fmt::format("line {}: {}", number, error.what());
        }
        check_level_count(std::ssize(pack.levels));
    }
    // One long code may have been wrapped over several lines.
    if (pack.levels.empty()) return Pack::of({read_code(text, catalog)});
    if (!fault.empty()) throw BadInput(fault);
    // A note about one level may well name it twice.
    if (std::ranges::count(pack.levels, pack.levels.front()) == std::ssize(pack.levels))
        pack.levels.resize(1);
    return pack;
}

}  // namespace perennial
