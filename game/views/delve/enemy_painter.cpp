#include "game/views/delve/enemy_painter.hpp"

#include <cmath>

#include "content/delve/arena/attacks.hpp"
#include "content/delve/arena/first_species.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/delve/enemy_pose.hpp"
#include "game/views/delve/species_look.hpp"

namespace perennial::delve {
namespace {

void paint_skeleton(const FigurePainter& figure, const EnemyPose& bearing, const Enemy& skeleton) {
    const bool is_lunging = skeleton.phase == Phase::attacking;
    const bool is_afoot = is_lunging || skeleton.phase == Phase::moving;
    const float gait = is_afoot ? std::sin((is_lunging ? 26.F : 10.F) * bearing.seconds) : 0;
    const float lean = real(offset(skeleton.way).x) * (is_lunging ? 16 : -12 * bearing.warning);
    const Vec2 body = Vec2{0, 0.3F - (0.53F + 0.04F * std::abs(gait)) * bearing.size};
    figure.shadow(0.7F * bearing.size);
    figure.feet(gait, bearing.tint.faded(bearing.size));
    figure.part(is_lunging || bearing.warning > 0 ? "delve/skeleton-angry" : "delve/skeleton",
                body + bearing.tremble, 1.1F,
                bearing.pose(0.1F * bearing.warning, lean + 6 * gait));
    paint_eyes_in_the_dark(figure, bearing, body - Vec2{0, 0.12F}, theme::sky);
}

void paint_mask(const FigurePainter& figure, const EnemyPose& bearing, const Enemy& mask) {
    const bool is_asleep = mask.phase == Phase::waiting || mask.is_dormant();
    const Vec2 body = Vec2{0, (is_asleep ? -0.1F : -0.26F) + 0.06F * std::sin(3 * bearing.seconds)};
    const Vec2 drift = in_tiles(mask.course);
    figure.shadow(0.5F * bearing.size, 0.42F);
    if (!is_asleep) figure.glow(body, 1.9F * bearing.size, spirit.faded(0.3F));
    for (const float lag : {9.F, 4.5F}) {
        if (mask.phase != Phase::moving) break;
        figure.part("delve/mask", body - drift * lag, 1.1F, {spirit.faded(0.9F / lag)});
    }
    figure.part(is_asleep ? "delve/mask-asleep" : "delve/mask", body + bearing.tremble, 1.1F,
                bearing.pose(0, 260 * drift.x));
    if (!is_asleep) paint_eyes_in_the_dark(figure, bearing, body - Vec2{0, 0.1F}, spirit);
}

void paint_gargoyle(const FigurePainter& figure, const EnemyPose& bearing) {
    const float breath = 0.015F * std::sin(2 * bearing.seconds);
    figure.shadow(0.95F, 0.36F);
    figure.part(bearing.warning > 0 ? "delve/gargoyle-angry" : "delve/gargoyle",
                Vec2{0, -0.2F} + bearing.tremble, 1.28F,
                bearing.pose(breath - 0.06F * bearing.warning));
    paint_charge(figure, {0, -0.08F}, bearing.warning, bearing.seconds);
}

void paint_boss(const FigurePainter& figure, const EnemyPose& bearing, const Enemy& boss) {
    const bool is_casting = boss.phase != Phase::moving && boss.phase != Phase::waiting;
    const bool is_summoning = boss.phase == Phase::summoning;
    const Vec2 body = Vec2{0, -0.5F + 0.08F * std::sin(2.4F * bearing.seconds)} + bearing.tremble;
    figure.shadow(1.8F, 0.75F);
    figure.glow(body, 4, (is_summoning ? spirit : malice).faded(boss.is_enraged() ? 0.6F : 0.25F));
    figure.part(is_casting ? "delve/boss-casting" : "delve/boss", body, 2.5F,
                {bearing.tint, squashed(0.08F * bearing.flinch), 120 * in_tiles(boss.course).x});
    const float raised = is_summoning ? ease_out(bearing.through) : 0;
    const float spread = is_casting && !is_summoning ? 0.62F : 1.2F;
    for (const float side : {-1.F, 1.F}) {
        const float height = 0.55F - 1.1F * raised + 0.09F * std::sin(3 * bearing.seconds + side);
        figure.glow(body + Vec2{side * spread, height}, 1.6F * raised, spirit);
        figure.part("delve/claw", body + Vec2{side * spread, height}, 0.6F,
                    {bearing.tint, {-side, 1}, 18 * side});
    }
    const float charge = boss.phase == Phase::attacking ? 1 : bearing.warning;
    paint_charge(figure, body + Vec2{0, 0.55F}, 1.5F * charge, bearing.seconds);
}

// Chevrons along the way that an attack will come, as far as the first thing that stops it.
void paint_lane(Canvas& canvas, const TileProjection& projection, const TileMap& map,
                const EnemyPose& bearing, Vec2 reach, float breadth) {
    const float pitch = 0.1F + breadth;
    const float length = reach.length();
    for (int mark = 2; real(mark) * pitch < length * ease_out(bearing.warning); ++mark) {
        const Vec2 place = bearing.place + reach * (real(mark) * pitch / length);
        if (is_solid(tile_at(map, {static_cast<int>(place.x), static_cast<int>(place.y)}))) return;
        canvas.sprite("delve/chevron", projection.at(place), breadth * projection.scale,
                      {theme::coral.faded(std::max(0.85F - 0.05F * real(mark), 0.6F)),
                       {1, 1},
                       degrees_along(reach)});
    }
}

}  // namespace

void paint_eyes_in_the_dark(const FigurePainter& figure, const EnemyPose& bearing, Vec2 between,
                            Color color) {
    for (const float side : {-0.13F, 0.13F}) {
        figure.part("ui/dot", between + Vec2{side, 0}, 0.14F, {color.faded(bearing.darkness)});
    }
}

void paint_charge(const FigurePainter& figure, Vec2 offset, float charge, float seconds) {
    figure.glow(offset, 2 * charge, malice.faded(0.6F));
    figure.part("delve/bolt", offset, 0.8F, {{}, {charge, charge}, 400 * seconds});
}

void paint_threat(Canvas& canvas, const TileProjection& projection, const FrameState& frame,
                  const Enemy& enemy) {
    constexpr float longest_aim = 3.6F;
    const EnemyPose bearing(projection, frame, enemy);
    if (enemy.phase == Phase::rising || enemy.phase == Phase::summoning) {
        const float size = ease_out(bearing.through) * (is_boss(enemy.species) ? 1 : 0.36F);
        canvas.sprite("delve/rune", projection.at(bearing.place), 4.4F * projection.scale,
                      {spirit.faded(0.8F), {size, size}, 90 * bearing.seconds});
    }
    const Attack& attack = attack_of(enemy);
    if (bearing.warning == 0 || enemy.species == Species::mask ||
        attack.kind == Attack::Kind::lob || attack.kind == Attack::Kind::ring) {
        return;
    }
    Vec2 reach = frame.hero_place() - bearing.place;
    reach = reach * (longest_aim / std::max(reach.length(), longest_aim));
    if (enemy.species == Species::skeleton) reach = in_tiles(stride(enemy.way, lunge_length));
    if (attack.kind == Attack::Kind::charge) reach = in_tiles(enemy.facing) * real(attack.rounds);
    paint_lane(canvas, projection, frame.now.map, bearing, reach,
               enemy.species == Species::warden ? 0.9F : 0.45F);
}

void paint_enemy(Canvas& canvas, const TileProjection& projection, const FrameState& frame,
                 const Enemy& enemy) {
    const EnemyPose bearing(projection, frame, enemy);
    const FigurePainter figure(canvas, projection, bearing.place);
    if (enemy.is_dormant()) {
        const float breath = std::fmod(0.6F * bearing.seconds, 1.F);
        figure.part("delve/snooze", {0.42F, -0.8F - 0.25F * breath}, 0.42F,
                    {Color{}.faded(arch(breath))});
    }
    switch (enemy.species) {
        case Species::skeleton: paint_skeleton(figure, bearing, enemy); break;
        case Species::mask: paint_mask(figure, bearing, enemy); break;
        case Species::gargoyle: paint_gargoyle(figure, bearing); break;
        case Species::boss: paint_boss(figure, bearing, enemy); break;
        default:
            is_floor_boss(enemy.species) ? paint_floor_boss(figure, bearing, enemy)
                                         : paint_fighter(figure, bearing, enemy);
    }
    paint_afflictions(figure, bearing, enemy);
    if (bearing.warning == 0 || enemy.traits().recoil == 0) return;
    const float pop = overshoot(progress(bearing.warning, 0, 0.35F));
    figure.part("delve/alert", {0, -0.98F}, 0.42F, {{}, {pop, pop}});
}

}  // namespace perennial::delve
