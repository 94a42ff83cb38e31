// From metres in the level to units on the board.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "content/orbit/vector.hpp"
#include "game/views/projection.hpp"

namespace perennial::orbit {

// What every player sees of a level in play, whatever the shape of their window.
inline constexpr Vec2 window_size{1000, 488};

struct CameraProjection {
    Rect box;       // What the level is seen in.
    Vector focus;   // The place at its centre.
    float scale{};  // Units in a metre.
    // In play things slide out of the box. A picture leaves out what is not wholly inside it.
    bool is_picture = false;
    // A quarter anticlockwise, so that the way through a level is up an upright window.
    bool is_turned = false;

    [[nodiscard]] Vec2 shown(Vector way) const {
        return is_turned ? Vec2{way.y, -way.x} : Vec2{way.x, way.y};
    }
    [[nodiscard]] float shown(float degrees) const { return is_turned ? degrees - 90 : degrees; }
    [[nodiscard]] Vec2 at(Vector place) const {
        return box.centre() + shown(place - focus) * scale;
    }
    [[nodiscard]] Vector place_under(Vec2 point) const {
        const Vec2 way = (point - box.centre()) * (1 / scale);
        return focus + (is_turned ? Vector{-way.y, way.x} : Vector{way.x, way.y});
    }

    // How strongly to draw a thing of this radius in metres: 0 if it is out of sight.
    [[nodiscard]] float opacity(Vector place, float radius) const {
        constexpr float glow_units = 120;
        const float size = radius * scale;
        return box.grown(is_picture ? 2 - size : size + glow_units).contains(at(place)) ? 1 : 0;
    }
};

// Clockwise from east.
inline float degrees_of(Vector heading) {
    return degrees_along({heading.x, heading.y});
}

inline Vector towards(float degrees) {
    const float radians = degrees * std::numbers::pi_v<float> / 180;
    return {std::cos(radians), std::sin(radians)};
}

}  // namespace perennial::orbit
