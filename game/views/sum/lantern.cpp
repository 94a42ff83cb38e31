#include "game/views/sum/lantern.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include <fmt/core.h>

#include "engine/ui/theme.hpp"
#include "game/views/sum/painter.hpp"

namespace perennial::sum {
namespace {

// In widths of the slot.
constexpr float body_width = 0.84F;
constexpr float cord_depth = 0.05F;
constexpr float body_depth = 0.52F;
constexpr float beads_depth = 1.03F;
constexpr float caption_depth = 1.18F;

constexpr int most_beads = 8;
constexpr float least_width_for_beads = 110;
constexpr Color cord = Color::hex(0x2F765A);
constexpr Color pencil = Color::hex(0x1B3142);

void paint_garland(Canvas& canvas, Rect first, Rect last) {
    constexpr int pieces_per_slot = 12;
    const float width = first.width;
    const int pieces =
        static_cast<int>(std::lround((last.right() - first.x) / width)) * pieces_per_slot;
    std::vector<StrokePoint> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        // It dips where each lantern pulls on it.
        const float along = real(piece) / pieces_per_slot;
        const float dip = -std::cos(2 * std::numbers::pi_v<float> * along) * cord_depth;
        const float taper = std::min(1.F, 0.4F + real(std::min(piece, pieces - piece)) / 5);
        points.push_back({{first.x + along * width, first.y + (cord_depth + dip) * width},
                          0.024F * width * taper,
                          cord});
    }
    canvas.stroke(points);
    for (int piece = 0; piece < pieces; piece += 2) {
        if (piece % pieces_per_slot == pieces_per_slot / 2) continue;
        const float degrees = piece % 4 == 0 ? -38 : 42;
        canvas.sprite("sum/leaf", points[piece].at, 0.27F * width, {.degrees = degrees});
    }
}

void paint_beads(Canvas& canvas, const Lantern& lantern, Rect slot) {
    const float pitch = slot.width * std::min(0.125F, 0.86F / real(lantern.length));
    for (int bead = 0; bead < lantern.length; ++bead) {
        const Vec2 at{slot.centre().x + (real(bead) - real(lantern.length - 1) / 2) * pitch,
                      slot.y + beads_depth * slot.width};
        const bool is_filled = bead < lantern.traced || lantern.light > 0;
        canvas.sprite("sum/bead", at, 0.78F * pitch,
                      {is_filled ? theme::gold : theme::line.mixed(theme::quiet, 0.4F)});
    }
}

void paint_caption(Canvas& canvas, const Lantern& lantern, Vec2 at, float width) {
    const bool is_lit = lantern.light == 1;
    const TextStyle style{width < least_width_for_beads ? 16.F : 18.F,
                          is_lit ? theme::gold : theme::text, Face::bold, Align::centre};
    const auto fits = [&](const std::string& words) { return text_width(words, style) <= width; };
    const char* const more = lantern.allows_longer ? "+" : "";
    std::string caption =
        fmt::format("{} tiles{}", lantern.length, lantern.allows_longer ? " or more" : "");
    if (!fits(caption)) caption = fmt::format("{}{} tiles", lantern.length, more);
    if (!fits(caption)) caption = fmt::format("{}{}", lantern.length, more);
    canvas.text(is_lit && !lantern.allows_longer ? number_text(lantern.value) : caption, at, style);
}

}  // namespace

Lantern lantern_for(std::span<const Target> targets, int index) {
    const Target& target = targets[index];
    return {.value = target.value,
            .length = target.length,
            .mark = target.start ? std::optional(index) : std::nullopt};
}

Vec2 lantern_centre(Rect slot) {
    return {slot.centre().x, slot.y + body_depth * slot.width};
}

void paint_garlands(Canvas& canvas, std::span<const Rect> slots) {
    for (auto first = slots.begin(); first != slots.end();) {
        const auto end =
            std::find_if(first, slots.end(), [&](Rect slot) { return slot.y > first->y; });
        paint_garland(canvas, *first, *(end - 1));
        first = end;
    }
    for (const Rect slot : slots) {
        canvas.sprite("sum/lantern", lantern_centre(slot), body_width * slot.width);
    }
}

void paint_paper(Canvas& canvas, const Lantern& lantern, Rect slot) {
    const float width = body_width * slot.width;
    const Vec2 at = lantern_centre(slot);
    const float size = 1 + 0.14F * lantern.swell;
    const auto pose = [&](float opacity) { return Pose{Color{}.faded(opacity), {size, size}}; };
    const float glow =
        std::max({lantern.light, lantern.flash, lantern.mood == Mood::eager ? 0.45F : 0.F});
    canvas.sprite("sum/halo", at, 1.4F * width, {theme::amber.faded(0.6F * glow)});
    if (lantern.swell > 0) canvas.sprite("sum/lantern", at, width, pose(1));
    canvas.sprite("sum/lantern-lit", at, width, pose(glow));
    canvas.sprite("sum/face-glad", at, 0.66F * width, pose(lantern.light));
    if (lantern.light == 1) return;
    constexpr std::array faces{"sum/face-asleep", "sum/face-awake", "sum/face-worried"};
    canvas.sprite(faces[static_cast<int>(lantern.mood)], at + Vec2{0, 0.19F * width}, 0.39F * width,
                  pose(1 - lantern.light));
    const std::string figure = number_text(lantern.value);
    const float squeeze = std::min(1.F, 2.6F / real(std::to_string(lantern.value).size()));
    canvas.text(figure, at - Vec2{0, 0.08F * width},
                {std::max(theme::tag().size, 0.38F * width * squeeze),
                 pencil.faded(1 - lantern.light), Face::bold, Align::centre});
}

void paint_lantern(Canvas& canvas, const Lantern& lantern, Rect slot) {
    const float width = slot.width;
    const Vec2 centre = lantern_centre(slot);
    paint_paper(canvas, lantern, slot);
    const bool has_beads = lantern.length <= most_beads && width >= least_width_for_beads;
    if (has_beads) paint_beads(canvas, lantern, slot);
    paint_caption(canvas, lantern,
                  {centre.x, slot.y + (has_beads ? caption_depth : beads_depth + 0.1F) * width},
                  width);
    if (lantern.light > 0) return;
    if (lantern.mark) {
        paint_mark(canvas, *lantern.mark, centre - Vec2{0.33F, 0.3F} * width, 0.26F * width);
    }
    const Vec2 shoulder = centre + Vec2{0.33F, -0.3F} * width;
    if (lantern.is_hinted || lantern.is_next) {
        canvas.disc(shoulder, 0.115F * width, theme::background);
        canvas.sprite(lantern.is_hinted ? "ui/bulb" : "ui/star", shoulder, 0.17F * width,
                      {theme::gold});
    }
}

}  // namespace perennial::sum
