#include "game/views/sum/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"

namespace perennial::sum {
namespace {

constexpr Color ink = Color::hex(0x3D2610);  // For figures on gold.
constexpr Color stalk = Color::hex(0x3F9162);
constexpr float face_rise = 0.04F;  // Of a tile's top above its centre, in tile widths.
constexpr float sprout_seconds = 0.4F;
constexpr float sprout_delay = 0.08F;  // From one flower to the next.

struct BedLook {
    Color wood;
    Color soil;
    std::string_view sprig;
};

constexpr std::array<BedLook, scenery_count> bed_looks{{
    {Color::hex(0x6B4A38), Color::hex(0x14262C), "sum/sprig"},
    {Color::hex(0xB45E2E), Color::hex(0x38201C), "sum/sprig-autumn"},
    {Color::hex(0xA9C6D9), Color::hex(0x1C2C4C), "sum/sprig-winter"},
}};

std::string_view sprite_of(Tile tile, bool is_lit) {
    constexpr std::array<std::string_view, 3> unlit{"sum/plus", "sum/minus", "sum/times"};
    if (is_lit) return tile.sign == Sign::times ? "sum/lit-times" : "sum/lit";
    return tile.is_blank() ? "sum/blank" : unlit[static_cast<int>(tile.sign)];
}

std::string label_of(Tile tile) {
    constexpr std::array signs{"+", "−", "×"};
    return fmt::format("{}{}", signs[static_cast<int>(tile.sign)], tile.number);
}

Vec2 face_of(Cell cell, const BoardProjection& projection) {
    return projection.at(cell) - Vec2{0, face_rise * projection.tile_width()};
}

// The piece of a vine that leads to one of its flowers. Each bows the other way from the last.
struct Stem {
    Vec2 from;
    Vec2 way;
    float side = 1;
    float grown = 1;

