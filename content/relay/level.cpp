#include "content/relay/level.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "content/relay/watch.hpp"
#include "engine/core/errors.hpp"

namespace perennial::relay {
namespace {

[[noreturn]] void refuse_at(std::string_view name, Cell at, std::string_view fault) {
    throw BadInput(fmt::format("the {} at [{}, {}] {}", name, at.x, at.y, fault));
}

void check_device(const Level& level, const Machine& device) {
    using enum Node::Kind;
    constexpr std::array target_kinds{latch, core, hold, hold, firewall, plain};
    const std::string_view name = device_names[static_cast<int>(device.kind)];
    const Node::Kind wanted = target_kinds[static_cast<int>(device.kind)];
    const Node* const target = level.node_at(device.target);
    if (level.tiles[device.at] != Tile::floor) refuse_at(name, device.at, "needs bare floor");
    if (level.device_at(device.at) != &device) refuse_at(name, device.at, "shares its tile");
    if (target == nullptr || target->kind != wanted)
        refuse_at(
            name, device.at,
            fmt::format("needs a {} node as its target", node_names[static_cast<int>(wanted)]));
    if (device.kind == Machine::Kind::camera && !facing_of_camera(level, device.at))
        refuse_at(name, device.at, "needs a wall behind it");
}

void check_patrol(const Level& level, const Patrol& patrol) {
    const bool is_guard = patrol.layer == Role::agent;
    const std::string_view name = is_guard ? "guard" : "sentinel";
    if (patrol.path.size() < 2) throw BadInput("a patrol needs two places or more");
    Cell from = patrol.path.back();
    for (const Cell to : patrol.path) {
        if ((from.x == to.x) == (from.y == to.y))
            refuse_at(name, from, "must go straight along a row or a column to its next place");
        if (!is_guard && level.node_at(to) == nullptr) refuse_at(name, to, "must turn at a node");
        for (; from != to; from = from + direction_towards(from, to)) {
            if (is_guard && blocks_sight(level, from))
                refuse_at(name, from, "meets a wall or a door");
        }
    }
    if (length_of(patrol) * ticks_a_tile(patrol) > cycle_ticks)
        refuse_at(name, from,
                  fmt::format("has a round of over {} tiles", cycle_ticks / ticks_a_tile(patrol)));
}

void check_counts(const Level& level) {
    if (std::ranges::count(level.tiles.values(), Tile::exit) != 1 ||
        std::ranges::count(level.tiles.values(), Tile::prize) != 1)
        throw BadInput("a floor needs exactly one exit (@) and one prize ($)");
    if (std::ranges::count(level.nodes, Node::Kind::entry, &Node::kind) != 1 ||
        std::ranges::count(level.nodes, Node::Kind::core, &Node::kind) != 1)
        throw BadInput("a graph needs exactly one entry and one core");
    if (std::ranges::count(level.devices, Machine::Kind::vault, &Machine::kind) != 1)
        throw BadInput("a floor needs exactly one vault");
    if (std::ssize(level.nodes) > most_nodes || std::ssize(level.devices) > most_devices ||
        std::ssize(level.patrols) > most_patrols ||
        std::ranges::count(level.devices, Machine::Kind::junction, &Machine::kind) > most_junctions)
        throw BadInput(fmt::format(
            "a level holds at most {} nodes, {} patrols and {} devices, {} of them junctions",
            most_nodes, most_patrols, most_devices, most_junctions));
}

}  // namespace

const Node* Level::node_at(Cell cell) const {
    const auto found = std::ranges::find(nodes, cell, &Node::at);
    return found == nodes.end() ? nullptr : &*found;
}

const Machine* Level::device_at(Cell cell) const {
    const auto found = std::ranges::find(devices, cell, &Machine::at);
    return found == devices.end() ? nullptr : &*found;
}

const Node* Level::next_in_line(Cell cell, Direction direction) const {
    const Node* next = nullptr;
    for (const Node& node : nodes) {
        const int gap = distance(cell, node.at);
        if (gap > 0 && node.at == cell + offset(direction) * gap &&
            (next == nullptr || gap < distance(cell, next->at)))
            next = &node;
    }
    return next;
}

Cell Level::place_of(Tile tile) const {
    const auto found = std::ranges::find(tiles.values(), tile);
    return found == tiles.values().end()
               ? Cell{}
               : tiles.cell_at(static_cast<int>(found - tiles.values().begin()));
}

Cell Level::place_of(Node::Kind kind) const {
    const auto found = std::ranges::find(nodes, kind, &Node::kind);
    return found == nodes.end() ? Cell{} : found->at;
}

void check(const Level& level) {
    for (const Cell cell : level.tiles.cells()) {
        if (!is_inside_walls(cell) && level.tiles[cell] != Tile::wall)
            throw BadInput("the floor needs a wall all round it");
    }
    check_counts(level);
    for (const Node& node : level.nodes) {
        if (level.node_at(node.at) != &node) refuse_at("node", node.at, "shares its place");
    }
    for (const Machine& device : level.devices) check_device(level, device);
    for (const Patrol& patrol : level.patrols) check_patrol(level, patrol);
}

}  // namespace perennial::relay
