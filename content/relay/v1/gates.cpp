#include "content/relay/v1/gates.hpp"

#include <algorithm>
#include <optional>

#include "content/relay/reach.hpp"
#include "content/relay/watch.hpp"

namespace perennial::relay::v1 {
namespace {

// The agent cannot get from a junction box through a hold before the hold wakes. If he could, he
// might shut the hacker out behind him.
constexpr int least_steps_from_box_to_hold = 5;

// `chosen` of `count`, at random.
std::vector<int> draw_flags(int count, int chosen, Rng& rng) {
    std::vector<int> flags(count);
    std::fill_n(flags.begin(), std::min(chosen, count), 1);
    rng.shuffle(flags);
    return flags;
}

class GatePlacer {
public:
    GatePlacer(Level& level, const std::vector<Room>& rooms, GraphGrower& graph,
               const GateRecipe& recipe, Rng& rng)
        : level_(&level), rooms_(&rooms), graph_(&graph), recipe_(&recipe), rng_(&rng) {}

    bool place() {
        const int zones = rooms_->back().zone;
        const int first_console = recipe_->first == Role::agent ? 0 : 1;
        const std::vector<int> holds = draw_flags(zones - 1, recipe_->holds, *rng_);
        const std::vector<int> junctions =
            draw_flags(zones - first_console, recipe_->junctions, *rng_);
        if (!place_ends()) return false;
        // The core comes after every console, so the last zone is never shared.
        const int shared = std::min(recipe_->shared_zones, zones - 1 - first_console);
        const int first_shared = shared > 0 ? rng_->between(first_console, zones - 1 - shared) : 0;
        for (int zone = 0; zone < zones; ++zone) {
            const bool is_shared = zone >= first_shared && zone < first_shared + shared;
            const bool is_held = zone + 1 < zones && holds[zone] == 1;
            if (is_shared && !add_floor_gate(zone + 1, is_held)) return false;
            if (zone >= first_console && !add_console(zone, junctions[zone - first_console] == 1))
                return false;
            for (int spare = 0; spare < recipe_->spare_nodes; ++spare)
                graph_->add(Node::Kind::plain);
            if (!is_shared && !add_floor_gate(zone + 1, is_held)) return false;
        }
        return are_boxes_clear_of_holds() && !do_junctions_face_each_other();
    }

private:
    // Against a wall, and under no node. Of a few, the furthest from the room's doorway.
    std::optional<Cell> spot_in(const Room& room) {
        std::vector<Cell> cells = room.cells();
        std::erase_if(cells, [&](Cell cell) {
            const auto is_crowded_by = [&](Direction side) {
                const Cell next = cell + side;
                return level_->tiles[next] > Tile::wall || level_->device_at(next) != nullptr ||
                       (level_->tiles[next] == Tile::floor && !room.contains(next));
            };
            const bool is_by_wall = cell.x == room.first.x || cell.x == room.last.x ||
                                    cell.y == room.first.y || cell.y == room.last.y;
            return !is_by_wall || level_->tiles[cell] != Tile::floor ||
                   level_->device_at(cell) != nullptr || graph_->has_slot_at(cell) ||
                   watched_.has(cell) || std::ranges::any_of(directions, is_crowded_by);
        });
        if (cells.empty()) return std::nullopt;
        rng_->shuffle(cells);
        cells.resize(std::min<std::size_t>(cells.size(), 3));
        return std::ranges::max(cells, {}, [&](Cell cell) { return distance(cell, room.doorway); });
    }

    bool place_ends() {
        const std::optional<Cell> exit = spot_in(rooms_->front());
        const std::optional<Cell> prize = spot_in(rooms_->back());
        if (!exit || !prize) return false;
        level_->tiles[*exit] = Tile::exit;
        level_->tiles[*prize] = Tile::prize;
        return true;
    }

