// Puts a gate before each zone of both layers, and its switch in the zone that the other role has
// just gained.
#pragma once

#include <vector>

#include "content/relay/v1/graph_grower.hpp"
#include "content/relay/v1/rooms.hpp"

namespace perennial::relay::v1 {

struct GateRecipe {
    Role first = Role::hacker;  // Who has work to do at the start.
    int holds = 0;
    int junctions = 0;
    int spare_nodes = 0;  // In each zone.
    // For this many zones in a row, the hacker gets to the switch of the agent's next gate without
    // waiting for the agent's console, so both have a task at once.
    int shared_zones = 0;
    bool is_apart = false;
};

// Also places the exit and the prize. False if something has no room.
bool place_gates(Level& level, const std::vector<Room>& rooms, GraphGrower& graph,
                 const GateRecipe& recipe, Rng& rng);

}  // namespace perennial::relay::v1
