#include "game/views/relay/steering.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "content/relay/passwords.hpp"
#include "game/views/projection.hpp"

namespace perennial::relay {
namespace {

// Each place that the role can walk to, nearest first, with the move that begins the way there.
struct Way {
    Cell to;
    std::optional<Direction> first{};
};

// It keeps clear of lasers and cameras but knows nothing of patrols, or of mines that only the
// partner sees.
std::vector<Way> ways_from(const Level& level, const Reach& reach, const State& state, Role role) {
    const DeviceSet open = open_now(level, state);
    const Cell start = state.figure(role).to;
    const CellSet watched = reach.watched(open);
    const CellSet safe = watched.has(start) ? reach.walkable(open) : reach.walkable(open) - watched;
    std::vector<Way> ways{{start}};
    CellSet met(start);
    for (std::size_t next = 0; next < ways.size(); ++next) {
        for (const Direction direction : directions) {
            const Way from = ways[next];
            const std::optional<Cell> to =
                move_from(level, state.switches, role, from.to, direction);
            if (!to || met.has(*to)) continue;
            const bool is_hidden_mine = level.is_apart() && level.tiles[*to] == Tile::mine;
            if (role == Role::agent && !safe.has(*to) && !is_hidden_mine) continue;
            met.add(*to);
            ways.push_back({*to, from.first.value_or(direction)});
        }
    }
    return ways;
}

bool has_switch(const Level& level, Role role, Cell cell) {
    if (role == Role::hacker)
        return level.node_at(cell)->kind == Node::Kind::latch ||
               level.node_at(cell)->kind == Node::Kind::decoy;
    const Machine* const device = level.device_at(cell);
    return device != nullptr && device->is_console();
}

}  // namespace

DeviceSet open_now(const Level& level, const State& state) {
    DeviceSet open = state.switches.worked;
    for (std::size_t index = 0; index < level.devices.size(); ++index) {
        if (state.stilled[index] > 0) open |= DeviceSet{1} << index;
    }
    return open;
}

void Steering::hold(const std::array<bool, 4>& directions_held, bool holds_work) {
    for (const Direction direction : directions) {
        const auto index = static_cast<int>(direction);
        if (!directions_held[index] || held_[index]) continue;
        pressed_ = newest_ = direction;
        goal_.reset();
    }
    held_ = directions_held;
    if (!std::exchange(holds_work_, holds_work) && holds_work) wants_work_ = true;
}

// A finger is wider than a tile, so a switch or the prize counts as a little nearer than it is.
void Steering::go_to(Vec2 place, const Level& level, const Reach& reach, const State& state) {
    const auto gap_to = [&](const Way& way) {
        const bool attracts = has_switch(level, role_, way.to) ||
                              (role_ == Role::agent && level.tiles[way.to] == Tile::prize);
        return (place_of(way.to) - place).length() - (attracts ? 0.45F : 0);
    };
    const Way nearest = std::ranges::min(ways_from(level, reach, state, role_), {}, gap_to);
    goal_ = nearest.to;
    const Machine* const device = role_ == Role::agent ? level.device_at(nearest.to) : nullptr;
    // A junction box turns only at a tap while he stands there, since each turn may break a link.
    const bool is_new_box = device != nullptr && device->kind == Machine::Kind::junction &&
                            !level.is_apart() &&
                            (nearest.first || state.figure(role_).ticks_left > 0);
    const bool is_stopped_by_panel = level.is_apart() && gap_to(nearest) > 0.75F &&
                                     panels_at(level, state.switches, role_, nearest.to) != 0;
    works_at_goal_ = (has_switch(level, role_, nearest.to) && gap_to(nearest) < 1 && !is_new_box) ||
                     is_stopped_by_panel;
}

std::optional<Action> Steering::next(const Level& level, const Reach& reach, const State& state) {
    const Cell at = state.figure(role_).to;
    if (goal_ == at) {
        goal_.reset();
        wants_work_ = wants_work_ || works_at_goal_;
    }
    if (std::exchange(wants_work_, false)) return Action{role_, Action::Kind::work};
    const auto is_open = [&](Direction direction) {
        return move_from(level, state.switches, role_, at, direction).has_value();
    };
    if (const std::optional<Direction> pressed = std::exchange(pressed_, std::nullopt);
        pressed && is_open(*pressed))
        return Action::move(role_, *pressed);
    // With two held, the newer comes first, and the older slides him along a wall to its doorway.
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Direction direction = turned(newest_, quarter);
        if (held_[static_cast<int>(direction)] && is_open(direction))
            return Action::move(role_, direction);
    }
    if (!goal_) return std::nullopt;
    for (const auto& [to, first] : ways_from(level, reach, state, role_)) {
        if (to == goal_ && first) return Action::move(role_, *first);
    }
    goal_.reset();
    return std::nullopt;
}

}  // namespace perennial::relay
