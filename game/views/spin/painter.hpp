// Draws the sky and the garden that turns under it, for play and for pictures.
#pragma once

#include <string_view>

#include "content/spin/sky.hpp"
#include "engine/ui/arc.hpp"

namespace perennial::spin {

inline constexpr Color rose = Color::hex(0xFF8FC7);

// The round window in which the sky is seen.
struct Dial {
    Vec2 centre;
    float radius = 0;

    [[nodiscard]] float disc_radius() const { return 0.56F * radius; }
    [[nodiscard]] float hub_radius() const { return 0.2F * radius; }
    [[nodiscard]] Vec2 at(float degrees, float share) const {
        return centre + towards(degrees * turn_radians / 360) * (share * radius);
    }
};

constexpr float degrees_in(int angle) {
    return real(angle) / degree;
}

std::string_view sprite_of(Cue cue);

// The sceneries are spring, autumn and winter.
void paint_garland(Canvas& canvas, const Dial& dial, int scenery);
void paint_frame(Canvas& canvas, const Dial& dial, int scenery);

// At 0 degrees the day is above. Between the two horizons lies a wedge that shows the error.
void paint_heavens(Canvas& canvas, const Dial& dial, const Level& level, float sky_degrees,
                   float disc_degrees);

// A dial, with the first changes that the sky will make beside it.
void paint_portrait(Canvas& canvas, const Level& level, Rect box, int scenery);

}  // namespace perennial::spin
