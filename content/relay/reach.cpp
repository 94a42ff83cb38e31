#include "content/relay/reach.hpp"

#include <algorithm>

#include "content/relay/watch.hpp"

namespace perennial::relay {

CellSet sight_of(const Level& level, Cell eye, Direction facing) {
    constexpr int widest = 2;
    CellSet seen;
    for (int along = 0; along <= sight_tiles; ++along) {
        for (int across = -widest; across <= widest; ++across) {
            const Cell cell = eye + offset(facing) * along + offset(turned(facing, 1)) * across;
            if (sees(level, eye, facing, cell)) seen.add(cell);
        }
    }
    return seen;
}

Reach::Reach(const Level& level) : level_(&level) {
    for (const Cell cell : level.tiles.cells()) {
        if (level.tiles[cell] == Tile::wall || level.tiles[cell] == Tile::mine) continue;
        floor_.add(cell);
        if (is_refuge(level, Role::agent, cell)) refuges_[0].push_back(cell);
    }
    for (const Machine& device : level.devices) {
        if (device.kind == Machine::Kind::junction) turned_nodes_.add(device.target);
        obstacles_.push_back(
            device.kind == Machine::Kind::camera
                ? sight_of(level, device.at,
                           facing_of_camera(level, device.at).value_or(Direction::up))
                : CellSet(device.at));
    }
    for (const Node& node : level.nodes) {
        std::array<const Node*, 4>& next = in_line_.emplace_back();
        for (const Direction direction : directions)
            next[static_cast<int>(direction)] = level.next_in_line(node.at, direction);
        if (is_refuge(level, Role::hacker, node.at)) refuges_[1].push_back(node.at);
    }
    std::ranges::sort(refuges_[1]);
}

CellSet Reach::walkable(DeviceSet open) const {
    CellSet tiles = floor_;
    for (std::size_t index = 0; index < obstacles_.size(); ++index) {
        if (level_->devices[index].fills_doorway() && (open >> index & 1U) == 0)
            tiles = tiles - obstacles_[index];
    }
    return tiles;
}

CellSet Reach::watched(DeviceSet open) const {
    CellSet tiles;
    for (std::size_t index = 0; index < obstacles_.size(); ++index) {
        if (level_->devices[index].kind == Machine::Kind::camera && (open >> index & 1U) == 0)
            tiles = tiles | obstacles_[index];
    }
    return tiles;
}

CellSet Reach::of_agent(Cell from, DeviceSet open) const {
    const CellSet tiles = walkable(open);
    const CellSet seen = watched(open);
    CellSet reached(from);
    for (CellSet fresh = reached; !fresh.is_empty(); reached = reached | fresh) {
        CellSet next = (fresh - seen).neighbours();
        if (const CellSet in_sight = fresh & seen; !in_sight.is_empty())
            next = next | (in_sight.neighbours() - seen);
        fresh = (next & tiles) - reached;
    }
    return reached;
}

CellSet Reach::of_hacker(Cell from, const Switches& switches, Junctions junctions) const {
    const auto ports_now = [&](const Node& node) {
        return turned_nodes_.has(node.at) ? ports_of(*level_, switches, node) : node.ports;
    };
    CellSet reached(from);
    std::vector<const Node*> met{level_->node_at(from)};
    met.reserve(level_->nodes.size());
    for (std::size_t place = 0; place < met.size(); ++place) {
        const Node& node = *met[place];
        const Ports ports = ports_now(node);
        for (const Direction direction : directions) {
            const Node* const next =
                in_line_[&node - level_->nodes.data()][static_cast<int>(direction)];
            if ((ports & port(direction)) == 0 || next == nullptr || reached.has(next->at) ||
                (junctions == Junctions::avoided && turned_nodes_.has(next->at)) ||
                (ports_now(*next) & port(opposite(direction))) == 0 ||
                is_firewall_up(*level_, switches, *next))
                continue;
            reached.add(next->at);
            met.push_back(next);
        }
    }
    return reached;
}

}  // namespace perennial::relay
