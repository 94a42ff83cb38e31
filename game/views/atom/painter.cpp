#include "game/views/atom/painter.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "content/atom/route.hpp"
#include "engine/core/random.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"

namespace perennial::atom {
namespace {

// In the arena's units.
constexpr float core_width = 98;
constexpr float spawner_width = 34;
constexpr float bullet_width = 40;  // With its glow.
constexpr float square_width = 46;
constexpr float player_width = 36;
constexpr float field_radius = 410;
constexpr float fading_radius = 358;  // Beyond it no bullet can touch the player.
constexpr float fading_length = 30;

float visibility(Polar place) {
    return 1 - progress(real(place.fine_radius) / fine_per_unit, fading_radius, fading_length);
}

Polar earlier_place(const Wave& wave, Bullet bullet, Moment ago) {
    bullet.age = std::max(0, bullet.age - ago);
    return place_of(wave, bullet);
}

// A tail shows the path. The sparser the pattern, the longer its tails.
void paint_tail(Canvas& canvas, const PolarProjection& projection, const Wave& wave,
                const Bullet& bullet) {
    constexpr Moment between_points = 5 * moments_per_tick;
    const int streams = wave.pattern.spawners * wave.pattern.fan;
    const int count = std::clamp(11 - streams - wave.pattern.shots / 2, 4, 8);
    std::vector<StrokePoint> points;
    for (int point = 0; point < count && (point - 1) * between_points < bullet.age; ++point) {
        const Polar place = earlier_place(wave, bullet, point * between_points);
        const float strength = 1 - real(point) / real(count - 1);
        points.push_back({projection.at(place), (2 + 8 * strength) * projection.figure,
                          color_of(wave.pattern.path).faded(0.45F * strength * visibility(place))});
    }
    canvas.stroke(points);
}

void paint_bullet(Canvas& canvas, const PolarProjection& projection, const Wave& wave,
                  const Bullet& bullet) {
    constexpr float growing_moments = 6 * moments_per_tick;
    constexpr float petal_degrees_per_moment = 0.2F;
    const Polar place = place_of(wave, bullet);
    const Vec2 at = projection.at(place);
    const float size = 0.5F + 0.5F * progress(real(bullet.age), 0, growing_moments);
    Pose pose{Color{}.faded(visibility(place)), {size, size}};
    if (wave.pattern.path == BulletPath::circular) {
        pose.degrees = real(sign_of(wave.spin) * bullet.age) * petal_degrees_per_moment;
    } else if (wave.pattern.path != BulletPath::spring) {
        pose.degrees =
            degrees_along(projection.at(earlier_place(wave, bullet, -moments_per_tick)) - at);
    }
    canvas.sprite(sprite_of(wave.pattern.path), at, bullet_width * projection.figure, pose);
}

void paint_dot(Canvas& canvas, const PolarProjection& projection, const Wave& wave,
               const Bullet& bullet, float opacity) {
    const Polar place = place_of(wave, bullet);
    canvas.disc(projection.at(place), 3.4F * projection.figure,
                color_of(wave.pattern.path).faded(0.7F * opacity * visibility(place)));
}

// The player's way along the leg, up to this clock. Returns where it ends.
Vec2 paint_way(Canvas& canvas, const PolarProjection& projection, const Leg& leg, int until) {
    const Route route =
        find_route(leg, {0, leg.dock.lane()}, 0, leg.passing_clock()).value_or(Route{});
    std::vector<StrokePoint> points;
    int lane = leg.dock.lane();
    for (int clock = launch_clock; clock <= until; ++clock) {
        const float strength = real(clock - launch_clock) / real(until - launch_clock);
        points.push_back({projection.at({radius_of(lane) * fine_per_unit, leg.angle_at(clock)}),
                          (2 + 12 * strength) * projection.figure,
                          theme::text.faded(0.5F * strength)});
        const auto changes = std::ranges::upper_bound(route.changes, clock) - route.changes.begin();
        lane = next_lane(lane, changes % 2 == 1);
    }
    canvas.stroke(points);
    return points.back().at;
}

// Symmetry and curves, without clutter, make the best pictures.
int beauty_of(const Leg& leg) {
    constexpr int most_in_tidy_volley = 9;
    const auto& [path, spawners, tempo, fan, shots, motion] = leg.wave.pattern;
    const bool curves = path == BulletPath::circular || motion != Motion::still;
    const int clutter = std::max(0, spawners * fan * shots - most_in_tidy_volley);
    return (3 * spawners + fan + shots) * (curves ? 3 : 1) + (path == BulletPath::sine ? 6 : 0) -
           3 * clutter;
}

// A still picture cannot show motion, so dots join up the bullets of a sparse pattern.
void paint_streams(Canvas& canvas, const PolarProjection& projection, const Wave& wave,
                   Moment now) {
    constexpr int most_streams = 6;
    if (wave.pattern.spawners * wave.pattern.fan > most_streams) return;
    const auto between_dots =
        static_cast<Moment>(6 * moments_per_tick * projection.figure / projection.scale);
    for (Moment age = 0; age < std::min(now, bullet_life); age += between_dots) {
        for_each_in_shot(wave, now - age, {0, age}, [&](const Bullet& bullet) {
            paint_dot(canvas, projection, wave, bullet, 0.8F);
        });
    }
}

}  // namespace

std::string_view sprite_of(BulletPath path) {
    constexpr std::array sprites{"atom/straight", "atom/sine", "atom/spring", "atom/circular"};
    return sprites[static_cast<int>(path)];
}

Color color_of(BulletPath path) {
    constexpr std::array colors{theme::coral, theme::sky, theme::lilac, theme::gold};
    return colors[static_cast<int>(path)];
}

void paint_field(Canvas& canvas, const PolarProjection& projection, int scenery) {
    constexpr std::array fields{"atom/field", "atom/field-pond", "atom/field-cave"};
    constexpr int mote_count = 70;
    canvas.sprite(fields.at(scenery), projection.origin, 2 * field_radius * projection.scale);
    Rng rng(0);
    for (int mote = 0; mote < mote_count; ++mote) {
        const float radius = real(rng.between(inner_radius, static_cast<int>(field_radius)));
        const float radians = radians_of(rng.below(full_turn));
        const float strength = real(rng.between(8, 26)) / 100;
        canvas.disc(projection.at(radius, radians), 0.6F + 4 * strength,
                    theme::quiet.faded(strength));
    }
}

void paint_banks(Canvas& canvas, const PolarProjection& projection, int scenery) {
    constexpr std::array plants{"atom/reeds", "atom/lilies", "atom/crystals"};
    for (const float corner : {45.F, 135.F, 225.F, 315.F}) {
        for (const float aside : {-11.F, 11.F, 0.F}) {
            const float width = aside == 0 ? 116 : 72;
            const float radians = (corner + aside) * turn_radians / degrees_per_turn;
            canvas.sprite(plants.at(scenery), projection.at(fading_radius + 0.42F * width, radians),
                          width * projection.scale, {.degrees = corner + aside + 90});
        }
    }
}

void paint_rings(Canvas& canvas, const PolarProjection& projection) {
    for (const int lane : ring_lanes) {
        const bool is_edge = lane == 0 || lane == outer_lane;
        const float radius = std::round(real(radius_of(lane)) * projection.scale) + 1;
        const Color color = is_edge ? theme::line.mixed(theme::quiet, 0.2F) : theme::line;
        canvas.outline(Rect::around(projection.origin, 2 * radius, 2 * radius), radius,
                       is_edge && projection.scale > 0.5F ? 3 : 2, color);
    }
}

void paint_core(Canvas& canvas, const PolarProjection& projection, Mood mood, Vec2 watching,
                float swell) {
    constexpr std::array faces{"atom/face-asleep", "atom/face-awake", "atom/face-blowing"};
    const float width = core_width * (projection.scale + projection.figure) / 2;
    const Vec2 gaze = watching - projection.origin;
    const Vec2 glance = gaze * (0.045F * width / std::max(gaze.length(), 1.F));
    const Pose pose{.scale = {swell, swell}};
    canvas.sprite("atom/core", projection.origin, width, pose);
    canvas.sprite(faces[static_cast<int>(mood)], projection.origin, width, pose);
    if (mood != Mood::asleep) canvas.sprite("atom/pupils", projection.origin + glance, width, pose);
}

void paint_spawners(Canvas& canvas, const PolarProjection& projection, const Wave& wave, Moment now,
                    float growth) {
    for (int spawner = 0; spawner < wave.pattern.spawners; ++spawner) {
        const float radians = radians_of(spawner_angle(wave, spawner, std::max(now, 0)));
        canvas.sprite("atom/spawner",
                      projection.at(muzzle_radius * (0.5F + 0.5F * growth), radians),
                      spawner_width * projection.figure,
                      {color_of(wave.pattern.path), {1, 1}, degrees_along(towards(radians))});
    }
}

void paint_bullets(Canvas& canvas, const PolarProjection& projection, const Wave& wave,
                   Moment now) {
    for_each_bullet(wave, now, [&](const Bullet& bullet) {
        if (bullet.ends_row) paint_tail(canvas, projection, wave, bullet);
    });
    for_each_bullet(wave, now,
                    [&](const Bullet& bullet) { paint_bullet(canvas, projection, wave, bullet); });
}

void paint_forecast(Canvas& canvas, const PolarProjection& projection, const Wave& wave,
                    float extent, float opacity) {
    constexpr Moment between_dots = 8 * moments_per_tick;
    for (Moment age = 2 * between_dots; real(age) < extent * bullet_life; age += between_dots) {
        for_each_in_shot(wave, 0, {0, age}, [&](const Bullet& bullet) {
            paint_dot(canvas, projection, wave, bullet, opacity);
        });
    }
}

void paint_square(Canvas& canvas, const PolarProjection& projection, Square square, float growth,
                  float seconds) {
    const Vec2 at = projection.at(square.place());
    const float width = square_width * projection.figure;
    const float size = growth * (1 + 0.05F * std::sin(5 * seconds));
    canvas.sprite("atom/halo", at, 2.6F * width, {theme::leaf.faded(0.75F), {size, size}});
    canvas.sprite("atom/square", at, width,
                  {.scale = {size, size}, .degrees = 9 * std::sin(2.4F * seconds)});
}

void paint_player(Canvas& canvas, const PolarProjection& projection, std::string_view sprite,
                  Vec2 at, const Pose& pose) {
    const float width = player_width * projection.figure;
    canvas.sprite("atom/halo", at, 2.2F * width, {pose.tint.faded(0.4F)});
    canvas.sprite(sprite, at, width, pose);
}

void paint_portrait(Canvas& canvas, const Level& level, Rect box, int scenery) {
    constexpr float least_figure_scale = 0.4F;
    const float scale = std::min(box.width, box.height) / (2 * (fading_radius + 10));
    const PolarProjection projection{{box.centre(), scale},
                                     std::clamp(least_figure_scale, scale, 2 * scale)};
    const Leg leg = std::ranges::max(level.legs(), {}, beauty_of);
    const int clock = (launch_clock + leg.passing_clock()) / 2;
    if (scale > least_figure_scale) paint_field(canvas, projection, scenery);
    paint_rings(canvas, projection);
    const Vec2 player = paint_way(canvas, projection, leg, clock);
    paint_streams(canvas, projection, leg.wave, moment_at(clock));
    paint_bullets(canvas, projection, leg.wave, moment_at(clock));
    paint_spawners(canvas, projection, leg.wave, moment_at(clock), 1);
    paint_core(canvas, projection, Mood::awake, player);
    paint_square(canvas, projection, leg.wave.square, 1, 0);
    paint_player(canvas, projection, "atom/player", player);
}

}  // namespace perennial::atom
