#include "content/relay/watch.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace perennial::relay {
namespace {

bool passes(const Patrol& patrol, Cell cell) {
    Cell from = patrol.path.back();
    for (const Cell to : patrol.path) {
        if (distance(from, cell) + distance(cell, to) == distance(from, to)) return true;
        from = to;
    }
    return false;
}

}  // namespace

int length_of(const Patrol& patrol) {
    int length = 0;
    Cell from = patrol.path.back();
    for (const Cell to : patrol.path) length += distance(std::exchange(from, to), to);
    return length;
}

PatrolPose pose_of(const Patrol& patrol, int tick) {
    constexpr int least_pause = 20;
    const auto count = static_cast<int>(patrol.path.size());
    const int pace = ticks_a_tile(patrol);
    const int walking = length_of(patrol) * pace;
    const int period =
        2 * (walking + count * least_pause) <= cycle_ticks ? cycle_ticks / 2 : cycle_ticks;
    const int pause = (period - walking) / count;
    int left = (tick + patrol.phase) % period;
    for (int index = 0; index < count; ++index) {
        const Cell from = patrol.path[index];
        if (left < pause / 2)
            return {from * tile_parts,
                    direction_towards(patrol.path[(index > 0 ? index : count) - 1], from)};
        const Cell to = patrol.path[index + 1 < count ? index + 1 : 0];
        const Direction way = direction_towards(from, to);
        left -= pause;
        if (left < distance(from, to) * pace)
            return {from * tile_parts + offset(way) * (std::max(left, 0) * tile_parts / pace), way};
        left -= distance(from, to) * pace;
    }
    return {patrol.path.front() * tile_parts,
            direction_towards(patrol.path.back(), patrol.path.front())};
}

bool blocks_sight(const Level& level, Cell cell) {
    if (level.tiles[cell] == Tile::wall) return true;
    const Machine* const device = level.device_at(cell);
    return device != nullptr && device->fills_doorway();
}

std::optional<Direction> facing_of_camera(const Level& level, Cell at) {
    for (const Direction side : directions) {
        if (level.tiles[at + side] == Tile::wall) return opposite(side);
    }
    return std::nullopt;
}

bool is_in_cover(const Level& level, Cell cell) {
    const Tile tile = level.tiles[cell];
    if (tile != Tile::floor) return tile == Tile::exit || tile == Tile::prize;
    return std::ranges::any_of(level.devices, [&](const Machine& device) {
        return device.fills_doorway() ? distance(device.at, cell) <= 1
                                      : device.is_console() && device.at == cell;
    });
}

bool sees(const Level& level, Cell eye, Direction facing, Cell cell) {
    const Cell gap = cell - eye;
    const Cell ahead = offset(facing);
    const Cell aside = offset(turned(facing, 1));
    const int along = gap.x * ahead.x + gap.y * ahead.y;
    const int across = gap.x * aside.x + gap.y * aside.y;
    // The tangent of 35 degrees is 0.7.
    if (10 * std::abs(across) > 7 * along ||
        along * along + across * across > sight_tiles * sight_tiles ||
        !level.tiles.contains(cell) || level.tiles[cell] == Tile::wall || is_in_cover(level, cell))
        return false;
    for (int step = 1; step < along; ++step) {
        const int drift = (2 * across * step + (across < 0 ? -along : along)) / (2 * along);
        if (blocks_sight(level, eye + ahead * step + aside * drift)) return false;
    }
    return true;
}

bool is_refuge(const Level& level, Role role, Cell cell) {
    if (role == Role::agent) return is_in_cover(level, cell) && !blocks_sight(level, cell);
    return std::ranges::none_of(level.patrols, [&](const Patrol& patrol) {
        return patrol.layer == Role::hacker && passes(patrol, cell);
    });
}

}  // namespace perennial::relay
