#include "game/sharing/chat/chat_reader.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/decode.hpp"
#include "engine/core/text.hpp"
#include "game/sharing/result_line.hpp"

namespace perennial {
namespace {

// UTF-16 and binary data show within this many bytes. A zero further on is only damage.
constexpr std::size_t checked_start_bytes = 16;
constexpr std::size_t longest_start_bytes = 4096;
constexpr int last_header_line = 100;

// JSON may follow comments and a Markdown fence.
std::string_view without_json_preface(std::string_view text) {
    while (true) {
        text = trimmed(text);
        if (text == "/" || text == "`" || text == "``") return {};
        const bool is_block = text.starts_with("/*");
        if (!is_block && !text.starts_with("//") && !text.starts_with("```")) return text;
        const std::size_t end = is_block ? text.find("*/") : text.find_first_of("\r\n");
        if (end == std::string_view::npos) return {};
        text.remove_prefix(end + (is_block ? 2 : 1));
    }
}

// Empty if it is too early to say. A line of chat may begin with a bracket too.
std::optional<bool> begins_as_json(std::string_view text) {
    text = without_json_preface(text);
    if (text.empty()) return std::nullopt;
    if (text.find_first_of("[{") != 0) return false;
    const std::string_view inside = without_json_preface(text.substr(1));
    if (inside.empty()) return std::nullopt;
    return inside.find_first_of(text.front() == '[' ? "{]" : "\"}") == 0;
}

}  // namespace

void ChatReader::read(std::string_view bytes) {
    std::string held;
    if (family_ == Family::unknown) {
        start_ += bytes;
        choose_family(false);
        if (family_ == Family::unknown) return;
        held = std::exchange(start_, {});
        bytes = held;
    }
    if (is_json()) {
        json_.read(bytes, messages_);
        return;
    }
    while (std::optional<TextLine> line = splitter_.take(bytes)) read_line(std::move(*line));
}

void ChatReader::choose_family(bool is_whole) {
    const bool has_line = start_.find_first_of("\r\n") != std::string::npos;
    if (!is_whole && !has_line && start_.size() < checked_start_bytes) return;
    std::string start = start_.substr(0, longest_start_bytes);
    if (start.size() > checked_start_bytes)
        std::replace(start.begin() + checked_start_bytes, start.end(), '\0', ' ');
    const std::optional<bool> is_json = begins_as_json(decode_text(start));
    if (is_json || is_whole || start.size() == longest_start_bytes)
        family_ = is_json.value_or(false) ? Family::json : Family::text;
}

void ChatReader::read_line(TextLine line) {
    if (table_) {
        table_->read(std::move(line), messages_);
        return;
    }
    if (!lines_.has_seen_chat() && line.number <= last_header_line) {
        // Excel's way to name the separator.
        constexpr std::string_view hint = "sep=";
        if (line.text.starts_with(hint)) separators_ += line.text.substr(hint.size(), 1);
        if (!holds_result(line.text)) table_ = TableReader::for_header(line.text, separators_);
        if (table_) return;
    }
    lines_.read(std::move(line), messages_);
}

void ChatReader::finish() {
    if (family_ == Family::unknown) {
        choose_family(true);
        read(std::exchange(start_, {}));
    }
    if (is_json()) json_.finish(messages_);
    if (splitter_.has_unread_bytes()) read_line(splitter_.unfinished());
    splitter_.mark_unfinished_as_read();
    lines_.finish(messages_);
    if (table_) table_->finish(messages_);
}

void ChatReader::pause() {
    if (splitter_.has_unread_bytes() && holds_whole_result(splitter_.unfinished().text)) {
        read_line(splitter_.unfinished());
        splitter_.mark_unfinished_as_read();
    }
    lines_.finish(messages_);
}

std::optional<ChatMessage> ChatReader::next() {
    if (messages_.empty()) return std::nullopt;
    ChatMessage message = std::move(messages_.front());
    messages_.pop_front();
    // YouTube's handles, and mentions, have an @ that is no part of the name.
    if (message.sender.starts_with('@')) message.sender.erase(0, 1);
    return message;
}

std::int64_t ChatReader::lines_read() const {
    return is_json() ? json_.lines_read() : splitter_.lines_read();
}

}  // namespace perennial
