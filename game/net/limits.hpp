// The figures of the protocol. docs/network.md explains them.
#pragma once

#include <chrono>
#include <cstdint>

#include "engine/rules/status.hpp"

namespace perennial::net {

// Since a host or a guest was made.
using Time = std::chrono::microseconds;
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;

// Raised whenever the messages change after a release.
inline constexpr int protocol_version = 1;

// What a host allows.
inline constexpr int most_peers = 8;
inline constexpr int most_messages_a_second = 120;
inline constexpr Time time_to_authenticate = std::chrono::seconds(3);
inline constexpr int most_failures_a_minute = 5;
inline constexpr int most_ticks_ahead = 30;
inline constexpr int max_name_bytes = 100;
inline constexpr int max_name_characters = 20;

// In ticks.
inline constexpr int input_delay = 2;
inline constexpr int arrival_lead = 3;
inline constexpr int longest_rollback = 20;
inline constexpr int most_ticks_in_update = 32;
// A guest that is further behind than that gets the log in blocks of this length.
inline constexpr int ticks_in_block = 256;

// The longest that either side leaves between messages.
inline constexpr Time heartbeat = std::chrono::milliseconds(50);
inline constexpr Time silence_until_away = std::chrono::seconds(1);
inline constexpr Time seat_kept_for = std::chrono::seconds(60);
// How long a guest waits for a seat, and then for a host that has gone silent.
inline constexpr Time wait_for_seat = std::chrono::seconds(4);
inline constexpr Time wait_for_host = std::chrono::seconds(10);

constexpr std::uint32_t in_ms(Time time) {
    return static_cast<std::uint32_t>(std::chrono::floor<std::chrono::milliseconds>(time).count());
}

}  // namespace perennial::net
