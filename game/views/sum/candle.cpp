#include "game/views/sum/candle.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "content/sum/rush.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"

namespace perennial::sum {
namespace {

constexpr Color wax = Color::hex(0xF4E6C4);
constexpr Color wax_shade = Color::hex(0xDCC79E);
// In heights of the box.
constexpr float wax_width = 0.19F;
constexpr float foot_depth = 0.79F;
constexpr float stub_height = 0.14F;
constexpr float burning_height = 0.48F;

float top_for(float seconds, Rect box) {
    return box.y +
           box.height * (foot_depth - stub_height - burning_height * seconds / most_seconds);
}

std::string_view expression_of(const Candle& candle) {
    if (!candle.is_burning) return "sum/face-asleep";
    if (candle.is_glad) return "sum/face-glad";
    return candle.is_low() ? "sum/face-worried" : "sum/face-awake";
}

void paint_flame(Canvas& canvas, const Candle& candle, Rect box) {
    const float width = wax_width * box.height;
    const float unrest = candle.is_low() ? 2.5F : 1;
    const float flicker = unrest * (std::sin(11 * candle.moment) + std::sin(17.3F * candle.moment));
    const float size = candle.is_burning ? 1 - 0.1F * unrest + 0.2F * candle.throb() : 0.45F;
    const Vec2 at = wick_of(candle, box) - Vec2{0, 0.3F * width * size};
    canvas.sprite("sum/halo", at, 1.7F * width,
                  {(candle.is_low() ? theme::coral : theme::amber).faded(0.42F * size)});
    canvas.sprite("sum/flame", at, 0.45F * width,
                  {.scale = Vec2{1 - 0.02F * flicker, 1 + 0.03F * flicker} * size,
                   .degrees = 3 * unrest * std::sin(5 * candle.moment)});
}

}  // namespace

bool Candle::is_low() const {
    return seconds <= low_seconds;
}

float Candle::throb() const {
    return is_burning && is_low() ? ease_in(seconds - std::floor(seconds)) : 0;
}

Vec2 wick_of(const Candle& candle, Rect box) {
    return {box.centre().x, top_for(candle.seconds, box) - 0.1F * wax_width * box.height};
}

void paint_candle(Canvas& canvas, const Candle& candle, Rect box) {
    const float width = wax_width * box.height;
    const float middle = box.centre().x;
    const float top = top_for(candle.seconds, box);
    const float foot = box.y + foot_depth * box.height;
    const Rect column{middle - width / 2, top, width, foot - top};
    canvas.fill(column, wax);
    canvas.fill({column.x + 0.82F * width, top, 0.18F * width, column.height}, wax_shade);
    // A ring for each ten seconds that are still to burn.
    for (int ring = low_seconds; real(ring) < candle.seconds - low_seconds; ring += low_seconds) {
        canvas.fill({column.x, top_for(real(ring), box) + 0.6F * width, width, 0.035F * width},
                    ring == low_seconds ? theme::coral : wax_shade);
    }
    canvas.sprite("sum/wax", {middle, top + 0.08F * width}, 1.14F * width);
    canvas.sprite(expression_of(candle), {middle, top + 0.45F * width}, 0.66F * width);
    canvas.sprite("sum/dish", {middle, foot + 0.14F * width}, 1.95F * width);
    if (candle.seconds > 0) paint_flame(canvas, candle, box);
    const Color color =
        candle.is_low() ? theme::coral.mixed(theme::text, candle.throb()) : theme::text;
    canvas.text(
        fmt::format("{:.0f} s", std::ceil(candle.seconds)), {middle, box.y + 0.94F * box.height},
        {std::max(theme::tag().size, 0.085F * box.height), color, Face::bold, Align::centre});
}

}  // namespace perennial::sum
