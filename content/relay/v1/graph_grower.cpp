#include "content/relay/v1/graph_grower.hpp"

#include <algorithm>
#include <ranges>

namespace perennial::relay::v1 {
namespace {

constexpr int most_grown_nodes = 40;

Cell lattice_size(int nodes) {
    if (nodes <= 16) return {6, 4};
    return nodes <= 26 ? Cell{8, 5} : Cell{10, 6};
}

}  // namespace

GraphGrower::GraphGrower(Level& level, int nodes, Rng& rng)
    : level_(&level), rng_(&rng), lattice_(lattice_size(nodes).x, lattice_size(nodes).y, -1) {
    const int column = rng.chance(50) ? 0 : lattice_.width() - 1;
    const Cell slot{column, rng.below(lattice_.height())};
    lattice_[slot] = 0;
    sites_.push_back({slot});
    level.nodes.push_back({place_of(slot), 0, Node::Kind::entry});
}

// Spread evenly over the floor.
Cell GraphGrower::place_of(Cell slot) const {
    const Cell margin{2, lattice_.height() == 6 ? 1 : 2};
    return {margin.x + slot.x * (floor_size.x - 1 - 2 * margin.x) / (lattice_.width() - 1),
            margin.y + slot.y * (floor_size.y - 1 - 2 * margin.y) / (lattice_.height() - 1)};
}

bool GraphGrower::has_slot_at(Cell cell) const {
    const auto any_up_to = [](int count, const auto& holds) {
        return std::ranges::any_of(std::views::iota(0, count), holds);
    };
    return any_up_to(lattice_.width(), [&](int x) { return place_of({x, 0}).x == cell.x; }) &&
           any_up_to(lattice_.height(), [&](int y) { return place_of({0, y}).y == cell.y; });
}

std::vector<Direction> GraphGrower::free_sides(Cell slot) const {
    std::vector<Direction> sides;
    for (const Direction side : directions) {
        if (lattice_.contains(slot + side) && lattice_[slot + side] < 0) sides.push_back(side);
    }
    return sides;
}

std::optional<Cell> GraphGrower::grow_from(int parent, Node::Kind kind, int zone,
                                           std::size_t least_free) {
    const Cell from = sites_[parent].slot;
    std::vector<Direction> sides = free_sides(from);
    std::erase_if(sides,
                  [&](Direction side) { return free_sides(from + side).size() < least_free; });
    if (sides.empty() || std::ssize(sites_) == most_grown_nodes) return std::nullopt;
    const Direction side = rng_->pick(sides);
    lattice_[from + side] = static_cast<int>(sites_.size());
    sites_.push_back({from + side, zone, kind == Node::Kind::plain});
    level_->nodes[parent].ports |= port(side);
    level_->nodes.push_back({place_of(from + side), port(opposite(side)), kind});
    return level_->nodes.back().at;
}

// A switch must be in the present zone. A gate may open from an earlier one, unless that would
// leave the present zone with no reason to enter it.
std::optional<Cell> GraphGrower::grow(Node::Kind kind, int zone, std::size_t least_free) {
    const bool must_stay = zone == zone_ || (zone_ > 0 && !has_switch_);
    for (int parent = static_cast<int>(sites_.size()) - 1; parent >= 0; --parent) {
        if (!sites_[parent].can_branch || (must_stay && sites_[parent].zone != zone_)) continue;
        if (const std::optional<Cell> at = grow_from(parent, kind, zone, least_free)) return at;
    }
    return std::nullopt;
}

std::optional<Cell> GraphGrower::add(Node::Kind kind) {
    has_switch_ = has_switch_ || kind != Node::Kind::plain;
    return grow(kind, zone_, kind == Node::Kind::plain ? 1 : 0);
}

std::optional<Cell> GraphGrower::add_gate(Node::Kind kind, int quarters) {
    const std::optional<Cell> at = grow(kind, zone_ + 1, 2);
    const int gate = static_cast<int>(sites_.size()) - 1;
    if (!at || !grow_from(gate, Node::Kind::plain, ++zone_, 1)) return std::nullopt;
    sites_[gate].can_branch = false;
    has_switch_ = false;
    Ports& ports = level_->nodes[gate].ports;
    // Half a turn leaves a straight node as it was.
    if (quarters == 2 && turned_ports(ports, 2) == ports) quarters = 1;
    ports = turned_ports(ports, 4 - quarters);
    return at;
}

std::optional<Cell> GraphGrower::add_spur(Cell from, Node::Kind kind) {
    const auto parent = static_cast<int>(level_->node_at(from) - level_->nodes.data());
    return sites_[parent].can_branch ? grow_from(parent, kind, sites_[parent].zone, 0)
                                     : std::nullopt;
}

void GraphGrower::add_loops() {
    for (int one = 0; one < std::ssize(sites_); ++one) {
        for (const Direction side : {Direction::right, Direction::down}) {
            const Cell slot = sites_[one].slot + side;
            const int other = lattice_.contains(slot) ? lattice_[slot] : -1;
            if (other < 0 || sites_[one].zone != sites_[other].zone || !sites_[one].can_branch ||
                !sites_[other].can_branch || !rng_->chance(70))
                continue;
            level_->nodes[one].ports |= port(side);
            level_->nodes[other].ports |= port(opposite(side));
        }
    }
}

}  // namespace perennial::relay::v1
