#include "game/views/orbit/painter.hpp"

#include <array>

#include "engine/graphics/comfort.hpp"
#include "engine/ui/theme.hpp"

namespace perennial::orbit {
namespace {

// The width of each picture, as a multiple of the radius of the thing in it.
constexpr float planet_art = 128.F / 48;
constexpr float repulsor_art = 128.F / 36;
constexpr float hole_art = 128.F / 28;
constexpr float saw_art = 128.F / 54;
constexpr float ship_art = 3.9F;

constexpr std::array<Icon, 5> planet_emblems{{{"orbit/planet-sea", theme::sky},
                                              {"orbit/planet-moss", theme::leaf},
                                              {"orbit/planet-honey", theme::gold},
                                              {"orbit/planet-teal", Color::hex(0x4FD1C5)},
                                              {"orbit/planet-frost", Color::hex(0xB7CADB)}}};

constexpr std::array<Icon, 8> gate_emblems{{{"icons/leaf", theme::leaf},
                                            {"icons/sun", theme::gold},
                                            {"icons/drop", theme::sky},
                                            {"icons/moon", theme::lilac},
                                            {"icons/flame", theme::amber},
                                            {"icons/cloud", theme::text},
                                            {"icons/gem", Color::hex(0x4FD1C5)},
                                            {"icons/flower", Color::hex(0xF5A0D0)}}};

class Painter {
public:
    Painter(Canvas& canvas, const Scene& scene, const CameraProjection& projection)
        : canvas_(&canvas), scene_(&scene), level_(scene.level), projection_(&projection) {}

    void paint() const {
        for (int body = 0; body < level_->body_count(); ++body) paint_range(body);
        for (int gate = 0; gate < std::ssize(level_->gates); ++gate) paint_gate(gate);
        for (int body = 0; body < level_->body_count(); ++body) paint_body(body);
        paint_pickups();
        for (int saw = 0; saw < std::ssize(level_->saws); ++saw) {
            if ((state().broken_saws & bit(saw)) == 0) paint_saw(level_->saws[saw]);
        }
    }

private:
    [[nodiscard]] const State& state() const { return scene_->state; }
    [[nodiscard]] float cycle(float period) const {
        return std::fmod(scene_->seconds / period, 1.F);
    }

    void put(std::string_view sprite, Vector place, float width, Pose pose = {}) const {
        const float opacity = projection_->opacity(place, width * 0.4F);
        if (opacity == 0) return;
        pose.tint = pose.tint.faded(opacity);
        canvas_->sprite(sprite, projection_->at(place), width * projection_->scale, pose);
    }

    void speck(Vector place, float radius, Color color) const {
        const float opacity = projection_->opacity(place, radius);
        if (opacity > 0)
            canvas_->disc(projection_->at(place), radius * projection_->scale,
                          color.faded(opacity));
    }

    // Ranges dim while the player holds, since they then do nothing.
    void paint_range(int index) const {
        const Body& body = level_->bodies[index];
        const float range = metres(body.range);
        if (projection_->opacity(body.at.place(), range) == 0) return;
        const bool is_idle = state().holding && state().is_flying();
        if (body.repels()) {
            put("orbit/field", body.at.place(), 2 * range, {Color{}.faded(is_idle ? 0.5F : 1)});
            return paint_outflow(body);
        }
        const Color color = icon_of_body(*level_, index).color;
        float strength = state().captor == index ? 0.85F : 0.55F;
        if (is_idle) strength *= 0.65F;
        put("orbit/range", body.at.place(), 2 * range, {color.faded(strength)});
        if (index == level_->hole) return paint_inflow(body);
        constexpr int marks = 6;
        for (int mark = 0; mark < marks && body.spin != 0; ++mark) {
            const float degrees = 360 * (real(mark) / marks + real(body.spin) * cycle(18));
            put("orbit/chevron", body.at.place() + towards(degrees) * body.ring(), 0.55F,
                {color.faded(0.45F), {1, 1}, projection_->shown(degrees + 90 * real(body.spin))});
        }
    }

    void paint_outflow(const Body& body) const {
        constexpr int rays = 8;
        for (int ray = 0; ray < rays; ++ray) {
            const float out = std::fmod(cycle(1.6F) + real(ray % 2) / 2 + 0.2F, 1.F);
            const float degrees = 360 * real(ray) / rays;
            const float distance = std::lerp(1.7F * metres(body.radius), metres(body.range), out);
            put("orbit/chevron", body.at.place() + towards(degrees) * distance, 0.55F,
                {theme::amber.faded(2.6F * out * (1 - out)), {1, 1}, projection_->shown(degrees)});
        }
    }

    // Arms of light that wind into the black hole.
    void paint_inflow(const Body& body) const {
        constexpr int arms = 5;
        constexpr int joints = 12;
        const float opacity = projection_->opacity(body.at.place(), metres(body.range));
        for (int arm = 0; arm < arms; ++arm) {
            std::array<StrokePoint, joints + 1> points;
            for (int joint = 0; joint <= joints; ++joint) {
                const float out = real(joint) / joints;
                const float degrees = 360 * (real(arm) / arms + cycle(7)) - 130 * std::sqrt(out);
                const float distance =
                    std::lerp(metres(body.radius), 0.9F * metres(body.range), out * out);
                points[joint] = {projection_->at(body.at.place() + towards(degrees) * distance),
                                 projection_->scale * 0.26F * (1.1F - out),
                                 theme::lilac.faded(0.6F * opacity * (1 - out))};
            }
            canvas_->stroke(points);
        }
    }

