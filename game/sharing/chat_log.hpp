// Chat as programs save it: a line a message, behind a time stamp and its sender's name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace perennial {

inline constexpr int max_log_megabytes = 1024;

// Who sent the message that begins after this much of its line; empty if the log does not say.
std::string_view sender_in(std::string_view lead);

// Reads a log a line at a time, while another program may still be writing it.
class ChatLog {
public:
    explicit ChatLog(std::filesystem::path path) : path_(std::move(path)) {}

    // Empty when there is no whole line more for now. Throws BadInput if the file cannot be read or
    // is past the limit. A file that has shrunk is a new log, and is read from its start.
    std::optional<std::string> next_line();
    // For a log that is complete: its last line, if that has no line end.
    [[nodiscard]] std::string_view rest() const { return std::string_view(buffer_).substr(taken_); }

    [[nodiscard]] std::int64_t lines_read() const { return lines_read_; }
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    bool read_more();

    std::filesystem::path path_;
    std::string buffer_;
    std::size_t taken_ = 0;
    bool is_after_return_ = false;  // A line feed next would end no line of its own.
    std::uintmax_t bytes_read_ = 0;
    std::int64_t lines_read_ = 0;
};

}  // namespace perennial
