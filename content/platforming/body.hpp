// A body that runs, jumps, climbs and hangs from ledges. Speeds are in units a tick.
#pragma once

#include <cstdint>

#include "content/platforming/terrain.hpp"
#include "engine/core/hash.hpp"

namespace perennial::platforming {

inline constexpr int body_width = 2560;
inline constexpr int body_height = 3584;
inline constexpr int run_speed = 512;
// Every sideways speed and place is a multiple of this, so a body can stop on a tile's very middle.
inline constexpr int acceleration = 128;
inline constexpr int gravity = 48;
inline constexpr int fall_limit = 1152;

// What is held, a bit for each button. A mode's own buttons follow `jump`.
using Buttons = unsigned;

namespace button {
inline constexpr Buttons left = 1;
inline constexpr Buttons right = 2;
inline constexpr Buttons up = 4;
inline constexpr Buttons down = 8;
inline constexpr Buttons jump = 16;

constexpr Buttons towards(int side) {
    return side < 0 ? left : right;
}
}  // namespace button

enum class Stance : std::uint8_t { ground, air, climbing, hanging };

struct Body {
    int x = 0;  // Of its middle,
    int y = 0;  // and of its feet.
    int speed_x = 0;
    int speed_y = 0;
    Stance stance = Stance::ground;
    int facing = 1;  // Or -1.
    int peak = y;    // The highest that it has been since it last had a hold.
    // Ticks for which a jump is still allowed after leaving a hold, a press of jump is remembered,
    // and no ladder or ledge is caught.
    int coyote = 0;
    int buffer = 0;
    int loose = 0;
    bool holds_jump = false;
    bool is_jumping = false;  // Letting go would cut its rise short.

    [[nodiscard]] Box box() const { return Box::standing_at(x, y, body_width, body_height); }
    [[nodiscard]] Cell cell() const { return {tile_of(x), tile_of(y - body_height / 2)}; }

    // Throws it into the air, as a blow or a bounce does.
    void launch(int new_speed_x, int new_speed_y);
    void hash_into(Hasher& hasher) const;
};

// What happened in a tick. The flags come first so that it fits one register.
struct Motion {
    bool jumped = false;
    bool grabbed = false;
    bool landed = false;
    bool is_impaled = false;
    int fall = 0;  // On landing, from its peak.
};

// One tick: moves along x, then along y, and then applies gravity.
Motion move(const Terrain& terrain, Body& body, Buttons held, int top_speed = run_speed);

}  // namespace perennial::platforming
