#include "game/views/glean/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/ui/layout.hpp"
#include "engine/ui/theme.hpp"

namespace perennial::glean {
namespace {

struct FieldLook {
    Color sky;
    Color brick;
    Color trim;  // What grows or lies on top of the brick.
};

constexpr std::array<FieldLook, scenery_count> field_looks{{
    {Color::hex(0x14343C), Color::hex(0xC9764E), Color::hex(0x7BD389)},
    {Color::hex(0x272036), Color::hex(0xA4607E), Color::hex(0xFFA566)},
    {Color::hex(0x12233F), Color::hex(0x5F8CC0), Color::hex(0xF2F7FF)},
}};

constexpr float field_margin = 0.25F;
constexpr Color concrete_color = Color::hex(0x56636E);

void paint_sky(Canvas& canvas, const GridProjection& projection, const FieldLook& look) {
    const Rect whole = projection.whole();
    const float cell = projection.scale;
    canvas.rounded(whole.grown(field_margin * cell), 0.6F * cell,
                   look.sky.mixed(theme::quiet, 0.22F));
    canvas.rounded(whole.grown(0.08F * cell), 0.45F * cell, look.sky);
    canvas.within(whole, [&] {
        canvas.sprite("glean/skyline", whole.centre(), whole.width,
                      {look.sky.mixed(look.brick, 0.5F).mixed(theme::text, 0.4F)});
    });
}

void paint_masonry(Canvas& canvas, const Field& field, const GridProjection& projection,
                   const FieldLook& look) {
    const auto is_wall = [&](Cell cell) { return is_solid(field[cell]); };
    projection.paint(canvas, {look.sky.mixed(theme::shadow, 0.6F), 0, 0.12F, 0.16F}, is_wall);
    projection.paint(canvas, {look.brick.mixed(theme::shadow, 0.55F), 0, 0, 0.16F}, is_wall);
    for (const Cell cell : field.cells()) {
        if (field[cell] == Tile::concrete)
            canvas.sprite("glean/concrete", projection.at(cell), projection.scale,
                          {concrete_color.mixed(theme::text, 0.35F)});
        if (field[cell] != Tile::brick) continue;
        const float shade = 0.04F * real((cell.x * 7 + cell.y * 13) % 4);
        canvas.sprite("glean/brick", projection.at(cell), projection.scale,
                      {look.brick.mixed(theme::shadow, shade)});
        if (cell.y > 0 && !is_wall(cell + Direction::up))
            canvas.sprite("glean/trim", projection.at(cell) - Vec2{0, 0.42F * projection.scale},
                          1.08F * projection.scale, {look.trim, {cell.x % 3 == 0 ? -1.F : 1.F, 1}});
    }
}

void paint_fitness(Canvas& canvas, const std::vector<int>& fitness, Rect box) {
    const auto [least, most] = std::ranges::minmax(fitness);
    const float pitch = box.width / real(std::max<std::size_t>(fitness.size(), 30));
    for (int generation = 0; generation < std::ssize(fitness); ++generation) {
        const float height = box.height * (0.15F + 0.85F * real(fitness[generation] - least + 1) /
                                                       real(most - least + 1));
        canvas.rounded(
            {box.x + pitch * real(generation), box.bottom() - height, 0.75F * pitch, height},
            0.2F * pitch, generation + 1 == std::ssize(fitness) ? theme::gold : theme::leaf);
    }
}

}  // namespace

GridProjection projection_in(Rect box) {
    return {{field_width, field_height}, box, field_margin, 0};
}

void paint_terrain(Canvas& canvas, const Field& field, const GridProjection& projection,
                   Season season) {
    const FieldLook& look = in_season(field_looks, season);
    paint_sky(canvas, projection, look);
    paint_masonry(canvas, field, projection, look);
    for (const Cell cell : field.cells()) {
        if (field[cell] == Tile::ladder) paint_ladder(canvas, cell, projection, theme::wheat);
        if (field[cell] == Tile::bar)
            canvas.sprite("glean/bar", projection.at(cell), 1.1F * projection.scale);
    }
}

void paint_ladder(Canvas& canvas, Cell cell, const GridProjection& projection, Color tint) {
    canvas.sprite("glean/ladder", projection.at(cell), projection.scale, {tint});
}

void paint_hole(Canvas& canvas, Cell cell, float depth, const GridProjection& projection,
                Season season) {
    const float turf = 0.16F * projection.scale;
    Rect box = projection.box(cell, 1);
    box = {box.x, box.y - turf, box.width, (box.height + turf) * depth};
    canvas.fill(box, in_season(field_looks, season).sky);
}

void paint_figure(Canvas& canvas, const Figure& figure, const GridProjection& projection) {
    const float cell = projection.scale;
    const Vec2 at = projection.at(figure.place);
    const Color tint = Color{}.faded(figure.opacity);
    for (const float side : {-1.F, 1.F}) {
        const float step = side * figure.stride;
        const Vec2 foot{0.17F * side + 0.14F * step, 0.42F - 0.1F * std::max(step, 0.F)};
        canvas.sprite("glean/paw", at + foot * cell, 0.32F * cell, {tint});
    }
    const float lift = 0.14F + 0.05F * std::abs(figure.stride) - 0.5F * figure.squash;
    canvas.sprite(
        figure.art, at - Vec2{0, lift * cell}, 1.35F * cell,
        {tint, {figure.facing * (1 + figure.squash), 1 - figure.squash}, 5 * figure.stride});
    if (!figure.hangs) return;
    for (const float side : {-1.F, 1.F})
        canvas.sprite("glean/paw",
                      at + Vec2{0.42F * side, -0.3F + 0.1F * side * figure.stride} * cell,
                      0.28F * cell, {tint});
}

void paint_gold(Canvas& canvas, Vec2 place, const GridProjection& projection) {
    canvas.sprite("glean/gold", projection.at(place), 1.3F * projection.scale);
}

void paint_picture(Canvas& canvas, const Field& field, const GridProjection& projection,
                   Season season) {
    paint_terrain(canvas, field, projection, season);
    for (const Cell cell : field.cells()) {
        const Tile tile = field[cell];
        if (tile == Tile::hidden_ladder)
            paint_ladder(canvas, cell, projection, theme::mint.faded(0.35F));
        if (tile == Tile::gold) paint_gold(canvas, place_of(cell), projection);
        if (tile == Tile::hero) paint_figure(canvas, {"glean/hero", place_of(cell)}, projection);
        if (tile > Tile::hero)
            paint_figure(canvas,
                         {tile == Tile::guard ? "glean/guard" : "glean/carrier", place_of(cell)},
                         projection);
    }
}

void paint_snapshot(Canvas& canvas, const Snapshot& snapshot, Rect box) {
    constexpr std::array group_colors{theme::sky,   theme::coral, theme::lime,
                                      theme::lilac, theme::mint,  theme::amber};
    const Rect chart = snapshot.fitness.empty()
                           ? Rect{}
                           : take_bottom(box, 0.14F * box.height, 0.02F * box.height);
    const GridProjection projection = projection_in(box);
    paint_picture(canvas, snapshot.field, projection, Season::spring);
    if (!chart.is_empty())
        paint_fitness(canvas, snapshot.fitness, narrowed_to(chart, projection.whole().width));
    for (int index = 0; index < snapshot.groups.area(); ++index) {
        const int group = snapshot.groups.values()[index];
        if (group == unreached) continue;
        canvas.rounded(projection.box(cell_at(index), 0.8F),
                       0.1F * real(group % 3 * 2) * projection.scale,
                       group_colors[group % group_colors.size()].faded(0.55F));
    }
    for (const Cell cell : snapshot.trail)
        canvas.disc(projection.at(cell), 0.16F * projection.scale, theme::mint);
}

}  // namespace perennial::glean
