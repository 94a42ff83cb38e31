#include "game/sharing/entry_files.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>

#include <fmt/core.h>

#include "engine/core/files.hpp"
#include "engine/core/text.hpp"
#include "engine/play/level_file.hpp"
#include "game/sharing/chat_log.hpp"

namespace perennial {
namespace {

bool begins_as_json(std::string_view text) {
    return trimmed(text).starts_with('{') || text.starts_with("\uFEFF{");
}

// A pipe can be read only once, so a log that comes by one is also read whole.
void offer_whole_file(Leaderboard& board, const std::filesystem::path& path) {
    const std::string text = read_text_file(path);
    if (!is_regular_file(path) && !begins_as_json(text)) {
        std::istringstream lines(text);
        int number = 0;
        for (std::string line; std::getline(lines, line);)
            board.offer_line(line, fmt::format("{}:{}", path.string(), ++number));
        return;
    }
    Replay replay = read_replay_or_report(parse_json(text));
    if (trimmed(replay.player).empty()) replay.player = path.stem().string();
    board.offer(replay, path.string());
}

void offer_log(Leaderboard& board, const std::filesystem::path& path) {
    ChatLog log(path);
    bool has_results = false;
    bool is_text = true;
    const auto offer = [&](std::string_view line, std::int64_t number) {
        has_results =
            board.offer_line(line, fmt::format("{}:{}", path.string(), number)) || has_results;
        if (!has_results) is_text = is_text && is_utf8(line);
    };
    while (const std::optional<std::string> line = log.next_line()) offer(*line, log.lines_read());
    offer(log.rest(), log.lines_read() + 1);
    if (!has_results)
        throw BadInput(is_text ? "it holds no result" : "not UTF-8 text; save it again as UTF-8");
}

std::vector<std::filesystem::path> files_at(const std::filesystem::path& path) {
    if (!is_directory(path)) return {path};
    std::vector<std::filesystem::path> files;
    for (const auto& item : std::filesystem::recursive_directory_iterator(path)) {
        if (item.is_regular_file()) files.push_back(item.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

bool is_chat_log(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!is_regular_file(path, ignored) || upper_ascii(path.extension().string()) == ".JSON")
        return false;
    std::string start;
    std::ifstream(path, std::ios::binary) >> std::setw(8) >> start;
    return !begins_as_json(start);
}

void offer_path(Leaderboard& board, const std::filesystem::path& path) {
    try {
        for (const std::filesystem::path& file : files_at(path)) {
            try {
                (is_chat_log(file) ? offer_log : offer_whole_file)(board, file);
            } catch (const BadInput& error) {
                board.reject(file.string(), "", error.what());
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        board.reject(path.string(), "", "cannot be read: " + error.code().message());
    }
}

}  // namespace perennial
