// Which doors and links are open, given the devices that have been worked.
#pragma once

#include <cstdint>
#include <optional>

#include "content/relay/level.hpp"

namespace perennial::relay {

// A bit for each device, by its place in the level.
using DeviceSet = std::uint32_t;

inline DeviceSet bit_of(const Level& level, const Machine& device) {
    return DeviceSet{1} << (&device - level.devices.data());
}

struct Switches {
    DeviceSet worked = 0;     // The doors that are open, and the terminals that have been used.
    std::uint64_t turns = 0;  // Two bits for each device: the quarters that a junction has turned.

    [[nodiscard]] int turns_of(int device) const {
        return static_cast<int>(turns >> (2 * device) & 3U);
    }
    void set_turns(int device, int quarters) {
        turns ^= static_cast<std::uint64_t>(turns_of(device) ^ quarters % 4) << (2 * device);
    }
    bool operator==(const Switches&) const = default;
};

// Those that the hacker works from the node at this place.
DeviceSet devices_worked_from(const Level& level, Cell node);

// Apart, a junction adds the turned ports and breaks nothing.
Ports ports_of(const Level& level, const Switches& switches, const Node& node);
bool is_firewall_up(const Level& level, const Switches& switches, const Node& node);

// The node that a port leads to: the next in line, if that has the facing port.
const Node* linked_node(const Level& level, const Switches& switches, const Node& node,
                        Direction direction);

// Where one move takes a role: a tile for the agent, a link for the hacker. Lasers and mines do not
// stop him, but catch him.
std::optional<Cell> move_from(const Level& level, const Switches& switches, Role role, Cell from,
                              Direction direction);

}  // namespace perennial::relay
