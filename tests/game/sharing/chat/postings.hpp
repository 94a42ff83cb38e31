// Says who posted each result in a piece of chat.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/sharing/chat/chat_reader.hpp"
#include "game/sharing/result_line.hpp"

namespace perennial {

inline constexpr std::string_view posted_result =
    "Perennial | ingame | HOP-1601-MQJW-KB1T | 3 stars, 1 try, 0:41 | "
    "replay=14E-a11fSe05UZDk7aPmjU8";

// With a result in place of each "RESULT".
inline std::string with_results(std::string text) {
    constexpr std::string_view mark = "RESULT";
    for (std::size_t place = text.find(mark); place != std::string::npos; place = text.find(mark))
        text.replace(place, mark.size(), posted_result);
    return text;
}

// Such as "wren, ?, (fault)", in which the second result has no sender.
inline std::string posters_among(const std::vector<ChatMessage>& messages) {
    std::string posters;
    for (const ChatMessage& message : messages) {
        if (message.fault.empty() && message.text.find(posted_result) == std::string::npos)
            continue;
        if (!posters.empty()) posters += ", ";
        if (!message.fault.empty()) {
            posters += '(' + message.fault + ')';
        } else {
            posters += message.sender.empty() ? "?" : message.sender;
        }
    }
    return posters;
}

inline std::string posters_in(const std::string& chat) {
    ChatReader reader;
    reader.read(with_results(chat));
    reader.finish();
    std::vector<ChatMessage> messages;
    while (const std::optional<ChatMessage> message = reader.next()) messages.push_back(*message);
    return posters_among(messages);
}

}  // namespace perennial
