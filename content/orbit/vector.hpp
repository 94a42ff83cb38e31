// Places and velocities in metres, with y down. Only arithmetic that every machine rounds alike.
#pragma once

#include <cmath>
#include <cstdint>

#include "engine/core/trig.hpp"

namespace perennial::orbit {

struct Vector {
    float x = 0;
    float y = 0;

    constexpr Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
    constexpr Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
    constexpr Vector operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr bool operator==(const Vector&) const = default;

    [[nodiscard]] constexpr float dot(Vector other) const { return x * other.x + y * other.y; }
    [[nodiscard]] constexpr float cross(Vector other) const { return x * other.y - y * other.x; }
    [[nodiscard]] float length() const { return std::sqrt(dot(*this)); }
    // A quarter turn clockwise, as the screen shows it.
    [[nodiscard]] constexpr Vector turned() const { return {-y, x}; }

    // East, for a vector too short to have a direction.
    [[nodiscard]] Vector unit() const {
        const float size = length();
        return size < 1e-4F ? Vector{1, 0} : *this * (1 / size);
    }
};

constexpr bool is_within(Vector one, Vector other, float distance) {
    return (one - other).dot(one - other) < distance * distance;
}

// The unit vector at an angle of engine/core/trig.hpp, clockwise from east.
constexpr Vector direction(std::int32_t angle) {
    return Vector{static_cast<float>(cosine(angle)), static_cast<float>(sine(angle))} *
           (1.F / fixed_one);
}

constexpr float metres(int centimetres) {
    return static_cast<float>(centimetres) / 100;
}

constexpr int centimetres(float length) {
    return static_cast<int>(length * 100);
}

}  // namespace perennial::orbit
