// Fixed point and trigonometry for rules. The C library's sine differs between platforms.
#pragma once

#include <array>
#include <cstdint>
#include <numbers>

namespace perennial {

// A fixed-point 1, as `sine` and `cosine` return it.
inline constexpr std::int32_t fixed_one = 1 << 16;

// Angles are integers, and wrap round.
inline constexpr std::int32_t full_turn = 1 << 16;

constexpr std::int32_t from_degrees(std::int32_t degrees) {
    return static_cast<std::int32_t>(std::int64_t{degrees} * full_turn / 360);
}

// `value` times a fixed-point factor, rounded towards zero so that mirror images stay exact.
constexpr std::int32_t scaled(std::int32_t value, std::int32_t factor) {
    return static_cast<std::int32_t>(std::int64_t{value} * factor / fixed_one);
}

namespace trig_table {

inline constexpr int steps = 256;  // In a quarter turn.
inline constexpr int step_angle = full_turn / 4 / steps;

// From the power series, which needs only arithmetic that every compiler rounds alike.
inline constexpr auto sines = [] {
    std::array<std::int32_t, steps + 2> table{};
    for (int step = 0; step < steps + 2; ++step) {
        const double x = step * std::numbers::pi / 2 / steps;
        double sum = 0;
        double term = x;
        for (int power = 1; power < 20; power += 2) {
            sum += term;
            term *= -x * x / ((power + 1) * (power + 2));
        }
        table[step] = (static_cast<std::int32_t>(2 * sum * fixed_one) + 1) / 2;
    }
    return table;
}();

}  // namespace trig_table

// Within 2 of the true value times fixed_one.
constexpr std::int32_t sine(std::int32_t angle) {
    using trig_table::sines;
    using trig_table::step_angle;
    constexpr std::int32_t half_turn = full_turn / 2;
    const std::int32_t in_half = angle & (half_turn - 1);
    const std::int32_t in_quarter = in_half > half_turn / 2 ? half_turn - in_half : in_half;
    const std::int32_t step = in_quarter / step_angle;
    const std::int32_t size =
        sines[step] + (sines[step + 1] - sines[step]) * (in_quarter % step_angle) / step_angle;
    return (angle & half_turn) == 0 ? size : -size;
}

constexpr std::int32_t cosine(std::int32_t angle) {
    return sine((angle & (full_turn - 1)) + full_turn / 4);
}

}  // namespace perennial
