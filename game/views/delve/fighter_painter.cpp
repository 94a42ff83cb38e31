// The second edition's species and bosses, and what afflicts any enemy.
#include <numbers>

#include "content/delve/arena/attacks.hpp"
#include "game/views/delve/enemy_pose.hpp"
#include "game/views/delve/species_look.hpp"

namespace perennial::delve {
namespace {

// It follows his facing, and drops to his side when he is off guard.
void paint_shield(const FigurePainter& figure, const EnemyPose& bearing, const Enemy& knight) {
    const Vec2 way = in_tiles(knight.facing);
    if (!is_guarded(knight, knight.facing * -1))
        return figure.part("delve/shield", {-0.5F, 0.22F}, 0.72F,
                           {bearing.tint, {0.8F, 0.8F}, -70});
    figure.part("delve/slash", {}, 1.7F, {theme::sky.faded(0.55F), {1, 1}, degrees_along(way)});
    figure.part("delve/shield", Vec2{0.42F * way.x, 0.3F * way.y - 0.06F} + bearing.tremble, 0.72F,
                {bearing.tint, {1 - 0.35F * std::abs(way.x), 1}});
}

void paint_hidden_mimic(const FigurePainter& figure, const EnemyPose& bearing) {
    const float breath = 0.05F * std::sin(2.6F * bearing.seconds);
    figure.glow({}, 2, theme::gold.faded(0.3F));
    figure.shadow(1);
    figure.part("delve/chest", {0, -0.05F + 0.4F * breath}, 0.98F, bearing.pose(breath));
}

// What it holds ready while it warns.
void paint_held(const FigurePainter& figure, const EnemyPose& bearing, const Enemy& enemy,
                Vec2 above) {
    if (enemy.phase == Phase::summoning) figure.glow(above, 2.4F * bearing.through, spirit);
    if (bearing.warning == 0) return;
    const float size = ease_out(bearing.warning);
    const Attack::Kind kind = attack_of(enemy).kind;
    if (kind == Attack::Kind::lob) figure.part("delve/bomb", above, 0.62F, {{}, {size, size}});
    if (kind == Attack::Kind::volley || kind == Attack::Kind::ring)
        paint_charge(figure, {0, 0.15F}, 1.5F * bearing.warning, bearing.seconds);
}

}  // namespace

void paint_fighter(const FigurePainter& figure, const EnemyPose& bearing, const Enemy& enemy) {
    if (enemy.phase == Phase::hiding) return paint_hidden_mimic(figure, bearing);
    const SpeciesLook& look = look_of(enemy.species);
    const bool is_charging = enemy.phase == Phase::attacking && enemy.course != Point{};
    const bool is_afoot = is_charging || (enemy.phase == Phase::moving && enemy.course != Point{});
    const bool is_soft = look.lesson == "slime" || enemy.species == Species::mimic;
    const float gait = is_afoot ? std::sin((is_charging ? 24.F : 11.F) * bearing.seconds) : 0;
    const float side = enemy.facing.x < 0 ? -1 : 1;
    float lift = is_soft && is_charging ? 0.55F * arch(bearing.through) : 0.07F * std::abs(gait);
    if (!enemy.traits().walks) lift = 0.3F + 0.06F * std::sin(9 * bearing.seconds);
    const float breath = enemy.species == Species::keg ? 0 : 0.025F * std::sin(3 * bearing.seconds);
    const float squash =
        breath + (is_soft ? 0.25F : 0.1F) * bearing.warning + (is_soft ? 0.1F * gait : 0);
    const Vec2 body =
        Vec2{0, 0.36F - 0.46F * look.width * bearing.size * (1 - squash) - lift} + bearing.tremble;
    Pose pose = bearing.pose(
        squash, side * (is_charging ? 12 : -9 * bearing.warning) + (is_soft ? 0 : 4 * gait));
    pose.scale.x *= side;

    figure.shadow(0.72F * look.width * bearing.size);
    const bool has_shield = enemy.species == Species::knight;
    if (has_shield && enemy.facing.y < 0) paint_shield(figure, bearing, enemy);
    figure.part(look.art, body, look.width, pose);
    if (has_shield && enemy.facing.y >= 0) paint_shield(figure, bearing, enemy);
    paint_held(figure, bearing, enemy, body + Vec2{0.42F * side, -0.5F});
    if (enemy.is_hostile()) paint_eyes_in_the_dark(figure, bearing, body, theme::amber);
}

// A ring shows its guard, and a golden light its opening.
void paint_floor_boss(const FigurePainter& figure, const EnemyPose& bearing, const Enemy& boss) {
    const SpeciesLook& look = look_of(boss.species);
    const bool is_open = !is_guarded(boss, {});
    const bool floats = boss.species == Species::lich && !is_open;
    const float pace = boss.phase == Phase::attacking ? 22 : 6;
    const float gait = boss.course == Point{} ? 0 : std::sin(pace * bearing.seconds);
    const float lift =
        floats ? 0.3F + 0.08F * std::sin(2.4F * bearing.seconds) : 0.06F * std::abs(gait);
    const Vec2 body = Vec2{0, -0.42F - lift} + bearing.tremble;
    const float squash = (is_open ? 0.06F + 0.08F * bearing.flinch : 0.07F * bearing.warning) +
                         0.015F * std::sin(3 * bearing.seconds);
    const float sway =
        is_open ? 5 * std::sin(5 * bearing.seconds) : 3 * gait + 80 * in_tiles(boss.course).x;

    figure.shadow(0.8F * look.width, 0.7F);
    figure.glow(body, 4.2F,
                is_open ? theme::gold.faded(0.7F) : malice.faded(0.18F * real(boss.stage + 1)));
    figure.part(is_open ? look.open_art : look.art, body, look.width,
                {is_open ? bearing.tint : Color{}, squashed(squash), sway});
    if (!is_open) {
        figure.part("delve/ring", body, 1.16F * look.width,
                    {theme::sky.faded(0.28F + 0.7F * bearing.flinch)});
    }
    paint_held(figure, bearing, boss, body - Vec2{0, 1.3F});
}

void paint_afflictions(const FigurePainter& figure, const EnemyPose& bearing, const Enemy& enemy) {
    const float width = look_of(enemy.species).width;
    if (enemy.frozen > 0)
        figure.part("delve/frost", {0, -0.2F}, 1.25F, {{}, {width / 1.1F, width / 1.1F}});
    for (int each = 0; each < 3; ++each) {
        const float angle = 5 * bearing.seconds + 2 * std::numbers::pi_v<float> * real(each) / 3;
        if (enemy.burning > 0) {
            const float leap = 0.85F + 0.2F * std::sin(3 * angle);
            figure.part("delve/flame",
                        {0.26F * width * real(each - 1), each == 1 ? -0.3F * width : 0}, 0.5F,
                        {theme::amber.faded(0.9F), {leap, leap}});
        }
        if (enemy.phase == Phase::dazed) {
            figure.part("ui/star",
                        Vec2{0.3F * std::cos(angle), 0.08F * std::sin(angle) - 0.62F} * width, 0.3F,
                        {theme::gold});
        }
    }
}

}  // namespace perennial::delve
