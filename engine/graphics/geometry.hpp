// Points, boxes and colours. Lengths are in units, of which a 1280x720 window has one to a pixel.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace perennial {

struct Vec2 {
    float x = 0;
    float y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr bool operator==(const Vec2&) const = default;

    [[nodiscard]] constexpr float dot(Vec2 other) const { return x * other.x + y * other.y; }
    [[nodiscard]] constexpr float cross(Vec2 other) const { return x * other.y - y * other.x; }
    [[nodiscard]] float length() const { return std::sqrt(dot(*this)); }
};

constexpr Vec2 lerp(Vec2 from, Vec2 to, float amount) {
    return from + (to - from) * amount;
}

// For counts and indices in layout arithmetic.
constexpr float real(std::integral auto number) {
    return static_cast<float>(number);
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Vec2 centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    constexpr bool operator==(const Rect&) const = default;

    [[nodiscard]] constexpr Vec2 corner() const { return {x, y}; }
    [[nodiscard]] constexpr Vec2 size() const { return {width, height}; }
    // NOLINTNEXTLINE(readability-simplify-boolean-expr): a side that is NaN must count as empty.
    [[nodiscard]] constexpr bool is_empty() const { return !(width > 0 && height > 0); }
    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Rect grown(float margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    [[nodiscard]] constexpr Rect moved(Vec2 by) const {
        return {x + by.x, y + by.y, width, height};
    }
    [[nodiscard]] constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    // What the two have in common, which may be empty.
    [[nodiscard]] constexpr Rect cut_to(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left,
                std::min(bottom(), other.bottom()) - top};
    }
    // Moved as little as puts it inside `outer`, or centred on it where it is the larger.
    [[nodiscard]] constexpr Rect kept_in(Rect outer) const {
        const auto start = [](float from, float least, float spare) {
            return spare < 0 ? least + spare / 2 : std::clamp(from, least, least + spare);
        };
        return {start(x, outer.x, outer.width - width), start(y, outer.y, outer.height - height),
                width, height};
    }
};

struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;

    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }

    [[nodiscard]] constexpr Color faded(float opacity) const {
        return {red, green, blue,
                static_cast<std::uint8_t>(real(alpha) * std::clamp(opacity, 0.F, 1.F))};
    }

    [[nodiscard]] constexpr Color mixed(Color other, float amount) const {
        const auto mix = [amount](std::uint8_t from, std::uint8_t to) {
            return static_cast<std::uint8_t>(std::lerp(real(from), real(to), amount));
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), alpha};
    }
};

}  // namespace perennial
