#include "game/views/delve/figures.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "content/delve/arena/hero.hpp"
#include "content/delve/arena/items.hpp"
#include "engine/graphics/comfort.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/delve/enemy_painter.hpp"
#include "game/views/delve/figure_painter.hpp"
#include "game/views/delve/ware_painter.hpp"

namespace perennial::delve {
namespace {

constexpr Color boots = Color::hex(0x87462F);
constexpr float half_arc_degrees = 80;
constexpr int blink_ticks = 4;
constexpr int fading_ticks = 3 * ticks_per_second;  // Before a drop vanishes.

std::string_view hero_art(const Hero& hero) {
    const Cell way = offset(hero.facing);
    if (hero.recoil.ticks > 0 || hero.health == 0) return "delve/hero-hurt";
    if (way.y < 0) return "delve/hero-back";
    return way.x == 0 ? "delve/hero-front" : "delve/hero-side";
}

void paint_sword(const FigurePainter& figure, const FrameState& frame, Vec2 body, Color tint) {
    const Hero& hero = frame.now.hero;
    const float ahead = degrees_along(place_of(offset(hero.facing)));
    if (hero.swing == 0) {
        const float side = offset(hero.facing).x < 0 ? -1 : 1;
        return figure.part("delve/sword", body + Vec2{0.43F * side, 0.1F}, 0.9F,
                           {tint, {0.8F, 0.8F}, -90 + 20 * side});
    }
    const float ticks = real(hero.swing) - 1 + frame.between_ticks;
    const float sweep = ease_out(progress(ticks, 0, cutting_ticks));
    const float fading = progress(ticks, cutting_ticks - 3, 7);
    const float half_arc = hero.build.has(Effect::spin) ? 180 : half_arc_degrees;
    const float angle = ahead + half_arc * (2 * sweep - 1);
    const Color trail =
        hero.build.has(Effect::ignite) ? theme::amber.faded(real(tint.alpha) / 255) : tint;
    figure.part("delve/slash", {}, 2.1F * real(sword_reach(hero.build)) / tile,
                {trail.faded(std::min(2 * sweep, 1 - fading)),
                 {1, 1},
                 half_arc > half_arc_degrees ? angle - 50 : ahead - 60 * (1 - sweep)});
    const float drawn_in = progress(ticks, cutting_ticks, swing_ticks - cutting_ticks);
    figure.part("delve/sword", towards(angle) * (0.82F - 0.3F * drawn_in), 0.9F,
                {tint, {1, 1}, angle});
}

void paint_item(const FigurePainter& figure, const Item& item, Color tint, float seconds) {
    const std::string_view art = art_of(item);
    switch (item.item_type) {
        case ItemType::stairs: {
            const float size = ease_out(1 - progress(real(item.settling), 0, 30));
            figure.glow({}, 3.2F * size, theme::gold.faded(0.45F + 0.1F * std::sin(3 * seconds)));
            return figure.part(art, {}, 1.3F, {{}, {size, size}});
        }
        case ItemType::fountain:
            figure.glow({}, 4, theme::sky.faded(0.35F + 0.08F * std::sin(2 * seconds)));
            [[fallthrough]];
        case ItemType::dry_fountain: return figure.part(art, {0, -0.25F}, 1.7F);
        case ItemType::chest: figure.glow({}, 2, theme::gold.faded(0.3F)); [[fallthrough]];
        case ItemType::open_chest:
            figure.shadow(1);
            return figure.part(art, {0, -0.05F}, 0.98F, {tint});
        case ItemType::coin:
            figure.shadow(0.35F, 0.24F);
            return figure.part(art, {0, -0.05F}, 0.5F,
                               {tint, {0.25F + 0.75F * std::abs(std::sin(2.5F * seconds)), 1}});
        default: break;
    }
    const float toss = 0.6F * arch(real(item.settling) / settling_ticks);
    const bool is_key = item.item_type == ItemType::key;
    if (is_key || item.item_type == ItemType::charm)
        figure.glow({0, -0.1F}, 2.4F, theme::gold.faded(0.55F));
    figure.shadow(0.45F);
    figure.part(art, {0, -0.12F - toss + 0.06F * std::sin(3 * seconds)}, is_key ? 0.88F : 0.68F,
                {Color{}.faded(item.ticks_left > 0 && item.ticks_left < fading_ticks ? 0.5F : 1)});
}

// A row of dots that goes out as its time does.
void paint_time_left(const FigurePainter& figure, const Item& item) {
    const int dots = (item.ticks_left + ticks_per_second - 1) / ticks_per_second;
    if (item.item_type != ItemType::chest && dots > fading_ticks / ticks_per_second) return;
    for (int dot = 0; dot < dots; ++dot)
        figure.part("ui/dot", {0.2F * (real(dot) - real(dots - 1) / 2), -0.72F}, 0.16F,
                    {theme::gold});
}

// Its mark on the floor fills as the fuse burns.
void paint_bomb_mark(Canvas& canvas, const TileProjection& projection, const Bomb& bomb) {
    const float width = 2 * real(bomb.radius) / tile * projection.scale;
    const float share = real(bomb.age) / real(bomb.fuse);
    const Vec2 at = projection.at(in_tiles(bomb.at));
    canvas.sprite("ui/dot", at, width, {theme::coral.faded(0.3F), {share, share}});
    canvas.sprite("delve/ring", at, width, {theme::coral.faded(0.85F)});
}

void paint_bomb(Canvas& canvas, const TileProjection& projection, const FrameState& frame,
                const Bomb& bomb) {
    const float age = real(bomb.age) + frame.between_ticks;
    const float flown = progress(age, 0, 0.6F * real(bomb.fuse));
    const FigurePainter figure(canvas, projection,
                               lerp(in_tiles(bomb.from), in_tiles(bomb.at), flown));
    const bool is_keg = bomb.maker == Species::keg;
    const float swell = 1 + 0.3F * ease_in(age / real(bomb.fuse));
    figure.shadow(0.5F);
    figure.part(is_keg ? "delve/keg" : "delve/bomb", {0, is_keg ? -0.08F : -2.2F * arch(flown)},
                is_keg ? 0.95F : 0.62F,
                {{}, {swell, swell}, is_keg ? 8 * std::sin(age) : 360 * flown});
}

void paint_shot(Canvas& canvas, const TileProjection& projection, const FrameState& frame,
                const Shot& shot) {
    const Vec2 step = in_tiles(shot.velocity);
    const FigurePainter figure(canvas, projection,
                               in_tiles(shot.at) - step * (1 - frame.between_ticks));
    constexpr Vec2 aloft{0, -0.1F};
    if (shot.shooter) {
        return figure.part("delve/bolt", aloft, 0.8F, {{}, {1, 1}, 400 * frame.seconds});
    }
    figure.glow(aloft, 3, theme::amber.faded(0.5F));
    figure.part("delve/fireball", aloft - step, 1.05F,
                {{}, squashed(0.08F * std::sin(40 * frame.seconds)), degrees_along(step)});
}

}  // namespace

Vec2 FrameState::hero_place() const {
    return lerp(in_tiles(before.hero.at), in_tiles(now.hero.at), between_ticks);
}

Vec2 FrameState::place_of(const Enemy& enemy) const {
    const auto earlier = std::ranges::find(before.enemies, enemy.id, &Enemy::id);
    if (earlier == before.enemies.end()) return in_tiles(enemy.at);
    return lerp(in_tiles(earlier->at), in_tiles(enemy.at), between_ticks);
}

std::string_view art_of(ItemType item_type) {
    constexpr std::array<std::string_view, 14> arts{"delve/coin",
                                                    "delve/gem",
                                                    "delve/chest",
                                                    "delve/key",
                                                    "delve/life-potion",
                                                    "delve/magic-potion",
                                                    "delve/fountain",
                                                    "delve/chest-open",
                                                    "delve/fountain-dry",
                                                    "delve/charm-crescent",
                                                    "delve/sword-upgrade",
                                                    "delve/fire-upgrade",
                                                    "delve/heart-container",
                                                    "delve/stairs"};
    return arts[static_cast<int>(item_type)];
}

void paint_hero(Canvas& canvas, const TileProjection& projection, const FrameState& frame,
                const HeroPose& pose) {
    const Hero& hero = frame.now.hero;
    const FigurePainter figure(canvas, projection, pose.place);
    const Cell way = offset(hero.facing);
    const bool is_faint = comfort().fewer_flashes ? hero.invulnerability > 0
                                                  : hero.invulnerability / blink_ticks % 2 == 1;
    const bool blinks = is_faint && pose.fallen == 0 && pose.leap == 0;
    const Color own = pose.is_ghost ? theme::sky.mixed({}, 0.75F).faded(0.9F) : Color{};
    const Color tint = own.faded(blinks ? 0.45F : 1);
    const float gait = pose.is_walking ? std::sin(17 * frame.seconds) : 0;
    const float casting = arch(real(hero.casting) / casting_ticks);
    const Vec2 body{0, -0.29F - 0.06F * std::abs(gait) - pose.leap + 0.3F * pose.fallen};
    const bool is_sword_behind = way.y < 0;

    pose.is_ghost ? figure.glow(body, 2.2F, theme::sky.faded(0.6F)) : figure.shadow(0.72F);
    if (hero.is_rolling() && pose.fallen == 0) {
        const float turn = (real(hero.since_roll) + frame.between_ticks) / roll_ticks;
        const Vec2 back = place_of(offset(hero.roll_heading)) * -0.3F;
        const float degrees = (offset(hero.roll_heading).x < 0 ? -360 : 360) * turn;
        for (const float lag : {2.F, 1.F, 0.F}) {
            if (lag > 0 && !hero.is_safe_in_roll()) continue;
            figure.part("delve/hero-front", Vec2{0, -0.12F} + back * lag, 1.24F,
                        {tint.faded(1 / (1 + 3 * lag)), {0.82F, 0.82F}, degrees});
        }
        return;
    }
    if (pose.fallen == 0 && pose.leap == 0) figure.feet(gait, boots.faded(real(tint.alpha) / 255));
    if (is_sword_behind && pose.fallen == 0) paint_sword(figure, frame, body, tint);
    Vec2 scale = squashed(0.02F * std::sin(3 * frame.seconds) + 0.1F * casting);
    if (way.x < 0) scale.x = -scale.x;
    const float lean = pose.is_walking ? 5 * real(way.x) + 3 * gait : 0;
    figure.part(hero_art(hero), body, 1.24F, {tint, scale, lean + 90 * pose.fallen});
    if (!is_sword_behind && pose.fallen == 0) paint_sword(figure, frame, body, tint);
}

void paint_items(Canvas& canvas, const TileProjection& projection, const FrameState& frame) {
    for (const Item& item : frame.now.items) {
        if (!frame.shows(item.at)) continue;
        const Vec2 place = in_tiles(item.at);
        const float seconds = frame.seconds + 0.3F * (place.x + place.y);
        if (item.station != Station::none) {
            paint_ware(canvas, projection, frame.now, item, seconds);
            continue;
        }
        const FigurePainter figure(canvas, projection, place);
        paint_item(figure, item, projection.tint_at(place).mixed({}, 0.3F), seconds);
        paint_time_left(figure, item);
    }
}

void paint_figures(Canvas& canvas, const TileProjection& projection, const FrameState& frame,
                   const std::optional<HeroPose>& hero) {
    for (const Bomb& bomb : frame.now.bombs) paint_bomb_mark(canvas, projection, bomb);
    std::vector<const Enemy*> enemies;
    for (const Enemy& enemy : frame.now.enemies) {
        if (!frame.shows(enemy.at)) continue;
        paint_threat(canvas, projection, frame, enemy);
        enemies.push_back(&enemy);
    }
    std::ranges::sort(enemies, {},
                      [](const Enemy* enemy) { return std::pair(enemy->at.y, enemy->id); });
    const auto paint = [&](const Enemy* enemy) { paint_enemy(canvas, projection, frame, *enemy); };
    const auto nearer = std::ranges::find_if(
        enemies, [&](const Enemy* enemy) { return enemy->at.y > frame.now.hero.at.y; });
    std::for_each(enemies.begin(), nearer, paint);
    if (hero) paint_hero(canvas, projection, frame, *hero);
    std::for_each(nearer, enemies.end(), paint);
    for (const Shot& shot : frame.now.shots) paint_shot(canvas, projection, frame, shot);
    for (const Bomb& bomb : frame.now.bombs) paint_bomb(canvas, projection, frame, bomb);
}

}  // namespace perennial::delve
