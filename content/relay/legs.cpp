#include "content/relay/legs.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

#include "content/relay/watch.hpp"

namespace perennial::relay {
namespace {

// A guard's sight, or the two places that a sentinel is between.
CellSet threatened_by(const Level& level, Role layer, const PatrolPose& pose) {
    if (layer == Role::agent) return sight_of(level, pose.cell(), pose.facing);
    CellSet cells(Cell{pose.place.x / tile_parts, pose.place.y / tile_parts});
    cells.add({(pose.place.x + tile_parts - 1) / tile_parts,
               (pose.place.y + tile_parts - 1) / tile_parts});
    return cells;
}

// A role is at a tile from half a move before he reaches it until half a move after.
[[gnu::flatten]] void add_threats(const Level& level, const Patrol& patrol,
                                  std::vector<CellSet>& by_time) {
    const int unit = ticks_a_tile(patrol.layer);
    const int slack = margin_ticks + (unit + 1) / 2;
    const auto same_threat = [&](const PatrolPose& one, const PatrolPose& other) {
        return one.facing == other.facing &&
               (patrol.layer == Role::agent ? one.cell() == other.cell()
                                            : one.place == other.place);
    };
    for (int first = 0, end = 0; first < cycle_ticks; first = end) {
        const PatrolPose pose = pose_of(patrol, first);
        while (end < cycle_ticks && same_threat(pose, pose_of(patrol, end))) ++end;
        const CellSet cells = threatened_by(level, patrol.layer, pose);
        const int earliest = (first - slack + cycle_ticks + unit - 1) / unit;
        for (int time = earliest; time * unit < end + slack + cycle_ticks; ++time) {
            CellSet& all = by_time[time % by_time.size()];
            all = all | cells;
        }
    }
}

// Where he is at one time, and how he came there.
struct Visit {
    Cell at;
    int time = 0;
    int before = -1;
};

// Going straight from one cell to the other from that time on, or waiting once if they are the
// same.
bool is_safe(const std::vector<CellSet>& threatened, Cell from, Cell to, int time) {
    const Cell step = from == to ? Cell{} : offset(direction_towards(from, to));
    for (int done = 1; done <= std::max(distance(from, to), 1); ++done) {
        if (threatened[(time + done) % threatened.size()].has(from + step * done)) return false;
    }
    return true;
}

Leg leg_to(const std::vector<Visit>& visits, int last, int unit) {
    Leg leg{{}, visits[last].at, visits[last].time * unit};
    for (; visits[last].before >= 0; last = visits[last].before) {
        const Visit& from = visits[visits[last].before];
        if (from.at != visits[last].at)
            leg.moves.push_back({from.time * unit, direction_towards(from.at, visits[last].at)});
    }
    std::ranges::reverse(leg.moves);
    return leg;
}

}  // namespace

LegFinder::LegFinder(const Level& level, const Reach& reach) : level_(&level), reach_(&reach) {
    for (const Role role : roles)
        threatened_[static_cast<int>(role)].resize(cycle_ticks / ticks_a_tile(role));
    for (const Patrol& patrol : level.patrols)
        add_threats(level, patrol, threatened_[static_cast<int>(patrol.layer)]);
}

[[gnu::flatten]] std::optional<Leg> LegFinder::find(Role role, Cell from, int tick,
                                                    const CellSet& goals, const Switches& switches,
                                                    DeviceSet open) const {
    const std::vector<CellSet>& threatened = threatened_[static_cast<int>(role)];
    const auto phases = static_cast<int>(threatened.size());
    const int unit = ticks_a_tile(role);
    const CellSet tiles = reach_->walkable(open) - reach_->watched(open);
    std::vector<Visit> visits{{from, (tick + unit - 1) / unit}};
    std::vector<CellSet> met(phases);
    std::map<int, std::vector<int>> due{{visits[0].time, {0}}};
    const auto try_going = [&](int place, Cell to) {
        const auto [at, time, before] = visits[place];
        const int length = std::max(distance(at, to), 1);
        CellSet& met_then = met[(time + length) % phases];
        if (met_then.has(to) || !is_safe(threatened, at, to, time)) return;
        met_then.add(to);
        due[time + length].push_back(static_cast<int>(visits.size()));
        visits.push_back({to, time + length, place});
    };
    for (; !due.empty(); due.erase(due.begin())) {
        const std::vector<int>& now = due.begin()->second;
        for (const int place : now) {
            const Cell at = visits[place].at;
            if (goals.has(at)) return leg_to(visits, place, unit);
            try_going(place, at);
            for (const Direction direction : directions) {
                const std::optional<Cell> to =
                    role == Role::hacker ? move_from(*level_, switches, role, at, direction)
                                         : at + direction;
                if (to && (role == Role::hacker || tiles.has(*to))) try_going(place, *to);
            }
        }
    }
    return std::nullopt;
}

}  // namespace perennial::relay
