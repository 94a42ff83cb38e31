#include "content/relay/v1/dangers.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "content/relay/legs.hpp"
#include "content/relay/passwords.hpp"
#include "content/relay/watch.hpp"

namespace perennial::relay::v1 {
namespace {

bool is_bare(const Level& level, Cell cell) {
    return level.tiles[cell] == Tile::floor && level.device_at(cell) == nullptr &&
           !is_in_cover(level, cell);
}

// Up and down a line, or round a rectangle.
std::optional<Patrol> draw_guard(const Level& level, const Room& room, Rng& rng) {
    const std::vector<Cell> cells = room.cells();
    const Cell first = rng.pick(cells);
    const Cell last = rng.pick(cells);
    Patrol guard{
        Role::agent, {first, {last.x, first.y}, last, {first.x, last.y}}, rng.below(cycle_ticks)};
    const Cell span{std::abs(last.x - first.x), std::abs(last.y - first.y)};
    if (std::min(span.x, span.y) < 2 || span.x + span.y > 7)
        guard.path = {first, span.x >= span.y ? guard.path[1] : guard.path[3]};
    if (length_of(guard) < 6 || length_of(guard) > 14) return std::nullopt;
    Cell at = guard.path.back();
    for (const Cell to : guard.path) {
        for (; at != to; at = at + direction_towards(at, to)) {
            if (!is_bare(level, at)) return std::nullopt;
        }
    }
    return guard;
}

// Whether, with this guard alone and every gate open, the refuges in his room lead to each other.
bool can_cross(Level level, const Reach& reach, const Room& room, const Patrol& guard) {
    level.patrols = {guard};
    const LegFinder legs(level, reach);
    std::vector<Cell> stops = reach.refuges(Role::agent);
    std::erase_if(stops, [&](Cell stop) { return !room.contains(stop); });
    for (std::size_t index = 0; index < stops.size(); ++index) {
        const CellSet next(stops[(index + 1) % stops.size()]);
        if (!legs.find(Role::agent, stops[index], 0, next, {}, ~DeviceSet{0})) return false;
    }
    return true;
}

std::vector<Cell> plain_nodes(const Level& level, Rng& rng) {
    std::vector<Cell> nodes;
    for (const Node& node : level.nodes) {
        if (node.kind == Node::Kind::plain &&
            std::ranges::count(level.devices, node.at, &Machine::target) == 0)
            nodes.push_back(node.at);
    }
    rng.shuffle(nodes);
    return nodes;
}

}  // namespace

// The first room comes last, so that the start is usually calm.
void add_guards(Level& level, const std::vector<Room>& rooms, int count, Rng& rng) {
    constexpr int draws_a_room = 12;
    const Reach reach(level);
    std::vector<Room> order(rooms.begin() + 1, rooms.end());
    rng.shuffle(order);
    order.push_back(rooms.front());
    for (const Room& room : order) {
        for (int draw = 0; draw < draws_a_room && count > 0; ++draw) {
            const std::optional<Patrol> guard = draw_guard(level, room, rng);
            if (!guard || !can_cross(level, reach, room, *guard)) continue;
            level.patrols.push_back(*guard);
            --count;
            break;
        }
    }
}

// Each goes between a node that the hacker must pass and a dead end, or two. Apart, none passes a
// node at which a password is entered.
void add_sentinels(Level& level, GraphGrower& graph, int count, Rng& rng) {
    for (const Cell node : plain_nodes(level, rng)) {
        const bool is_by_sentinel = std::ranges::any_of(directions, [&](Direction way) {
            const Node* const next = linked_node(level, {}, *level.node_at(node), way);
            return next != nullptr && !is_refuge(level, Role::hacker, next->at);
        });
        if (count == 0 || is_by_sentinel ||
            (level.is_apart() && panels_at(level, {}, Role::hacker, node) != 0))
            continue;
        const std::optional<Cell> spur = graph.add_spur(node, Node::Kind::plain);
        if (!spur) continue;
        Patrol sentinel{Role::hacker, {*spur, node}, rng.below(cycle_ticks)};
        if (const std::optional<Cell> second =
                rng.chance(40) ? graph.add_spur(node, Node::Kind::plain) : std::nullopt)
            sentinel.path.insert(sentinel.path.end(), {*second, node});
        level.patrols.push_back(sentinel);
        --count;
    }
}

// Each lies in the open, with a way round it on every side.
void add_mines(Level& level, const std::vector<Room>& rooms, int count, Rng& rng) {
    for (int tries = 0;
         tries < 20 * count && std::ranges::count(level.tiles.values(), Tile::mine) < count;
         ++tries) {
        const Cell at = rng.pick(rng.pick(rooms).cells());
        const std::vector<Cell> round = Room{at - Cell{1, 1}, at + Cell{1, 1}}.cells();
        if (is_bare(level, at) &&
            std::ranges::all_of(round, [&](Cell cell) { return level.tiles[cell] == Tile::floor; }))
            level.tiles[at] = Tile::mine;
    }
}

void add_decoys(Level& level, GraphGrower& graph, int count, Rng& rng) {
    for (const Cell node : plain_nodes(level, rng)) {
        if (count > 0 && graph.add_spur(node, Node::Kind::decoy)) --count;
    }
}

}  // namespace perennial::relay::v1
