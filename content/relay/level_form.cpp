// A level as text, as JSON and as packed numbers.
#include <string>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "content/cell_form.hpp"
#include "content/relay/planner.hpp"
#include "content/relay/rules.hpp"
#include "content/tile_rows.hpp"
#include "engine/rules/replay.hpp"

namespace perennial::relay {
namespace {

constexpr TileRows<Tile> floor_rows{floor_size, ".#@$*"};
constexpr std::string_view port_letters = "URDL";

std::string text_of(Ports ports) {
    std::string text;
    for (const Direction direction : directions) {
        if ((ports & port(direction)) != 0) text += letter_of(direction);
    }
    return text;
}

Ports read_ports(const JsonField& json) {
    Ports ports = 0;
    for (const char letter : json.text()) {
        const std::size_t place = std::string_view("URDLurdl").find(letter);
        if (place == std::string_view::npos)
            json.refuse(fmt::format("must be letters of {}", port_letters));
        ports |= port(directions[place % 4]);
    }
    return ports;
}

// An x marks a port that meets nothing.
std::vector<std::string> graph_rows(const Level& level) {
    std::vector<std::string> rows(floor_size.y, std::string(floor_size.x, ' '));
    for (const Node& node : level.nodes) {
        for (const Direction direction : directions) {
            const Node* const next = linked_node(level, {}, node, direction);
            const Cell stub = node.at + direction;
            for (Cell cell = stub; next != nullptr && cell != next->at; cell = cell + direction)
                rows[cell.y][cell.x] = is_vertical(direction) ? '|' : '-';
            if (next == nullptr && (node.ports & port(direction)) != 0 &&
                level.tiles.contains(stub))
                rows[stub.y][stub.x] = 'x';
        }
    }
    for (const Node& node : level.nodes)
        rows[node.at.y][node.at.x] = "o@LHFC?"[static_cast<int>(node.kind)];
    return rows;
}

// All but its par.
Level unpack_layers(Unpacker& unpacker) {
    Level level{floor_rows.unpack(unpacker)};
    level.nodes.resize(unpacker.take(0, most_nodes));
    for (Node& node : level.nodes)
        node = {cell_form::unpack(floor_size, unpacker), unpacker.take(0U, 15U),
                static_cast<Node::Kind>(unpacker.take(0, int{node_names.size()} - 1))};
    level.devices.resize(unpacker.take(0, most_devices));
    for (Machine& device : level.devices)
        device = {static_cast<Machine::Kind>(unpacker.take(0, int{device_names.size()} - 1)),
                  cell_form::unpack(floor_size, unpacker), cell_form::unpack(floor_size, unpacker)};
    level.patrols.resize(unpacker.take(0, most_patrols));
    for (Patrol& patrol : level.patrols)
        patrol = {roles[unpacker.take(0, 1)],
                  cell_form::unpack_list(floor_size, most_waypoints, unpacker),
                  unpacker.take(0, cycle_ticks - 1)};
    check(level);
    return level;
}

}  // namespace

// The floor, and beside it the graph.
std::string Rules::describe(const Level& level) {
    std::array layers{floor_rows.rows(level.tiles), graph_rows(level)};
    for (const auto& [kind, at, target] : level.devices)
        layers[0][at.y][at.x] = "DV!CTJ"[static_cast<int>(kind)];
    for (const auto& [layer, path, phase] : level.patrols) {
        for (const Cell cell : path)
            layers[static_cast<int>(layer)][cell.y][cell.x] = layer == Role::agent ? 'g' : 's';
    }
    std::string text;
    for (int y = 0; y < floor_size.y; ++y) {
        text += fmt::format("{}  {}", layers[0][y], layers[1][y]);
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

void Rules::write_level(const Level& level, Json& json) {
    json = {{"rows", floor_rows.rows(level.tiles)},
            {"nodes", Json::array()},
            {"devices", Json::array()},
            {"patrols", Json::array()}};
    for (const auto& [at, ports, kind] : level.nodes)
        json["nodes"].push_back({{"at", {at.x, at.y}},
                                 {"ports", text_of(ports)},
                                 {"kind", node_names[static_cast<int>(kind)]}});
    for (const auto& [kind, at, target] : level.devices)
        json["devices"].push_back({{"kind", device_names[static_cast<int>(kind)]},
                                   {"at", {at.x, at.y}},
                                   {"target", {target.x, target.y}}});
    for (const auto& [layer, path, phase] : level.patrols)
        json["patrols"].push_back({{"layer", layer_names[static_cast<int>(layer)]},
                                   {"path", cell_form::json_of(path)},
                                   {"phase", phase}});
}

Level Rules::read_level(const JsonField& json) {
    json.allow_only({"rows", "nodes", "devices", "patrols"});
    Level level{floor_rows.read(json["rows"])};
    for (const JsonField& node : json.list("nodes", most_nodes)) {
        node.allow_only({"at", "ports", "kind"});
        level.nodes.push_back({cell_form::read(node["at"], floor_size), read_ports(node["ports"]),
                               static_cast<Node::Kind>(node["kind"].choice(node_names))});
    }
    for (const JsonField& device : json.list("devices", most_devices)) {
        device.allow_only({"kind", "at", "target"});
        level.devices.push_back({static_cast<Machine::Kind>(device["kind"].choice(device_names)),
                                 cell_form::read(device["at"], floor_size),
                                 cell_form::read(device["target"], floor_size)});
    }
    for (const JsonField& patrol : json.list("patrols", most_patrols)) {
        patrol.allow_only({"layer", "path", "phase"});
        level.patrols.push_back(
            {roles[patrol["layer"].choice(layer_names)],
             cell_form::read_list(patrol["path"].items(most_waypoints), floor_size),
             patrol["phase"].integer(0, cycle_ticks - 1)});
    }
    check(level);
    return level;
}

void Rules::pack(const Level& level, Packer& packer) {
    TileRows<Tile>::pack(level.tiles, packer);
    packer.put(std::ssize(level.nodes));
    for (const auto& [at, ports, kind] : level.nodes) {
        cell_form::pack(at, packer);
        packer.put(ports);
        packer.put(static_cast<int>(kind));
    }
    packer.put(std::ssize(level.devices));
    for (const auto& [kind, at, target] : level.devices) {
        packer.put(static_cast<int>(kind));
        cell_form::pack(at, packer);
        cell_form::pack(target, packer);
    }
    packer.put(std::ssize(level.patrols));
    for (const auto& [layer, path, phase] : level.patrols) {
        packer.put(static_cast<int>(layer));
        cell_form::pack_list(path, packer);
        packer.put(phase);
    }
}

Level Rules::unpack(Unpacker& unpacker) {
    Level level = unpack_layers(unpacker);
    const Solution<Action> solution = solve(level, start_of(level), {});
    if (solution.verdict == Verdict::solved) level.par = solution.plan.final_tick;
    return level;
}

void Rules::pack_solved(const Level& level, Packer& packer) {
    pack(level, packer);
    packer.put(level.par.value_or(0));
}

Level Rules::unpack_solved(Unpacker& unpacker) {
    Level level = unpack_layers(unpacker);
    if (const int par = unpacker.take(0, max_replay_ticks); par > 0) level.par = par;
    return level;
}

}  // namespace perennial::relay
