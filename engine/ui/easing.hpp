// Curves for motion. Each takes progress from 0 to 1.
#pragma once

#include <algorithm>

namespace perennial {

// How far `now` is through something that starts at `start` and lasts `length`.
constexpr float progress(float now, float start, float length) {
    return std::clamp((now - start) / length, 0.F, 1.F);
}

constexpr float ease_in(float t) {
    return t * t;
}
constexpr float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}
constexpr float ease_both(float t) {
    return t * t * (3 - 2 * t);
}

// Goes a little past 1, and settles back.
constexpr float overshoot(float t) {
    const float left = t - 1;
    return 1 + left * left * (2.9F * left + 1.9F);
}

// From 0 up to 1 and down again, as a thrown thing goes.
constexpr float arch(float t) {
    return 4 * t * (1 - t);
}

}  // namespace perennial
