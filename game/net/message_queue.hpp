// Messages that wait to be read or sent. It stays small whatever the other side does.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/platform/network.hpp"

namespace perennial::net {

class MessageQueue {
public:
    // The oldest makes way, since a newer one says all that it said. Of one that is too long, only
    // enough is kept for its reader to refuse it.
    void push(std::string_view message) {
        constexpr std::size_t most_waiting = 256;
        if (messages_.size() == most_waiting) messages_.pop_front();
        messages_.emplace_back(message.substr(0, max_message_bytes + 1));
    }

    std::optional<std::string> pop() {
        if (messages_.empty()) return std::nullopt;
        std::string message = std::move(messages_.front());
        messages_.pop_front();
        return message;
    }

    [[nodiscard]] bool is_empty() const { return messages_.empty(); }

private:
    std::deque<std::string> messages_;
};

}  // namespace perennial::net
