#include "tests/fuzz/chat_targets.hpp"

#include <algorithm>

#include "game/cli/chat_forms.hpp"
#include "game/sharing/chat/chat_reader.hpp"
#include "game/sharing/result_line.hpp"
#include "tests/fuzz/targets.hpp"

namespace perennial::fuzz {
namespace {

std::vector<std::string> chat_samples_in(std::initializer_list<std::string_view> names) {
    const std::vector<ChatMessage> messages{
        {"gorse", "is it the hopping one, again"},
        {"moss",
         "Perennial | a | HOP-1601-MQJW-KB1T | 3 stars, 1 try, 0:41 | "
         "replay=14E-a11fSe05UZDk7aPmjU8"}};
    std::vector<std::string> samples;
    for (const ChatForm& form : chat_forms()) {
        if (std::ranges::count(names, form.name) > 0) samples.push_back(form.write(messages));
    }
    return samples;
}

std::vector<ChatMessage> read_in_pieces(std::string_view input, std::size_t piece) {
    ChatReader reader;
    for (std::size_t start = 0; start < input.size(); start += piece)
        reader.read(input.substr(start, piece));
    reader.finish();
    std::vector<ChatMessage> messages;
    while (std::optional<ChatMessage> message = reader.next()) messages.push_back(*message);
    return messages;
}

}  // namespace

std::vector<std::string> chat_line_samples() {
    return chat_samples_in(
        {"chatterino", "hexchat", "twitch-irc", "downloader-text", "discord-text"});
}

std::vector<std::string> chat_table_samples() {
    return chat_samples_in({"discord-csv", "spreadsheet"});
}

std::vector<std::string> chat_json_samples() {
    return chat_samples_in({"discord-json", "downloader-json", "twitch-json", "yt-dlp"});
}

bool read_any_chat(std::string_view input) {
    const std::vector<ChatMessage> messages = read_in_pieces(input, input.size());
    insist(read_in_pieces(input, 1 + input.size() % 7) == messages,
           "the messages depend on how the bytes arrive");
    insist(std::ranges::is_sorted(messages, {}, &ChatMessage::end_offset),
           "an offset is out of order");
    insist(messages.empty() || messages.back().end_offset <= std::ssize(input),
           "an offset is past the end");
    return std::ranges::any_of(messages, [](const ChatMessage& message) {
        return !message.sender.empty() && holds_whole_result(message.text);
    });
}

}  // namespace perennial::fuzz
