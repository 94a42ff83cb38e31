// The actions of a mode with several seats, which a network can carry without knowing the mode.
#pragma once

#include <cstdint>

#include "engine/rules/status.hpp"

namespace perennial {

inline constexpr int most_seats = 4;

// All that a seat holds: a bit for each of seven buttons, or else `played_by_bot`.
using SeatInput = std::uint8_t;
inline constexpr SeatInput played_by_bot = 128;

inline constexpr int actions_a_seat = 256;

// From now on the seat holds this.
constexpr ActionNumber seat_action(int seat, SeatInput held) {
    return ActionNumber{seat} * actions_a_seat + held;
}

}  // namespace perennial
