#include "content/relay/passwords.hpp"

#include <algorithm>

#include "content/relay/watch.hpp"
#include "engine/core/hash.hpp"

namespace perennial::relay {
namespace {

bool is_within_reach(const Level& level, const Machine& device, Cell at) {
    if (device.kind == Machine::Kind::camera) return distance(device.at, at) <= 2 * sight_tiles;
    if (device.fills_doorway()) return distance(device.at, at) <= 1;
    return at == device.target || std::ranges::any_of(directions, [&](Direction direction) {
               const Node* const next = level.next_in_line(at, direction);
               return next != nullptr && next->at == device.target &&
                      (level.node_at(at)->ports & port(direction)) != 0;
           });
}

}  // namespace

int password_of(const Level& level, const Machine& device) {
    Hasher hasher;
    for (const Node& node : level.nodes) hasher.add(node.at.x, node.at.y, node.ports);
    for (const Machine& each : level.devices) hasher.add(each.at.x, each.at.y);
    return static_cast<int>(hasher.add(device.target.x, device.target.y).value32() %
                            password_count);
}

DeviceSet panels_at(const Level& level, const Switches& switches, Role role, Cell at) {
    DeviceSet panels = 0;
    for (const Machine& device : level.devices) {
        if (device.stops() == role && is_within_reach(level, device, at))
            panels |= bit_of(level, device);
    }
    return panels & ~switches.worked;
}

}  // namespace perennial::relay
