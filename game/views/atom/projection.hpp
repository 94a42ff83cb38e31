// From places in the arena to places on the board.
#pragma once

#include "content/atom/arena.hpp"
#include "engine/ui/arc.hpp"
#include "game/views/projection.hpp"

namespace perennial::atom {

constexpr float radians_of(int angle) {
    return real(angle) * turn_radians / full_turn;
}

// `origin` is the middle of the arena.
struct PolarProjection : Projection {
    float figure = 1;  // The scale of figures, which a small picture enlarges.

    [[nodiscard]] Vec2 at(float radius, float radians) const {
        return origin + towards(radians) * (radius * scale);
    }
    [[nodiscard]] Vec2 at(Polar place) const {
        return at(real(place.fine_radius) / fine_per_unit, radians_of(place.angle));
    }
};

inline constexpr PolarProjection play_projection{{{}, 0.72F}, 0.72F};
// A player on the outer ring just stays inside it.
inline constexpr Rect arena_box = Rect::around({}, 500, 500);

}  // namespace perennial::atom
