// The changes that the sky can make, and the runs in which they come.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace perennial::spin {

enum class Cue : std::uint8_t {
    up,
    down,
    up_fast,
    down_fast,
    reverse,
    speed_reverse,
    slow_reverse
};

struct Effect {
    std::string_view name;
    int speed = 0;  // The change, in degrees a second.
    bool reverses = false;
};

constexpr Effect effect_of(Cue cue) {
    constexpr auto effects = std::to_array<Effect>({{"faster", 10},
                                                    {"slower", -10},
                                                    {"much faster", 20},
                                                    {"much slower", -20},
                                                    {"reverse", 0, true},
                                                    {"reverse faster", 20, true},
                                                    {"reverse slower", -20, true}});
    return effects[static_cast<int>(cue)];
}

struct Sequence {
    int unlocked_at = 0;  // Score.
    std::vector<Cue> cues;
};

inline std::span<const Sequence> sequences() {
    using enum Cue;
    static const std::vector<Sequence> all{
        {0, {up}},
        {300, {up_fast}},
        {400, {reverse}},
        {500, {down}},
        {900, {down_fast}},
        {900, {reverse, reverse}},
        {1300, {speed_reverse}},
        {1500, {slow_reverse}},
        {1800, {down_fast, up_fast}},
        {2000, {up_fast, up_fast, down_fast}},
        {2500, {speed_reverse, down_fast, speed_reverse}},
        {2500, {speed_reverse, slow_reverse, speed_reverse}},
        {3000, {reverse, up_fast, reverse, down, reverse}},
        {3000, {up_fast, up_fast, reverse}},
    };
    return all;
}

}  // namespace perennial::spin
