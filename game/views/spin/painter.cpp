#include "game/views/spin/painter.hpp"

#include <algorithm>
#include <array>

#include "content/spin/forecast.hpp"
#include "content/spin/state.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/scenery.hpp"

namespace perennial::spin {
namespace {

struct DialLook {
    Color metal;
    Color dark_metal;
    Color glow;
    std::string_view garland;
};

constexpr std::array<DialLook, scenery_count> dial_looks{{
    {Color::hex(0xE9B872), Color::hex(0x8A5F3C), theme::leaf, "spin/daisies"},
    {Color::hex(0xD97F52), Color::hex(0x7A3A28), theme::amber, "spin/maple"},
    {Color::hex(0xC5D8EA), Color::hex(0x5A7394), theme::sky, "spin/frost"},
}};

// Stripes, so that it is not told by colour alone.
void paint_wedge(Canvas& canvas, const Dial& dial, float from_degrees, float sweep_degrees) {
    constexpr int stripes = 4;
    const float harm = std::clamp((std::abs(sweep_degrees) - harmless_degrees) / 8, 0.F, 1.F);
    if (harm <= 0) return;
    const float pitch = (dial.radius - dial.disc_radius()) / stripes;
    const StrokePoint stripe{{}, 0.55F * pitch, Color::hex(0xFF4D6A).faded(0.85F * harm)};
    for (int ring = 0; ring < stripes; ++ring) {
        paint_arc(canvas,
                  {dial.centre, dial.disc_radius() + pitch * (real(ring) + 0.5F),
                   from_degrees * turn_radians / 360, sweep_degrees * turn_radians / 360},
                  stripe, stripe);
    }
}

void paint_pointer(Canvas& canvas, const Dial& dial, float degrees, bool is_in_line) {
    canvas.sprite(is_in_line ? "spin/pointer-lit" : "spin/pointer", dial.at(degrees, 0.62F),
                  0.24F * dial.radius, {.degrees = degrees});
}

}  // namespace

std::string_view sprite_of(Cue cue) {
    constexpr std::array sprites{"spin/faster",        "spin/slower",  "spin/much-faster",
                                 "spin/much-slower",   "spin/reverse", "spin/reverse-faster",
                                 "spin/reverse-slower"};
    return sprites[static_cast<int>(cue)];
}

void paint_garland(Canvas& canvas, const Dial& dial, int scenery) {
    const DialLook& look = dial_looks.at(scenery);
    canvas.sprite("spin/glow", dial.centre, 2.6F * dial.radius, {look.glow.faded(0.22F)});
    for (const float corner : {45.F, 135.F, 225.F, 315.F}) {
        for (const float aside : {-13.F, 13.F, 0.F}) {
            const float size = aside == 0 ? 0.4F : 0.25F;
            canvas.sprite(look.garland, dial.at(corner + aside, 1.02F + 0.45F * size),
                          size * dial.radius, {.degrees = corner + aside + 90});
        }
    }
}

void paint_frame(Canvas& canvas, const Dial& dial, int scenery) {
    const DialLook& look = dial_looks.at(scenery);
    constexpr int studs = 36;
    const float rim = 0.065F * dial.radius;
    canvas.disc(dial.centre + Vec2{0, 0.4F * rim}, dial.radius + rim, theme::shadow.faded(0.6F));
    canvas.disc(dial.centre, dial.radius + rim, look.dark_metal);
    canvas.disc(dial.centre - Vec2{0, 0.12F * rim}, dial.radius + 0.85F * rim, look.metal);
    for (int stud = 0; stud < studs && rim > 8; ++stud)
        canvas.disc(dial.at(360 * real(stud) / studs, 1.03F), 0.16F * rim, look.dark_metal);
}

void paint_heavens(Canvas& canvas, const Dial& dial, const Level& level, float sky_degrees,
                   float disc_degrees) {
    constexpr std::array skies{"spin/sky-dawn", "spin/sky-noon", "spin/sky-dusk"};
    const float lag = std::remainder(sky_degrees - disc_degrees, 360.F);
    canvas.sprite(skies[level.seed % skies.size()], dial.centre, 2 * dial.radius,
                  {.degrees = sky_degrees});
    for (const float side : {0.F, 180.F}) paint_wedge(canvas, dial, disc_degrees + side, lag);
    canvas.sprite("spin/disc", dial.centre, 2 * dial.disc_radius(), {.degrees = disc_degrees});
    for (const float side : {0.F, 180.F})
        paint_pointer(canvas, dial, disc_degrees + side, std::abs(lag) <= harmless_degrees);
}

void paint_portrait(Canvas& canvas, const Level& level, Rect box, int scenery) {
    constexpr int cues_shown = 6;
    const Dial dial{box.centre(), std::min(0.46F * box.height, 0.31F * box.width)};
    const float tilt = real(level.seed / 3 % 70) - 35;
    paint_frame(canvas, dial, scenery);
    paint_heavens(canvas, dial, level, tilt, tilt);
    canvas.sprite("spin/face-glad", dial.centre, 2.3F * dial.hub_radius());

    // Down the left, and then down the right.
    const std::vector<SkyChange> changes = forecast_of(level).changes;
    for (int index = 0; index < std::min(cues_shown, static_cast<int>(changes.size())); ++index) {
        const float drop = 24 * real(index % 3 - 1);
        canvas.sprite(sprite_of(changes[index].queued.cue),
                      dial.at(index < 3 ? 180 - drop : drop, 1.36F), 0.4F * dial.radius);
    }
}

}  // namespace perennial::spin
