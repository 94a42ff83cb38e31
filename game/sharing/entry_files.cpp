#include "game/sharing/entry_files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include <fmt/core.h>

#include "engine/core/decode.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/level_file.hpp"
#include "game/disk/files.hpp"
#include "game/sharing/chat/chat_reader.hpp"
#include "game/sharing/result_line.hpp"

namespace perennial {
namespace {

constexpr std::size_t entry_chunk_bytes = 16'384;
constexpr std::size_t max_replay_file_bytes = std::size_t{max_file_megabytes} * 1024 * 1024;

// Empty at the end.
std::string next_chunk(std::istream& stream) {
    std::string chunk(entry_chunk_bytes, '\0');
    stream.read(chunk.data(), std::ssize(chunk));
    if (!stream && !stream.eof())
        throw BadInput("cannot be read: " + std::generic_category().message(errno));
    chunk.resize(stream.gcount());
    return chunk;
}

bool has_json_extension(const std::filesystem::path& path) {
    return upper_ascii(path.extension().string()) == ".JSON";
}

std::string_view without_copy_number(std::string_view stem) {
    return stem.substr(0, stem.find_last_not_of("0123456789 ()-_") + 1);
}

// As the game names a replay: its code, cut short if long, and perhaps a number.
bool is_named_after_level(std::string_view stem, std::string_view code) {
    constexpr std::size_t compared_size = 32;
    if (code.size() > compared_size) return stem.starts_with(code.substr(0, compared_size));
    return stem.starts_with(code) && without_copy_number(stem.substr(code.size())).empty();
}

// For a replay with no name inside. Files are one player's only if they have a person's name.
std::string player_of_file(Leaderboard& board, const std::filesystem::path& given,
                           const Replay& replay) {
    constexpr auto common_stems = std::to_array<std::string_view>(
        {"WIN", "REPLAY", "RESULT", "BEST", "RUN", "ENTRY", "ATTEMPT", "SOLUTION", "REPORT"});
    const std::filesystem::path path = given.lexically_normal();
    std::string name = path.stem().string();
    if (const std::string stem = upper_ascii(name); is_named_after_level(stem, replay.code)) {
        std::filesystem::path folder = path.parent_path();
        if (folder.filename() == "replays") folder = folder.parent_path();
        if (folder.has_filename() && folder.filename() != "..") name = folder.filename().string();
    } else if (std::ranges::count(common_stems, without_copy_number(stem)) == 0) {
        return name;
    }
    return board.name_of_its_own(name, path.string());
}

Replay replay_in_file(std::string_view bytes) {
    check_size(bytes.size(), max_file_megabytes);
    try {
        return read_replay_or_report(parse_json(decode_text(bytes)));
    } catch (const BadInput&) {
        if (!holds_result(bytes) || bytes.find("\"record\"") != std::string_view::npos) throw;
        throw BadInput(
            "it holds results, but in no known form of JSON; give each message an \"author\" and "
            "a \"message\"");
    }
}

std::deque<std::filesystem::path> files_at(const std::filesystem::path& path) {
    if (!is_directory(path)) return {path};
    std::deque<std::filesystem::path> files;
    for (const auto& item : std::filesystem::recursive_directory_iterator(path)) {
        if (item.is_regular_file()) files.push_back(item.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

bool is_chat_log(const std::string& path_text) {
    const std::filesystem::path path = path_from(path_text);
    if (std::error_code ignored; !is_regular_file(path, ignored)) return false;
    try {
        std::ifstream file(path, std::ios::binary);
        const std::string start = next_chunk(file);
        ChatReader reader;
        reader.read(start);
        // An export that has only just been begun has no message yet.
        if (start.find_first_not_of("[] \r\n") == std::string::npos) return true;
        if (reader.is_json()) return reader.is_json_chat();
        return !has_json_extension(path);
    } catch (const BadInput&) {
        return !has_json_extension(path);  // Whichever reads it will name the cause.
    }
}

bool is_level_file(const std::string& path_text) {
    const std::filesystem::path path = path_from(path_text);
    const std::string extension = upper_ascii(path.extension().string());
    std::error_code ignored;
    return is_regular_file(path, ignored) && (extension == ".SOK" || extension == ".XSB" ||
                                              extension == ".SLC" || !is_chat_log(path_text));
}

void add_unless_chatter(Submissions& found, const ChatMessage& message, std::string source) {
    if (!message.fault.empty() || holds_result(message.text))
        found.push_back({std::move(source), message});
}

void offer_submission(Leaderboard& board, const Submission& submission,
                      std::optional<VerifiedReplay> verified) {
    if (submission.message) {
        board.offer_message(*submission.message, submission.source);
    } else if (submission.replay) {
        Replay replay = *submission.replay;
        if (submission.is_file && trimmed(replay.player).empty())
            replay.player = player_of_file(board, path_from(submission.source), replay);
        board.offer(replay, submission.source, std::move(verified));
    } else {
        board.reject(submission.source, "", submission.fault);
    }
}

bool EntryStream::may_be_replay() const {
    return reader_.is_json() ? !reader_.is_json_chat() : has_json_extension(path_) && !has_results_;
}

void EntryStream::take_messages(Submissions& found) {
    while (const std::optional<ChatMessage> message = reader_.next()) {
        if (message->fault.empty() && !holds_result(message->text)) continue;
        found.push_back({fmt::format("{}:{}", path_.string(), message->line), message});
        has_results_ = true;
    }
}

bool EntryStream::read_more(Submissions& found) {
    if (const std::string chunk = next_chunk(*stream_); !chunk.empty()) {
        check_size(size_ += chunk.size(), max_log_megabytes);
        reader_.read(chunk);
        take_messages(found);
        if (may_be_replay() && replay_bytes_.size() <= max_replay_file_bytes)
            replay_bytes_ += chunk;
        return true;
    }
    reader_.finish();
    take_messages(found);
    if (may_be_replay()) {
        found.push_back(
            {.source = path_.string(), .replay = replay_in_file(replay_bytes_), .is_file = true});
    } else if (!has_results_) {
        throw BadInput("it holds no result");
    }
    return false;
}

EntryReader::EntryReader(const std::string& path) : path_(path_from(path)) {}

bool EntryReader::read_more(Submissions& found) {
    try {
        if (!files_) files_ = files_at(path_);
    } catch (const std::filesystem::filesystem_error& error) {
        found.push_back(
            {.source = path_.string(), .fault = "cannot be read: " + error.code().message()});
        return false;
    }
    if (files_->empty()) return false;
    const std::filesystem::path& path = files_->front();
    try {
        if (!stream_) {
            std::error_code no_size;  // As for a pipe.
            if (const std::uintmax_t size = file_size(path, no_size); !no_size)
                check_size(size, max_log_megabytes);
            file_ = std::ifstream(path, std::ios::binary);
            stream_.emplace(file_, path);
        }
        if (stream_->read_more(found)) return true;
    } catch (const BadInput& error) {
        found.push_back({.source = path.string(), .fault = error.what()});
    }
    stream_.reset();
    files_->pop_front();
    return !files_->empty();
}

void offer_stream(Leaderboard& board, std::istream& stream, const std::filesystem::path& path) {
    EntryStream reader(stream, path);
    Submissions found;
    for (bool has_more = true; has_more; found.clear()) {
        has_more = reader.read_more(found);
        for (const Submission& submission : found) offer_submission(board, submission);
    }
}

}  // namespace perennial
