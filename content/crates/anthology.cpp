// Finds the levels in a file. A level is a run of lines of board signs; all else is titles and
// comments, wherever it stands and whatever marks it.
#include <algorithm>

#include <fmt/core.h>

#include "content/crates/xsb.hpp"
#include "engine/core/text.hpp"

namespace perennial::crates {
namespace {

constexpr std::size_t tab_width = 8;
constexpr std::size_t longest_row = 1000;

struct Block {
    int line = 0;
    std::vector<std::string> rows{};
    int odd_rows = 0;  // Walled like a row and between two, but with some other sign in it.

    [[nodiscard]] bool has_any(std::string_view signs) const {
        return std::ranges::any_of(rows, [&](const std::string& row) {
            return row.find_first_of(signs) != std::string::npos;
        });
    }
};

// In a .sok file "4#" is four walls, and "|" ends a row.
std::vector<std::string> spelt_out(std::string_view line) {
    std::vector<std::string> rows(1);
    std::size_t count = 0;
    for (const char sign : line) {
        if (sign >= '0' && sign <= '9') {
            count = std::min(10 * count + (sign - '0'), longest_row);
        } else if (sign == '|') {
            rows.emplace_back();
        } else {
            if (rows.back().size() < longest_row)
                rows.back().append(std::max<std::size_t>(count, 1), sign);
            count = 0;
        }
    }
    if (rows.back().empty()) rows.pop_back();
    return rows;
}

// With plain spaces and dashes, no tab, no invisible character and no comment after it.
std::string plain_line(std::string_view line) {
    std::string plain;
    for (const char sign : fold(line.substr(0, line.find(';')))) {
        if (sign != '\t') plain += sign;
        if (sign == '\t') plain.append(tab_width - plain.size() % tab_width, ' ');
    }
    return plain.erase(plain.find_last_not_of(' ') + 1);
}

// The rows that a line holds; none if it is prose. "#1" and "# 12." are titles.
std::vector<std::string> rows_in(const std::string& line) {
    if (line.find('#') == std::string::npos) return {};
    if (line.find_first_not_of(" -_#@+$*.") == std::string::npos) return {line};
    const bool is_counted = line.find_first_not_of(" -_#@+$*.|0123456789") == std::string::npos &&
                            line.find_last_of("#*|") == line.size() - 1;
    return is_counted ? spelt_out(line) : std::vector<std::string>();
}

bool is_walled(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" -_");
    return line.size() > 2 && line.ends_with('#') && line[first] == '#';
}

struct Scan {
    std::string title{};
    std::vector<Block> blocks{};
    bool is_in_block = false;
    std::vector<std::string> doubtful{};  // Odd rows, if the block goes on after them.

    void read(std::string_view line, int number) {
        const std::string plain = line.find('#') == std::string_view::npos ? "" : plain_line(line);
        const std::vector<std::string> rows = rows_in(plain);
        if (!rows.empty()) return add(rows, number);
        if (is_in_block && is_walled(plain)) return doubtful.push_back(plain);
        is_in_block = false;
        doubtful.clear();
        if (blocks.empty() && title.empty()) title = title_in(line);
    }

    void add(const std::vector<std::string>& rows, int number) {
        if (!is_in_block) blocks.push_back({number});
        is_in_block = true;
        Block& block = blocks.back();
        block.odd_rows += static_cast<int>(doubtful.size());
        block.rows.insert(block.rows.end(), doubtful.begin(), doubtful.end());
        block.rows.insert(block.rows.end(), rows.begin(), rows.end());
        doubtful.clear();
    }

    // Empty for a line that only numbers the first level, or is a .sok file's own comment.
    static std::string title_in(std::string_view line) {
        if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
        line = trimmed(line.substr(std::min(line.size(), line.find_first_not_of("; \t"))));
        for (const std::string_view label : {"TITLE:", "SET:", "COLLECTION:"}) {
            if (upper_ascii(line).starts_with(label)) line = trimmed(line.substr(label.size()));
        }
        const std::size_t number_at = upper_ascii(line).starts_with("LEVEL") ? 5 : 0;
        const bool is_number =
            line.find_first_not_of("0123456789#. ", number_at) == std::string::npos;
        return is_number || line.starts_with("::") ? "" : std::string(line);
    }
};

}  // namespace

Anthology read_anthology(std::string_view text) {
    Scan scan;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        scan.read(line, number);
    }
    // Other games draw with # and . as well, and a banner may be drawn round anything.
    const bool has_level = std::ranges::any_of(scan.blocks, [](const Block& block) {
        return block.rows.size() >= 3 && block.odd_rows <= 1 && block.has_any("$*@") &&
               (block.odd_rows == 0 || block.has_any("$*"));
    });
    if (!has_level) return {};
    Anthology anthology{scan.title};
    for (const Block& block : scan.blocks) {
        const bool is_banner = block.odd_rows + 2 == std::ssize(block.rows) && block.odd_rows > 0;
        if (!block.has_any("$*@+.") || (is_banner && !block.has_any("$*"))) continue;
        try {
            anthology.yards.push_back(yard_from(block.rows));
        } catch (const BadInput& error) {
            throw BadInput(fmt::format("level {}, at line {}, {}", anthology.yards.size() + 1,
                                       block.line, error.what()));
        }
    }
    return anthology;
}

}  // namespace perennial::crates