    void paint_body(int index) const {
        const Body& body = level_->bodies[index];
        const Vector place = body.at.place();
        const float radius = metres(body.radius);
        const std::string_view sprite = icon_of_body(*level_, index).sprite;
        if (index == level_->hole) return put(sprite, place, radius * hole_art);
        if (body.repels()) return put(sprite, place, radius * repulsor_art);
        const float width = radius * planet_art;
        put(sprite, place, width);
        if (state().captor != index) return put("orbit/asleep", place, width);
        put("orbit/awake", place, width);
        put("orbit/pupils", place + (state().place - place).unit() * (0.085F * radius), width);
    }

    void paint_gate(int index) const {
        const Gate& gate = level_->gates[index];
        const auto [sign, color] = icon_of_gate(index);
        const Vector across = gate.twin.place() - gate.at.place();
        const float span = across.length() - 2 * gate_radius_metres;
        const int specks = std::min(static_cast<int>(span / 0.8F), 60);
        for (int each = 0; each < specks; ++each) {
            const float along =
                gate_radius_metres + span * (real(each) + cycle(0.7F)) / real(specks);
            speck(gate.at.place() + across.unit() * along, 0.07F, color.faded(0.35F));
        }
        for (const Point mouth : {gate.at, gate.twin}) {
            put("orbit/gate", mouth.place(), 2.15F * gate_radius_metres,
                {color, {1, 1}, 360 * cycle(9)});
            put(sign, mouth.place(), 1);
        }
    }

    void paint_pickups() const {
        const float swell = 1 + 0.09F * towards(360 * cycle(1.3F)).y;
        for (int index = 0; index < std::ssize(level_->dust); ++index) {
            if ((state().taken_dust & bit(index)) != 0) continue;
            put("orbit/dust", level_->dust[index].place(), 2 * dust_radius_metres,
                {.scale = {swell, swell}});
        }
        for (const Power power : {Power::shield, Power::rocket}) {
            for (const Point point : power == Power::shield ? level_->shields : level_->rockets) {
                put(sprite_of(power), point.place(), 2.3F * pickup_radius_metres,
                    {Color{}.faded(state().can_take(power) ? 1 : 0.2F)});
            }
        }
    }

    void paint_saw(const Saw& saw) const {
        const int specks = std::min(saw.track / 11, 64);
        for (int each = 0; each < specks; ++each) {
            speck(saw.at.place() + towards(360 * real(each) / real(specks)) * metres(saw.track),
                  0.06F, theme::coral.faded(0.5F));
        }
        const Vector before = saw.place_at(std::max(state().tick - 1, 0));
        const Vector place = before + (saw.place_at(state().tick) - before) * scene_->between_ticks;
        put("orbit/saw", place, metres(saw.radius) * saw_art,
            {.degrees = 360 * cycle(real(saw.radius) / 40)});
    }

    Canvas* canvas_;
    const Scene* scene_;
    const Level* level_;
    const CameraProjection* projection_;
};

}  // namespace

Icon icon_of_body(const Level& level, int body) {
    if (body == level.hole) return {"orbit/hole", theme::lilac};
    if (level.bodies[body].repels()) return {"orbit/repulsor", theme::amber};
    return planet_emblems[(body + level.start) % planet_emblems.size()];
}

Icon icon_of_gate(int gate) {
    return gate_emblems[gate % gate_emblems.size()];
}

std::string_view sprite_of(Power power) {
    return power == Power::shield ? "orbit/shield" : "orbit/rocket";
}

void paint_level(Canvas& canvas, const Scene& scene, const CameraProjection& projection) {
    Painter(canvas, scene, projection).paint();
}

void paint_ship(Canvas& canvas, const Scene& scene, const CameraProjection& projection, float size,
                Color tint) {
    constexpr int warning_ticks = 40;
    constexpr float smallest_units = 18;
    const State& state = scene.state;
    const Vec2 at = projection.at(state.place);
    const float width = std::max(ship_art * ship_radius_metres * projection.scale, smallest_units);
    const Vector back = state.velocity.unit() * -1;
    if (state.is_flying() && (state.holding || state.active == Power::rocket)) {
        const float flicker = 1 + 0.2F * std::sin(55 * scene.seconds);
        const float length = (state.active == Power::rocket ? 2.2F : 0.8F) * flicker;
        const auto flame = [&](float share, Color color) {
            const Vector root = state.place + back * (1.3F * ship_radius_metres);
            canvas.stroke(std::array<StrokePoint, 3>{
                {{projection.at(root), width * 0.2F * share, color},
                 {projection.at(root + back * (0.3F * length * share)), width * 0.32F * share,
                  color},
                 {projection.at(root + back * (length * share)), 1, color}}});
        };
        flame(1, theme::amber);
        flame(0.55F, theme::text);
    }
    canvas.sprite("orbit/ship", at, width,
                  {tint, {size, size}, projection.shown(degrees_of(state.velocity))});
    if (!state.is_flying()) return;
    if (state.active == Power::shield) {
        const bool blinks = state.active_ticks < warning_ticks && state.active_ticks / 5 % 2 == 0;
        canvas.sprite("orbit/bubble", at, 1.4F * width,
                      {Color{}.faded(blinks ? 1 - 0.65F * comfort().flash() : 1)});
    }
    if (state.carried != Power::none) {
        canvas.sprite(sprite_of(state.carried), projection.at(state.place + back * 1.3F),
                      0.55F * width);
    }
}

}  // namespace perennial::orbit
