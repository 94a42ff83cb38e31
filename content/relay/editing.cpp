// The Lab's tools for Relay.
#include <algorithm>
#include <array>
#include <span>

#include "content/relay/rules.hpp"
#include "content/relay/watch.hpp"

namespace perennial::relay {
namespace {

enum class ToolName : std::uint8_t {
    move,
    ports,
    node,
    floor,
    wall,
    door,
    laser,
    camera,
    terminal,
    junction,
    guard,
    sentinel,
    mine,
    decoy,
    erase
};

// clang-format off
constexpr auto relay_tools = std::to_array<Tool>({
    {"Move",     Tool::Use::carry, "Carries a device, the exit, the prize or a node."},
    {"Ports",    Tool::Use::touch, "Beside a node, adds or removes its port on that side. Ports that meet nothing are red."},
    {"Node",     Tool::Use::touch, "Adds a node, or takes it away with its devices."},
    {"Floor",    Tool::Use::paint, "Lays floor."},
    {"Wall",     Tool::Use::paint, "Builds a wall."},
    {"Door",     Tool::Use::carry, "From a tile to the node that is to open it."},
    {"Laser",    Tool::Use::carry, "From a tile to the node that is to still it."},
    {"Camera",   Tool::Use::carry, "From a tile by a wall to the node that is to still it."},
    {"Terminal", Tool::Use::carry, "From a tile to the node that is to be its firewall."},
    {"Junction", Tool::Use::carry, "From a tile to the node that it is to turn."},
    {"Guard",    Tool::Use::carry, "From one end of his walk to the other."},
    {"Sentinel", Tool::Use::carry, "From one node to another in line with it."},
    {"Mine",     Tool::Use::touch, "Lays a mine, or takes it away."},
    {"Decoy",    Tool::Use::touch, "Makes a plain node a decoy, or plain again."},
    {"Erase",    Tool::Use::touch, "Takes away a device, or a patrol that turns here."},
});
// clang-format on

Node& node_to_change(Level& level, Cell at) {
    const auto node = std::ranges::find(level.nodes, at, &Node::at);
    if (node == level.nodes.end()) throw BadInput("there is no node there");
    return *node;
}

void move_node(Level& level, Cell from, Cell to) {
    node_to_change(level, from).at = to;
    for (Machine& device : level.devices) {
        if (device.target == from) device.target = to;
    }
    for (Patrol& patrol : level.patrols) {
        if (patrol.layer == Role::hacker) std::ranges::replace(patrol.path, from, to);
    }
}

void carry(Level& level, Cell from, Cell to) {
    if (const auto device = std::ranges::find(level.devices, from, &Machine::at);
        device != level.devices.end()) {
        device->at = to;
    } else if (level.tiles[from] == Tile::exit || level.tiles[from] == Tile::prize) {
        if (level.tiles[to] != Tile::floor) throw BadInput("it needs bare floor");
        std::swap(level.tiles[from], level.tiles[to]);
    } else {
        move_node(level, from, to);
    }
}

// Between two nodes that are both beside the cell, it changes both.
void toggle_ports(Level& level, Cell at) {
    bool is_found = false;
    for (Node& node : level.nodes) {
        if (const std::optional<Direction> side = direction_between(node.at, at)) {
            node.ports ^= port(*side);
            is_found = true;
        }
    }
    if (!is_found) throw BadInput("touch a tile beside a node");
}

void add_or_take_node(Level& level, Cell at) {
    if (std::erase_if(level.nodes, [at](const Node& node) { return node.at == at; }) == 0) {
        level.nodes.push_back({at});
        return;
    }
    std::erase_if(level.devices, [at](const Machine& device) { return device.target == at; });
    std::erase_if(level.patrols, [at](const Patrol& patrol) {
        return patrol.layer == Role::hacker && std::ranges::count(patrol.path, at) > 0;
    });
}

// A stroke passes over the outer wall, the exit, the prize and devices.
void paint_tile(Level& level, Cell at, Tile tile) {
    if (is_inside_walls(at) && level.tiles[at] != Tile::exit && level.tiles[at] != Tile::prize &&
        level.device_at(at) == nullptr)
        level.tiles[at] = tile;
}

void add_device(Level& level, const Machine& device, Node::Kind target_kind) {
    Node& target = node_to_change(level, device.target);
    if (target.kind == Node::Kind::plain) target.kind = target_kind;
    level.devices.push_back(device);
}

void toggle_decoy(Node& node) {
    if (node.kind != Node::Kind::plain && node.kind != Node::Kind::decoy)
        throw BadInput("only a plain node can be a decoy");
    node.kind = node.kind == Node::Kind::plain ? Node::Kind::decoy : Node::Kind::plain;
}

// A node that then has no device is plain again.
void erase_at(Level& level, Cell at) {
    const Machine* const device = level.device_at(at);
    if (device == nullptr) {
        std::erase_if(level.patrols, [at](const Patrol& patrol) {
            return std::ranges::count(patrol.path, at) > 0;
        });
        return;
    }
    const Cell target = device->target;
    std::erase_if(level.devices, [at](const Machine& each) { return each.at == at; });
    if (std::ranges::count(level.devices, target, &Machine::target) == 0 &&
        level.node_at(target)->kind != Node::Kind::core)
        node_to_change(level, target).kind = Node::Kind::plain;
}

}  // namespace

std::span<const Tool> Rules::tools() {
    return relay_tools;
}

Level Rules::edit(const Level& level, const Edit& edit) {
    using enum Machine::Kind;
    Level edited = level;
    const Cell at{edit.at.x, edit.at.y};
    const Cell to{edit.to.x, edit.to.y};
    switch (static_cast<ToolName>(edit.tool)) {
        case ToolName::move: carry(edited, at, to); break;
        case ToolName::ports: toggle_ports(edited, at); break;
        case ToolName::node: add_or_take_node(edited, at); break;
        case ToolName::floor: paint_tile(edited, at, Tile::floor); break;
        case ToolName::wall: paint_tile(edited, at, Tile::wall); break;
        case ToolName::door: add_device(edited, {door, at, to}, Node::Kind::latch); break;
        case ToolName::laser: add_device(edited, {laser, at, to}, Node::Kind::hold); break;
        case ToolName::camera: add_device(edited, {camera, at, to}, Node::Kind::hold); break;
        case ToolName::terminal:
            add_device(edited, {terminal, at, to}, Node::Kind::firewall);
            break;
        case ToolName::junction: add_device(edited, {junction, at, to}, Node::Kind::plain); break;
        case ToolName::guard: edited.patrols.push_back({Role::agent, {at, to}}); break;
        case ToolName::sentinel: edited.patrols.push_back({Role::hacker, {at, to}}); break;
        case ToolName::mine:
            paint_tile(edited, at, level.tiles[at] == Tile::mine ? Tile::floor : Tile::mine);
            break;
        case ToolName::decoy: toggle_decoy(node_to_change(edited, at)); break;
        case ToolName::erase: erase_at(edited, at); break;
    }
    check(edited);
    return edited;
}

std::optional<Contents> Rules::contents_at(const Level& level, Spot spot) {
    if (!is_inside_walls({spot.x, spot.y})) return std::nullopt;
    const Tile tile = level.tiles[{spot.x, spot.y}];
    return static_cast<Contents>(tile == Tile::wall || tile == Tile::mine ? tile : Tile::floor);
}

Level Rules::filled(const Level& level, std::span<const FilledSpot> spots) {
    Level edited = level;
    for (const auto& [spot, contents] : spots)
        paint_tile(edited, {spot.x, spot.y}, static_cast<Tile>(contents));
    check(edited);
    return edited;
}

}  // namespace perennial::relay
