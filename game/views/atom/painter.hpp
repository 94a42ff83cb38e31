// Draws the arena and what is in it, for play and for pictures.
#pragma once

#include <cstdint>
#include <string_view>

#include "content/atom/bullets.hpp"
#include "content/atom/level.hpp"
#include "engine/graphics/canvas.hpp"
#include "game/views/atom/projection.hpp"

namespace perennial::atom {

// Each path has a shape as well as a colour.
std::string_view sprite_of(BulletPath path);
Color color_of(BulletPath path);

// A reed bed, a lily pond or a crystal cave.
void paint_field(Canvas& canvas, const PolarProjection& projection, int scenery);
// What grows round it, beyond the bullets' reach.
void paint_banks(Canvas& canvas, const PolarProjection& projection, int scenery);
void paint_rings(Canvas& canvas, const PolarProjection& projection);

enum class Mood : std::uint8_t { asleep, awake, blowing };

void paint_core(Canvas& canvas, const PolarProjection& projection, Mood mood, Vec2 watching,
                float swell = 1);
void paint_spawners(Canvas& canvas, const PolarProjection& projection, const Wave& wave, Moment now,
                    float growth);
void paint_bullets(Canvas& canvas, const PolarProjection& projection, const Wave& wave, Moment now);
// Dots along the paths that the first shot will take, as far as `extent`, from 0 to 1.
void paint_forecast(Canvas& canvas, const PolarProjection& projection, const Wave& wave,
                    float extent, float opacity);
void paint_square(Canvas& canvas, const PolarProjection& projection, Square square, float growth,
                  float seconds);
void paint_player(Canvas& canvas, const PolarProjection& projection, std::string_view sprite,
                  Vec2 at, const Pose& pose = {});

// The level's prettiest wave, in flight.
void paint_portrait(Canvas& canvas, const Level& level, Rect box, int scenery);

}  // namespace perennial::atom
