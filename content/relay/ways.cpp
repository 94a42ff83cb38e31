#include "content/relay/ways.hpp"

#include <algorithm>

namespace perennial::relay {

DeviceSet devices_worked_from(const Level& level, Cell node) {
    DeviceSet set = 0;
    for (const Machine& device : level.devices) {
        if (device.target == node && !device.is_console()) set |= bit_of(level, device);
    }
    return set;
}

Ports ports_of(const Level& level, const Switches& switches, const Node& node) {
    int quarters = 0;
    for (int index = 0; switches.turns != 0 && index < std::ssize(level.devices); ++index) {
        if (level.devices[index].target == node.at) quarters += switches.turns_of(index);
    }
    return turned_ports(node.ports, quarters) | (level.is_apart() ? node.ports : 0);
}

bool is_firewall_up(const Level& level, const Switches& switches, const Node& node) {
    return node.kind == Node::Kind::firewall &&
           std::ranges::none_of(level.devices, [&](const Machine& device) {
               return device.target == node.at && (switches.worked & bit_of(level, device)) != 0;
           });
}

const Node* linked_node(const Level& level, const Switches& switches, const Node& node,
                        Direction direction) {
    if ((ports_of(level, switches, node) & port(direction)) == 0) return nullptr;
    const Node* const next = level.next_in_line(node.at, direction);
    const bool meets =
        next != nullptr && (ports_of(level, switches, *next) & port(opposite(direction))) != 0;
    return meets ? next : nullptr;
}

std::optional<Cell> move_from(const Level& level, const Switches& switches, Role role, Cell from,
                              Direction direction) {
    if (role == Role::hacker) {
        const Node* const next = linked_node(level, switches, *level.node_at(from), direction);
        if (next == nullptr || is_firewall_up(level, switches, *next)) return std::nullopt;
        return next->at;
    }
    const Cell to = from + direction;
    const Machine* const device = level.device_at(to);
    const bool is_shut =
        device != nullptr && device->is_door() && (switches.worked & bit_of(level, *device)) == 0;
    if (level.tiles[to] == Tile::wall || is_shut) return std::nullopt;
    return to;
}

}  // namespace perennial::relay