    [[nodiscard]] Vec2 point_at(float along) const {
        return from + way * along + Vec2{-way.y, way.x} * (0.12F * side * arch(along));
    }
};

// All the stalks go before all the leaves, so that each kind is one call to the renderer.
void paint_stems(Canvas& canvas, const std::vector<Stem>& stems) {
    constexpr int pieces = 6;
    for (const Stem& stem : stems) {
        std::array<StrokePoint, pieces + 1> points;
        for (int piece = 0; piece <= pieces; ++piece) {
            points[piece] = {stem.point_at(stem.grown * real(piece) / pieces),
                             0.05F * stem.way.length(), stalk};
        }
        canvas.stroke(points);
    }
    for (const Stem& stem : stems) {
        const float size = progress(stem.grown, 0.5F, 0.5F);
        canvas.sprite("sum/leaf", stem.point_at(0.5F), 0.55F * stem.way.length(),
                      {.scale = {size, size}, .degrees = degrees_along(stem.way) + 70 * stem.side});
    }
}

}  // namespace

std::string number_text(Value value) {
    return value < 0 ? fmt::format("−{}", -value) : std::to_string(value);
}

Color flower_color_of(int target) {
    constexpr std::array blooms{Color::hex(0xFF9DB0), theme::sky,   theme::text,
                                theme::lilac,         theme::amber, theme::coral,
                                Color::hex(0x8FE3CF)};
    return blooms[target % blooms.size()];
}

void paint_bed(Canvas& canvas, const Board& board, const BoardProjection& projection,
               Season season) {
    const auto& [wood, soil, sprig] = in_season(bed_looks, season);
    const float pitch = projection.scale;
    const Rect bed = projection.bed();
    const float radius = 0.36F * pitch;
    const float rim = 0.1F * pitch;
    const Rect inside = bed.grown(-rim);
    canvas.rounded(bed.moved({0, 0.07F * pitch}), radius, wood.mixed(theme::shadow, 0.5F));
    canvas.rounded(bed, radius, wood);
    canvas.outline(bed, radius, 0.02F * pitch, wood.mixed(theme::gold, 0.22F));
    canvas.rounded(inside, radius - rim, soil.mixed(theme::shadow, 0.7F));
    canvas.rounded({inside.x, inside.y + rim / 2, inside.width, inside.height - rim / 2},
                   radius - rim, soil);
    const float width = 0.8F * pitch;
    for (const Cell cell : board.cells()) {
        canvas.rounded(Rect::around(projection.at(cell), width, width), 0.2F * pitch,
                       soil.mixed(theme::shadow, 0.4F));
    }
    canvas.sprite(sprig, {bed.x + rim, bed.bottom() - rim}, 0.66F * pitch, {.degrees = -90});
    canvas.sprite(sprig, {bed.right() - rim, bed.bottom() - rim}, 0.5F * pitch, {.degrees = 180});
}

void paint_tile(Canvas& canvas, Tile tile, Cell cell, const BoardProjection& projection,
                const TilePose& pose) {
    const float width = projection.tile_width();
    canvas.sprite(sprite_of(tile, pose.is_lit), projection.at(cell) + pose.shift, width,
                  {.scale = {pose.scale, pose.scale}});
    if (tile.is_blank()) return;
    // Text cannot be scaled, so it fades in once there is room for it.
    const Color color = (pose.is_lit ? ink : theme::text).faded(progress(pose.scale, 0.6F, 0.3F));
    canvas.text(label_of(tile), face_of(cell, projection) + pose.shift - Vec2{0, 0.02F * width},
                {std::max(theme::tag().size, 0.44F * width), color, Face::bold, Align::centre});
}

void paint_links(Canvas& canvas, const Chain& chain, const BoardProjection& projection) {
    const float side = 0.3F * projection.scale;
    for (int index = 1; index < length_of(chain); ++index) {
        const Vec2 middle =
            lerp(face_of(chain[index - 1], projection), face_of(chain[index], projection), 0.5F);
        canvas.fill(Rect::around(middle, side, side), theme::gold);
    }
}

void paint_arrows(Canvas& canvas, const Chain& chain, const BoardProjection& projection,
                  Color backing) {
    for (int index = 1; index < length_of(chain); ++index) {
        const Vec2 from = face_of(chain[index - 1], projection);
        const Vec2 way = face_of(chain[index], projection) - from;
        canvas.disc(from + way * 0.5F, 0.125F * projection.scale, backing);
        canvas.sprite("sum/chevron", from + way * 0.5F, 0.2F * projection.scale,
                      {.tint = ink.faded(0.75F), .degrees = degrees_along(way)});
    }
}

void paint_mark(Canvas& canvas, int target, Vec2 centre, float width) {
    constexpr std::array shapes{"moon",     "heart", "leaf",  "bolt",   "drop",
                                "mushroom", "gem",   "fish",  "bell",   "acorn",
                                "sun",      "cloud", "apple", "flower", "flame"};
    canvas.disc(centre, width / 2, theme::text);
    canvas.disc(centre, 0.45F * width, theme::background);
    canvas.sprite(fmt::format("icons/{}", shapes[target % shapes.size()]), centre, 0.66F * width);
}

Rect mark_box_of(Cell cell, const BoardProjection& projection) {
    const float pitch = projection.scale;
    return Rect::around(projection.at(cell) - Vec2{0.32F, 0.35F} * pitch, 0.31F * pitch,
                        0.31F * pitch);
}

void paint_mark_on_tile(Canvas& canvas, int target, Cell cell, const BoardProjection& projection) {
    const Rect box = mark_box_of(cell, projection);
    paint_mark(canvas, target, box.centre(), box.width);
}

void paint_vine(Canvas& canvas, const Chain& chain, const BoardProjection& projection, Color bloom,
                float age) {
    std::vector<Stem> stems;
    for (int index = 1; index < length_of(chain); ++index) {
        const float grown = progress(age, sprout_delay * real(index), 2 * sprout_delay);
        if (grown == 0) break;
        const Vec2 from = projection.at(chain[index - 1]);
        stems.push_back(
            {from, projection.at(chain[index]) - from, index % 2 == 0 ? 1.F : -1.F, grown});
    }
    paint_stems(canvas, stems);
    for (int index = 0; index < length_of(chain); ++index) {
        const float size = overshoot(progress(age, sprout_delay * real(index + 1), sprout_seconds));
        const float width = (index == 0 ? 0.58F : 0.44F) * projection.scale;
        const Vec2 at = projection.at(chain[index]);
        canvas.sprite("sum/petals", at, width, {bloom, {size, size}, 23 * real(index) + 40 * size});
        canvas.sprite("sum/pollen", at, 0.31F * width, {.scale = {size, size}});
    }
}

void paint_bubble(Canvas& canvas, Value value, Vec2 tile, float pitch, bool fits) {
    const float height = std::clamp(0.42F * pitch, 24.F, 50.F);
    const TextStyle style{std::max(theme::tag().size, 0.66F * height),
                          fits ? theme::background : theme::text, Face::bold};
    const std::string figure = number_text(value);
    const float tick = fits ? 0.6F * height : 0;
    const float width = text_width(figure, style) + tick;
    const Rect box = Rect::around(tile + Vec2{0.42F, -0.5F} * pitch,
                                  std::max(height, width + 0.55F * height), height);
    canvas.rounded(box, height / 2, fits ? theme::leaf : theme::background);
    canvas.outline(box, height / 2, 0.06F * height, fits ? theme::text : theme::gold);
    const Vec2 left = box.centre() - Vec2{width / 2, 0};
    canvas.text(figure, left - Vec2{0, 0.03F * height}, style);
    if (fits) canvas.sprite("ui/tick", left + Vec2{width - 0.4F * tick, 0}, tick, {style.color});
}

}  // namespace perennial::sum
