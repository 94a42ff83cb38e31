// The hacker's graph: a tree on a lattice, grown zone by zone, with loops inside the zones.
#pragma once

#include <optional>
#include <vector>

#include "content/relay/level.hpp"
#include "engine/core/random.hpp"

namespace perennial::relay::v1 {

class GraphGrower {
public:
    // It begins with the entry. The lattice has room for about that many nodes.
    GraphGrower(Level& level, int nodes, Rng& rng);

    // Adds a node to the present zone, linked to one of its latest. Empty if there is no room.
    std::optional<Cell> add(Node::Kind kind);
    // Begins a new zone, with a firewall or a junction's node and a plain node beyond it. That
    // node's ports are left `quarters` short of meeting.
    std::optional<Cell> add_gate(Node::Kind kind, int quarters);
    // A dead end beside this node, if there is room.
    std::optional<Cell> add_spur(Cell from, Node::Kind kind);
    void add_loops();
    // Whether a node is at this place, or may come to be.
    [[nodiscard]] bool has_slot_at(Cell cell) const;

private:
    struct Site {
        Cell slot;  // In the lattice.
        int zone = 0;
        bool can_branch = true;
    };

    [[nodiscard]] Cell place_of(Cell slot) const;
    [[nodiscard]] std::vector<Direction> free_sides(Cell slot) const;
    std::optional<Cell> grow_from(int parent, Node::Kind kind, int zone, std::size_t least_free);
    std::optional<Cell> grow(Node::Kind kind, int zone, std::size_t least_free);

    Level* level_;
    Rng* rng_;
    Grid<int> lattice_;        // Each slot's node, or -1.
    std::vector<Site> sites_;  // By node.
    int zone_ = 0;
    bool has_switch_ = false;  // In that zone.
};

}  // namespace perennial::relay::v1
