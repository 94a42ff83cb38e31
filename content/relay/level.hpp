// A level of Relay: a floor for the agent, a graph over it for the hacker, and the devices by which
// each opens the other's way.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/grid.hpp"
#include "engine/rules/status.hpp"

namespace perennial::relay {

inline constexpr Cell floor_size{32, 18};
inline constexpr int most_nodes = 48;
inline constexpr int most_devices = 32;
inline constexpr int most_junctions = 3;
inline constexpr int most_patrols = 24;
inline constexpr int most_waypoints = 8;
// Every patrol repeats in this time.
inline constexpr int cycle_ticks = 480;

enum class Role : std::uint8_t { agent, hacker };
inline constexpr std::array roles{Role::agent, Role::hacker};
inline constexpr std::array<std::string_view, 2> role_names{"agent", "hacker"};

constexpr Role partner_of(Role role) {
    return role == Role::agent ? Role::hacker : Role::agent;
}

// The agent enters and leaves at the `exit`.
enum class Tile : std::uint8_t { floor, wall, exit, prize, mine };

// A bit for each direction.
using Ports = unsigned;

constexpr Ports port(Direction direction) {
    return 1U << static_cast<unsigned>(direction);
}

constexpr Ports turned_ports(Ports ports, int quarters) {
    const Ports shifted = ports << static_cast<unsigned>(quarters % 4);
    return (shifted | shifted >> 4U) & 15U;
}

struct Node {
    enum class Kind : std::uint8_t { plain, entry, latch, hold, firewall, core, decoy };

    Cell at;
    Ports ports = 0;
    Kind kind = Kind::plain;
};

// It stands on the floor, and its target is a node: the one that works it, or that it works.
struct Machine {
    enum class Kind : std::uint8_t { door, vault, laser, camera, terminal, junction };

    Kind kind = Kind::door;
    Cell at;
    Cell target;

    [[nodiscard]] bool is_door() const { return kind <= Kind::vault; }
    [[nodiscard]] bool is_held() const { return kind == Kind::laser || kind == Kind::camera; }
    [[nodiscard]] bool fills_doorway() const { return kind <= Kind::laser; }
    [[nodiscard]] bool is_console() const { return kind >= Kind::terminal; }
    // The role that it stands in the way of. The other works it.
    [[nodiscard]] Role stops() const { return is_console() ? Role::hacker : Role::agent; }
};

// A guard on the floor or a sentinel on the graph. It goes round its path, and back to the start.
struct Patrol {
    Role layer = Role::agent;
    std::vector<Cell> path{};
    int phase = 0;  // In ticks.
};

inline constexpr std::array<std::string_view, 7> node_names{"plain",    "entry", "latch", "hold",
                                                            "firewall", "core",  "decoy"};
inline constexpr std::array<std::string_view, 6> device_names{"door",   "vault",    "laser",
                                                              "camera", "terminal", "junction"};
inline constexpr std::array<std::string_view, 2> layer_names{"floor", "graph"};

struct Options {
    enum class Form : std::uint8_t {
        solo,   // One role moves at a time.
        pair,   // Both move.
        apart,  // A game has one role, and passwords stand in for the other.
    };

    Form form = Form::solo;

    bool operator==(const Options&) const = default;
};

struct Level {
    Grid<Tile> tiles{floor_size.x, floor_size.y, Tile::wall};
    std::vector<Node> nodes{};
    std::vector<Machine> devices{};
    std::vector<Patrol> patrols{};
    std::optional<int> par{};  // The ticks of the solver's plan.
    Options options{};

    [[nodiscard]] bool is_apart() const { return options.form == Options::Form::apart; }
    // Each is null if there is none.
    [[nodiscard]] const Node* node_at(Cell cell) const;
    [[nodiscard]] const Machine* device_at(Cell cell) const;
    // The first node that lies that way from the cell.
    [[nodiscard]] const Node* next_in_line(Cell cell, Direction direction) const;

    // These two give [0, 0] if there is none.
    [[nodiscard]] Cell place_of(Tile tile) const;
    [[nodiscard]] Cell place_of(Node::Kind kind) const;
    [[nodiscard]] Cell start_of(Role role) const {
        return role == Role::agent ? place_of(Tile::exit) : place_of(Node::Kind::entry);
    }
};

constexpr bool is_inside_walls(Cell cell) {
    return cell.x > 0 && cell.y > 0 && cell.x < floor_size.x - 1 && cell.y < floor_size.y - 1;
}

// Throws BadInput that names the first fault.
void check(const Level& level);

// A stage of the generator.
struct Snapshot {
    Level level;
};

}  // namespace perennial::relay
