// The map from places in a level to places on the board, on which each mode builds its own.
#pragma once

#include <cmath>
#include <numbers>

#include "engine/core/grid.hpp"
#include "engine/graphics/geometry.hpp"

namespace perennial {

constexpr Vec2 place_of(Cell cell) {
    return {real(cell.x), real(cell.y)};
}

// How far clockwise to turn a sprite that points right, so that it points this way.
inline float degrees_along(Vec2 way) {
    return std::atan2(way.y, way.x) * 180 / std::numbers::pi_v<float>;
}

// The same for a sprite that points up.
constexpr float degrees_facing(Direction direction) {
    return 90 * real(static_cast<int>(direction));
}

struct Projection {
    Vec2 origin;      // Where the level's (0, 0) is on the board.
    float scale = 1;  // The board's units in one of the level's, such as a cell or a metre.

    [[nodiscard]] constexpr Vec2 at(Vec2 place) const { return origin + place * scale; }
    // The inverse of `at`.
    [[nodiscard]] constexpr Vec2 place_under(Vec2 point) const {
        return (point - origin) * (1 / scale);
    }
};

// A wide level may be shown turned a quarter clockwise, and directions then turn with it.
struct TurnableProjection : Projection {
    bool is_turned = false;

    [[nodiscard]] constexpr Vec2 shown(Vec2 way) const {
        return is_turned ? Vec2{-way.y, way.x} : way;
    }
    [[nodiscard]] constexpr Vec2 size_shown(Vec2 size) const {
        return is_turned ? Vec2{size.y, size.x} : size;
    }
    [[nodiscard]] constexpr Direction shown(Direction way) const {
        return turned(way, is_turned ? 1 : 0);
    }
    [[nodiscard]] constexpr Direction meant_by(Direction way) const {
        return turned(way, is_turned ? 3 : 0);
    }

    [[nodiscard]] constexpr Vec2 at(Vec2 place) const { return Projection::at(shown(place)); }
    [[nodiscard]] constexpr Vec2 at(Cell cell) const { return at(place_of(cell)); }
    [[nodiscard]] constexpr Vec2 place_under(Vec2 point) const {
        const Vec2 way = Projection::place_under(point);
        return is_turned ? Vec2{way.y, -way.x} : way;
    }
    // The box that holds a square of this size at each of two places.
    [[nodiscard]] Rect span(Vec2 from, Vec2 to, float size) const {
        const Vec2 extent =
            size_shown({std::abs(to.x - from.x) + size, std::abs(to.y - from.y) + size}) * scale;
        return Rect::around(at(lerp(from, to, 0.5F)), extent.x, extent.y);
    }
};

// The turned one where the room is taller than wide and the level gains enough by it.
template <typename Kind>
Kind better_of(Rect room, const Kind& plain, const Kind& turned) {
    constexpr float gain_worth_turning = 1.15F;
    return room.height > room.width && turned.scale > gain_worth_turning * plain.scale ? turned
                                                                                       : plain;
}

}  // namespace perennial