    bool add_console(int zone, bool is_junction) {
        const Room& room = *std::ranges::find(rooms_->rbegin(), rooms_->rend(), zone, &Room::zone);
        const std::optional<Cell> at = spot_in(room);
        const int quarters = recipe_->is_apart ? 1 : rng_->between(1, 3);
        const std::optional<Cell> gate = is_junction ? graph_->add_gate(Node::Kind::plain, quarters)
                                                     : graph_->add_gate(Node::Kind::firewall, 0);
        if (!at || !gate) return false;
        level_->devices.push_back(
            {is_junction ? Machine::Kind::junction : Machine::Kind::terminal, *at, *gate});
        return true;
    }

    // On the far wall, facing the doorway, if that is near enough for it to see all the way in.
    std::optional<Cell> camera_in(const Room& room) {
        const Direction inwards = *std::ranges::find_if(
            directions, [&](Direction way) { return room.contains(room.doorway + way); });
        Cell at = room.doorway + inwards;
        while (level_->tiles[at + inwards] == Tile::floor && room.contains(at + inwards))
            at = at + inwards;
        const bool suits =
            distance(at, room.doorway) >= 3 && distance(at, room.doorway) <= sight_tiles &&
            facing_of_camera(*level_, at) == opposite(inwards) && !graph_->has_slot_at(at);
        if (!suits) return std::nullopt;
        watched_ = watched_ | sight_of(*level_, at, opposite(inwards));
        return at;
    }

    bool add_floor_gate(int zone, bool is_held) {
        const Room& room = *std::ranges::find(*rooms_, zone, &Room::zone);
        Machine device{&room == &rooms_->back() ? Machine::Kind::vault : Machine::Kind::door,
                       room.doorway,
                       {}};
        Node::Kind kind =
            device.kind == Machine::Kind::vault ? Node::Kind::core : Node::Kind::latch;
        if (is_held) {
            // A camera has no cover beside it at which to wait for a password.
            const std::optional<Cell> camera = recipe_->is_apart ? std::nullopt : camera_in(room);
            device = {camera ? Machine::Kind::camera : Machine::Kind::laser,
                      camera.value_or(room.doorway),
                      {}};
            kind = Node::Kind::hold;
        }
        const std::optional<Cell> target = graph_->add(kind);
        if (!target) return false;
        device.target = *target;
        level_->devices.push_back(device);
        return true;
    }

    // Two such nodes could be turned to meet, and would lead round the gates between them.
    [[nodiscard]] bool do_junctions_face_each_other() const {
        std::vector<Cell> turned;
        for (const Machine& device : level_->devices) {
            if (device.kind == Machine::Kind::junction) turned.push_back(device.target);
        }
        for (const Cell at : turned) {
            for (const Direction side : directions) {
                const Node* const next = level_->next_in_line(at, side);
                if (next != nullptr && std::ranges::count(turned, next->at) > 0) return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool are_boxes_clear_of_holds() const {
        for (const Machine& box : level_->devices) {
            for (const Machine& held : level_->devices) {
                if (box.kind != Machine::Kind::junction || !held.is_held()) continue;
                const Room& room = *std::ranges::find_if(*rooms_, [&](const Room& each) {
                    return held.kind == Machine::Kind::camera ? each.contains(held.at)
                                                              : each.doorway == held.at;
                });
                if (distance(box.at, room.doorway) < least_steps_from_box_to_hold) return false;
            }
        }
        return true;
    }

    Level* level_;
    const std::vector<Room>* rooms_;
    GraphGrower* graph_;
    const GateRecipe* recipe_;
    Rng* rng_;
    CellSet watched_;  // By cameras.
};

}  // namespace

bool place_gates(Level& level, const std::vector<Room>& rooms, GraphGrower& graph,
                 const GateRecipe& recipe, Rng& rng) {
    return GatePlacer(level, rooms, graph, recipe, rng).place();
}

}  // namespace perennial::relay::v1
