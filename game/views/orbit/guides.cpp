#include "game/views/orbit/guides.hpp"

#include "engine/ui/theme.hpp"
#include "game/views/orbit/framing.hpp"

namespace perennial::orbit {
namespace {

constexpr float bounds_spacing_metres = 0.6F;
constexpr float bounds_warning_metres = 6.5F;
constexpr float aim_spacing_metres = 0.5F;
constexpr float beacon_units = 62;

}  // namespace

std::vector<Vector> trace_bounds(const Level& level) {
    std::vector<Vector> edge;
    const auto trace = [&](Point centre, float size) {
        const float radius = size + bounds_margin_metres + 0.02F;
        const auto count =
            static_cast<int>(2 * std::numbers::pi_v<float> * radius / bounds_spacing_metres);
        for (int each = 0; each < count; ++each) {
            const Vector place = centre.place() + towards(360 * real(each) / real(count)) * radius;
            if (!level.is_in_bounds(place)) edge.push_back(place);
        }
    };
    for (const Body& body : level.bodies) trace(body.at, metres(body.range));
    for (const Gate& gate : level.gates) {
        for (const Point mouth : {gate.at, gate.twin}) trace(mouth, gate_radius_metres);
    }
    return edge;
}

void paint_bounds(Canvas& canvas, std::span<const Vector> edge, Vector ship,
                  const CameraProjection& projection) {
    for (const Vector place : edge) {
        if (!is_within(place, ship, bounds_warning_metres)) continue;
        const float nearness = 1 - (place - ship).length() / bounds_warning_metres;
        canvas.disc(projection.at(place), 3,
                    theme::coral.faded(1.8F * nearness * projection.opacity(place, 0)));
    }
}

void paint_aim(Canvas& canvas, const Scene& scene, const CameraProjection& projection) {
    const State& state = scene.state;
    if (!state.is_flying() || state.captor == no_body || state.captor == scene.level->hole) return;
    const int dots = static_cast<int>(metres(scene.level->aim) / aim_spacing_metres);
    const float strength = std::min(0.55F + real(dots) / 30, real(state.pulled_ticks) / 25);
    for (int dot = 0; dot < dots; ++dot) {
        const Vector place =
            state.place + state.velocity.unit() * (aim_spacing_metres * real(dot + 2));
        const float fading = 1 - 0.85F * real(dot) / real(dots);
        canvas.disc(projection.at(place), 2.5F,
                    theme::text.faded(strength * fading * projection.opacity(place, 0)));
    }
}

void paint_beacons(Canvas& canvas, const Level& level, int last_body,
                   const CameraProjection& projection) {
    std::vector<Vec2> taken;
    const auto point_at = [&](Point place, Icon icon, float emblem_units) {
        const Vec2 target = projection.at(place.place());
        if (projection.box.grown(beacon_units / 3).contains(target)) return;
        const Rect rim = projection.box.grown(-beacon_units / 2);
        const Vec2 offset = target - rim.centre();
        const float excess =
            std::max(2 * std::abs(offset.x) / rim.width, 2 * std::abs(offset.y) / rim.height);
        const Vec2 at = rim.centre() + offset * (1 / excess);
        const auto crowds = [at](Vec2 other) {
            return (other - at).length() < 0.7F * beacon_units;
        };
        if (std::ranges::any_of(taken, crowds)) return;
        taken.push_back(at);
        canvas.sprite("orbit/beacon", at, beacon_units,
                      {icon.color, {1, 1}, degrees_along(offset)});
        canvas.sprite(icon.sprite, at, emblem_units);
    };
    const int next = body_after(level, last_body);
    if (next != level.hole) point_at(level.bodies[next].at, icon_of_body(level, next), 30);
    point_at(level.bodies[level.hole].at, icon_of_body(level, level.hole), 42);
    if (const std::optional<int> gate = gate_from(level, last_body)) {
        point_at(level.gates[*gate].at, icon_of_gate(*gate), 22);
        point_at(level.gates[*gate].twin, icon_of_gate(*gate), 22);
    }
}

}  // namespace perennial::orbit
