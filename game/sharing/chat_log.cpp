#include "game/sharing/chat_log.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"

namespace perennial {
namespace {

constexpr std::size_t chunk_bytes = 65'536;  // Also the longest line: no message is near it.
constexpr std::size_t none = std::string_view::npos;

// "12:01:33", "2026-12-25T12:01:33Z" or "PM", but not a name made of digits, with its colon.
bool is_time_stamp(std::string_view word) {
    if (word == "AM" || word == "PM" || word == "UTC" || word == "-" || word == "|") return true;
    const std::size_t mark = word.find_first_of(":-/.");
    return word.find_first_not_of("0123456789:-/.+TZ") == none && mark != none && mark > 0 &&
           mark + 1 < word.size();
}

// Time stamps, the channel and whatever is in brackets. Tabs and commas part the columns of a
// table.
std::string_view without_stamps(std::string_view lead) {
    constexpr std::string_view gaps = " \t,\"";
    while (true) {
        lead.remove_prefix(std::min(lead.size(), lead.find_first_not_of(gaps)));
        const std::string_view word = lead.substr(0, lead.find_first_of(gaps));
        const std::size_t bracket = word.find_first_of("[(") == 0 ? lead.find_first_of("])") : none;
        if (bracket != none) {
            lead.remove_prefix(bracket + 1);
        } else if (word.starts_with('#') || is_time_stamp(word)) {
            lead.remove_prefix(word.size());
        } else {
            return lead;
        }
    }
}

// IRC marks moderators and the like with a sign before the name.
std::string_view without_badges(std::string_view name) {
    return name.substr(std::min(name.size(), name.find_first_not_of(" @+%~&!$")));
}

}  // namespace

std::string_view sender_in(std::string_view lead) {
    if (lead.starts_with("\uFEFF")) lead.remove_prefix(3);
    const bool is_raw_irc = lead.starts_with('@') || lead.starts_with(':');
    if (const std::size_t command = lead.find(" PRIVMSG "); is_raw_irc && command != none) {
        const std::string_view mask = lead.substr(0, command);
        const std::string_view nick = mask.substr(mask.rfind(':') + 1);
        return nick.substr(0, nick.find('!'));
    }
    const std::string_view rest = without_stamps(lead);
    if (rest.starts_with('<'))
        return rest.find('>') == none ? "" : without_badges(rest.substr(1, rest.find('>') - 1));
    std::size_t end = std::min(rest.find(": "), rest.find('\t'));
    const bool is_table = lead.size() > rest.size() &&
                          std::string_view(",\"").find(lead[lead.size() - rest.size() - 1]) != none;
    if (is_table) end = std::min(end, rest.find_first_of(",\""));
    if (end == none && rest.ends_with(':')) end = rest.size() - 1;
    if (end == none) return "";
    const std::string_view name = trimmed(rest.substr(0, end));
    return name.starts_with('@') ? name.substr(1) : name;
}

std::optional<std::string> ChatLog::next_line() {
    while (true) {
        if (!rest().empty() && std::exchange(is_after_return_, false) && rest().front() == '\n')
            ++taken_;
        const std::size_t end = buffer_.find_first_of("\r\n", taken_);
        if (end != none) {
            is_after_return_ = buffer_[end] == '\r';
            ++lines_read_;
            const std::size_t start = std::exchange(taken_, end + 1);
            return buffer_.substr(start, end - start);
        }
        buffer_.erase(0, rest().size() > chunk_bytes ? buffer_.size() : taken_);
        taken_ = 0;
        if (!read_more()) return std::nullopt;
    }
}

bool ChatLog::read_more() {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path_, error);
    if (error) throw BadInput("cannot be read: " + error.message());
    if (size > std::uintmax_t{max_log_megabytes} * 1024 * 1024) {
        throw BadInput(
            fmt::format("larger than the limit of {} MB", with_commas(max_log_megabytes)));
    }
    if (size < bytes_read_) *this = ChatLog(path_);
    if (size == bytes_read_) return false;
    std::ifstream file(path_, std::ios::binary);
    if (!file) throw BadInput("cannot be read: " + std::generic_category().message(errno));
    std::string chunk(chunk_bytes, '\0');
    file.seekg(static_cast<std::streamoff>(bytes_read_)).read(chunk.data(), chunk_bytes);
    buffer_.append(chunk, 0, file.gcount());
    bytes_read_ += file.gcount();
    return file.gcount() > 0;
}

}  // namespace perennial
