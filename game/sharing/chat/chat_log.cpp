#include "game/sharing/chat/chat_log.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <system_error>
#include <utility>

#include "engine/core/errors.hpp"
#include "game/disk/files.hpp"

namespace perennial {
namespace {

constexpr std::size_t followed_chunk_bytes = 16'384;
constexpr std::size_t compared_bytes = 1024;
// A last line with no line end is taken to be whole once the file has been left alone this long.
constexpr std::chrono::seconds settling_time{2};

std::string bytes_at(std::ifstream& file, std::int64_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    file.clear();
    file.seekg(offset).read(bytes.data(), std::ssize(bytes));
    bytes.resize(file.gcount());
    return bytes;
}

bool has_settled(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::file_time_type written = last_write_time(path, error);
    return !error && written + settling_time < std::filesystem::file_time_type::clock::now();
}

}  // namespace

std::optional<ChatMessage> ChatLog::next() {
    has_caught_up_ = false;
    if (!reader_.has_messages()) read_more();
    return reader_.next();
}

void ChatLog::read_more() {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path_, error);
    if (error) throw BadInput("cannot be read: " + error.message());
    check_size(size, max_log_megabytes);
    std::ifstream file(path_, std::ios::binary);
    if (!file) throw BadInput("cannot be read: " + std::generic_category().message(errno));
    if (bytes_at(file, 0, head_.size()) != head_ ||
        bytes_at(file, bytes_read_ - std::ssize(tail_), tail_.size()) != tail_) {
        begin_again();
        ++restarts_;
        return;
    }
    std::string chunk = bytes_at(file, bytes_read_, followed_chunk_bytes);
    // chat-downloader adds to a JSON list by writing over its closing bracket, so that is left
    // unread. No message waits for it.
    const std::string_view start = head_.empty() ? chunk : head_;
    const bool is_list = start.starts_with("[\n") || start.starts_with("[{") || reader_.is_json();
    if (is_list && std::cmp_greater_equal(bytes_read_ + std::ssize(chunk), size) &&
        chunk.ends_with(']'))
        chunk.resize(chunk.find_last_not_of("] \r\n") + 1);
    if (chunk.empty()) {
        if (has_settled(path_)) reader_.pause();
        has_caught_up_ = !reader_.has_messages();
        return;
    }
    try {
        reader_.read(chunk);
    } catch (const BadInput&) {
        begin_again();
        throw;
    }
    bytes_read_ += std::ssize(chunk);
    head_ += chunk.substr(0, compared_bytes - head_.size());
    tail_ += chunk;
    tail_.erase(0, tail_.size() - std::min(tail_.size(), compared_bytes));
}

void ChatLog::begin_again() {
    reader_ = ChatReader();
    bytes_read_ = 0;
    head_.clear();
    tail_.clear();
}

}  // namespace perennial
