// Playing apart: working a device shows its password, which the partner enters at its gate.
#pragma once

#include <array>

#include "content/relay/ways.hpp"

namespace perennial::relay {

inline constexpr int password_length = 3;
inline constexpr int icon_count = 16;
inline constexpr int password_count = icon_count * icon_count * icon_count;

// It follows from the level. Devices that one node works share theirs.
int password_of(const Level& level, const Machine& device);

constexpr std::array<int, password_length> icons_of(int password) {
    return {password / icon_count / icon_count, password / icon_count % icon_count,
            password % icon_count};
}

// The gates that a role at this place can enter a password at, but for those that are open for
// good.
DeviceSet panels_at(const Level& level, const Switches& switches, Role role, Cell at);

}  // namespace perennial::relay
