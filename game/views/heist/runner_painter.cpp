#include "game/views/heist/runner_painter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/graphics/comfort.hpp"
#include "engine/ui/easing.hpp"
#include "game/views/heist/arena_painter.hpp"

namespace perennial::heist {
namespace {

// A little larger than its body, so that it can be told apart when the whole arena is in view.
constexpr float figure_tiles = 1.5F;

// It is raised during the wind-up, comes down at the blow, and is then put away.
void paint_weapon(Canvas& canvas, const Runner& runner, Vec2 middle, Color tint,
                  const GridProjection& projection) {
    const Swing& swing = runner.swing;
    const bool swings = swing.age > 0 && swing.age < swing.wind_up() + 14;
    const bool is_hammer = swings ? swing.is_of_hammer : runner.item == Item::hammer;
    if (!swings && !is_hammer) return;
    const float side = real(swings ? swing.side : runner.body.facing);
    const float wind_up = real(swing.wind_up());
    const float age = swings ? real(swing.age) : 0;
    const float degrees = side * (20 - 70 * ease_out(progress(age, 0, wind_up - 2)) +
                                  155 * progress(age, wind_up - 2, 3));
    const float radians = degrees * std::numbers::pi_v<float> / 180;
    const Vec2 along{std::sin(radians), -std::cos(radians)};
    const Vec2 hand = middle + Vec2{0.35F * side, 0.2F};
    if (age > wind_up)
        canvas.sprite("heist/slash", projection.at(middle + Vec2{0.9F * side, 0}),
                      1.6F * projection.scale,
                      {tint.faded(1 - progress(age, wind_up, 9)), {side, 1}});
    canvas.sprite(is_hammer ? "heist/hammer" : "heist/sword", projection.at(hand + along * 0.5F),
                  1.25F * projection.scale, {tint, {side, 1}, degrees});
}

void paint_condition(Canvas& canvas, const Runner& runner, Vec2 middle, float seconds,
                     const GridProjection& projection) {
    for (int star = 0; star < 3 && runner.stunned > 0; ++star) {
        const float turn = 9 * seconds + 2.1F * real(star);
        canvas.sprite(
            "ui/star",
            projection.at(middle + Vec2{0.5F * std::cos(turn), -0.75F + 0.12F * std::sin(turn)}),
            0.42F * projection.scale, {theme::gold});
    }
    if (runner.bubble == 0) return;
    const float wobble = (runner.bubble < 70 ? 0.12F : 0.04F) * std::sin(14 * seconds);
    canvas.sprite("heist/bubble", projection.at(middle), 2 * projection.scale,
                  {.scale = {1 + wobble, 1 - wobble}});
}

}  // namespace

Vec2 feet_of(const Runner& runner) {
    return place_at(runner.body.x, runner.body.y);
}

void paint_portrait(Canvas& canvas, int seat, Vec2 centre, float width) {
    canvas.sprite(seat_looks[seat].art, centre, width);
}

void paint_runner(Canvas& canvas, const Runner& runner, int seat, const RunnerPose& pose,
                  const GridProjection& projection) {
    const Body& body = runner.body;
    const float tile = projection.scale;
    const float facing = real(body.facing);
    const bool blinks = runner.safe % 12 >= 6;
    const Color tint = Color{}.faded(pose.opacity * (blinks ? 1 - 0.55F * comfort().flash() : 1));
    const bool runs = body.stance == Stance::ground && body.speed_x != 0;
    float stride = runs ? std::sin(3.6F * pose.foot.x) : 0;
    if (body.stance == Stance::climbing) stride = std::sin(6.3F * pose.foot.y);
    if (body.stance == Stance::air) stride = facing;
    const float squash = body.stance == Stance::air
                             ? -0.12F * std::min(std::abs(real(body.speed_y)) / 768, 1.F)
                             : pose.squash + 0.015F * std::sin(4 * pose.seconds + real(seat));
    const Vec2 middle =
        pose.foot - Vec2{0, 0.74F * (1 - squash) + (runs ? 0.06F * std::abs(stride) : 0)};

    if (runner.load > 0) {
        const float size = 0.5F + 0.5F * real(runner.load) / most_load;
        canvas.sprite(
            "heist/sack",
            projection.at(middle + Vec2{-facing * (0.25F + 0.4F * size), 0.3F - 0.3F * size}),
            1.4F * tile, {tint, {facing * size, size}, -8 * stride});
    }
    for (const float side : {-1.F, 1.F}) {
        const float step = side * stride;
        canvas.sprite(
            "ui/dot",
            projection.at(pose.foot + Vec2{0.17F * side + (runs ? 0.2F * step : 0),
                                           -0.09F - 0.1F * std::max(step, 0.F)}),
            0.36F * tile,
            {seat_looks[seat].color.mixed(theme::shadow, 0.35F).faded(real(tint.alpha) / 255),
             {1, 0.65F}});
    }
    const bool tumbles = runner.stunned > 0 && body.stance == Stance::air;
    const Pose figure{tint,
                      {facing * (1 + squash), 1 - squash},
                      tumbles ? std::copysign(16 * real(45 - runner.stunned), real(body.speed_x))
                              : 7 * real(body.speed_x) / platforming::run_speed};
    canvas.sprite(seat_looks[seat].art, projection.at(middle), figure_tiles * tile, figure);
    if (!runner.is_able())
        canvas.sprite("heist/dazed", projection.at(middle), figure_tiles * tile, figure);
    paint_weapon(canvas, runner, middle + Vec2{0, 0.1F}, tint, projection);
    if (runner.item > Item::hammer)
        canvas.sprite(art_of(runner.item), projection.at(middle + Vec2{0.5F * facing, 0.35F}),
                      0.7F * tile, {tint});
    paint_condition(canvas, runner, middle + Vec2{0, 0.1F}, pose.seconds, projection);
}

}  // namespace perennial::heist
