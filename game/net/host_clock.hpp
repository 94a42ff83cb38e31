// A guest's estimate of when, by the host's clock, a message that it sends will arrive.
#pragma once

#include <deque>
#include <optional>

#include "game/net/messages.hpp"

namespace perennial::net {

class HostClock {
public:
    void take(const HostUpdate& update, Time now);

    // Empty until the host has answered.
    [[nodiscard]] std::optional<Time> arrival_of_message_at(Time now) const {
        return samples_.empty() ? std::nullopt : std::optional(now + offset_);
    }
    // There and back.
    [[nodiscard]] Time delay() const { return median_of(&Sample::delay); }

private:
    struct Sample {
        Time offset;
        Time delay;
    };

    // A median, since a message that was held up says nothing about the next.
    [[nodiscard]] Time median_of(Time Sample::* figure) const;

    std::deque<Sample> samples_;  // The latest.
    std::optional<std::uint32_t> last_sent_ms_;
    Time offset_{};
};

}  // namespace perennial::net
