#include "game/views/delve/room_painter.hpp"

#include <algorithm>
#include <cmath>

#include "content/delve/rooms/layouts.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/delve/theme_style.hpp"

namespace perennial::delve {
namespace {

constexpr std::array<Cell, 4> torches{{{4, 0}, {12, 0}, {4, 10}, {12, 10}}};
constexpr std::array<Cell, 4> banners{{{2, 0}, {6, 0}, {10, 0}, {14, 0}}};
constexpr float torch_range = 5.5F;  // In tiles.
constexpr float glow_art_tiles = 3;  // Soft light is enlarged from a picture of this size.
constexpr int growth_percent = 5;
constexpr int mending_ticks = 40;  // For which a block shows that it is coming back.

// The same for a cell of a room whenever it is drawn, from 0 to 99.
int noise(const Room& room, Cell cell, int purpose) {
    return static_cast<int>(Hasher().add(room.seed, cell.x, cell.y, purpose).value32() % 100);
}

ThemeStyle style_in(const TileProjection& projection, Theme theme) {
    ThemeStyle style = style_of(theme);
    style.floor = projection.in_scenery(style.floor);
    style.wall = projection.in_scenery(style.wall);
    if (projection.scenery == 0 && !style.is_dark) style.growth = "delve/flowers";
    if (projection.scenery == 2) style.growth = "delve/pebbles";
    return style;
}

// Warm near a torch, and sinking into shadow far from one.
Color lit(Color stone, const Room& room, Cell cell) {
    const ThemeStyle& style = style_of(room.theme);
    float light = 0;
    for (const Cell torch : torches) {
        light += ease_in(1 - progress(place_of(cell - torch).length(), 0, torch_range));
    }
    const float edge = progress(place_of(cell - room_middle).length(), 5, 5);
    const float shade = 0.26F * edge + 0.001F * real(noise(room, cell, 0));
    return stone.mixed(abyss, shade).mixed(style.flame, light * (style.is_dark ? 0.05F : 0.13F));
}

Color grout_of(const ThemeStyle& style) {
    return style.floor.mixed(abyss, 0.4F);
}

// Its far side shows, and its corners are rounded.
void paint_pit(Canvas& canvas, const TileProjection& projection, const Room& room,
               const TileMap& map, Cell cell) {
    constexpr float corner = 0.36F;
    const ThemeStyle style = style_in(projection, room.theme);
    const auto is_brink = [&](Direction side) { return map[cell + side] != Tile::pit; };
    canvas.fill(projection.box_of(cell), abyss);
    if (is_brink(Direction::up)) {
        canvas.sprite("delve/pit-edge", projection.at(cell), projection.scale,
                      {style.wall.mixed(abyss, 0.5F)});
    }
    for (const Direction side : directions) {
        const Direction other = turned(side, 3);
        if (!is_brink(side) || !is_brink(other)) continue;
        const Vec2 out =
            place_of(offset(side) + offset(other)) * (projection.scale * (1 - corner) / 2);
        canvas.sprite("delve/pit-corner", projection.at(cell) + out, corner * projection.scale,
                      {grout_of(style), {1, 1}, degrees_facing(side)});
    }
}

void paint_ground(Canvas& canvas, const TileProjection& projection, const Room& room,
                  const TileMap& map, Cell cell) {
    const ThemeStyle style = style_in(projection, room.theme);
    const Vec2 at = projection.at(cell);
    if (map[cell] == Tile::pit) return paint_pit(canvas, projection, room, map, cell);
    if (map[cell] == Tile::ice) {
        return canvas.sprite("delve/ice", at, projection.scale,
                             {lit(Color::hex(0xBFC8DC), room, cell)});
    }
    if (map[cell] == Tile::spikes) return canvas.sprite("delve/spike-plate", at, projection.scale);
    const int kind = noise(room, cell, 1);
    const std::string_view worn = kind < 90 ? "delve/flag-1" : "delve/flag-2";
    canvas.sprite(kind < 72 ? "delve/flag-0" : worn, at, projection.scale,
                  {lit(style.floor, room, cell)});
    const bool is_indoors = projection.room_box().grown(-projection.scale).contains(at);
    if (map[cell] == Tile::floor && is_indoors && noise(room, cell, 2) < growth_percent) {
        canvas.sprite(style.growth, at + Vec2{0.15F, 0.15F} * projection.scale,
                      0.7F * projection.scale, {Color{}.faded(0.6F)});
    }
}

void paint_wall_shadows(Canvas& canvas, const TileProjection& projection) {
    const Rect inside = projection.room_box().grown(-projection.scale);
    const float depth = std::round(projection.scale / 2);
    const auto cast = [&](Vec2 centre, float length, Direction side) {
        canvas.sprite("delve/shade", centre, depth,
                      {{}, {length / depth, 1}, degrees_facing(side)});
    };
    cast({inside.centre().x, inside.y + depth / 2}, inside.width, Direction::up);
    cast({inside.x + depth / 2, inside.centre().y}, inside.height, Direction::left);
}

void paint_walls(Canvas& canvas, const TileProjection& projection, const Room& room) {
    const ThemeStyle style = style_in(projection, room.theme);
    const TileMap map = floor_plan(room).map;
    paint_wall_shadows(canvas, projection);
    for (const Cell cell : map.cells()) {
        if (map[cell] != Tile::wall) continue;
        const bool shows_face = cell.y == 0 && cell.x > 0 && cell.x < room_width - 1;
        canvas.sprite(shows_face ? "delve/bricks" : "delve/wall", projection.at(cell),
                      projection.scale, {lit(style.wall, room, cell)});
    }
    for (const Direction side : directions) {
        if (room.exit(side) == Exit::none) continue;
        const Vec2 at =
            projection.at(doorway(side)) - place_of(offset(side)) * (projection.scale / 16);
        canvas.sprite(
            "delve/doorway", at, 2 * projection.scale,
            {style.wall.mixed({}, style.is_dark ? 0.2F : 0.3F), {1, 1}, degrees_facing(side)});
    }
    for (const Cell cell : banners) {
        canvas.sprite("delve/banner", projection.at(cell) + Vec2{0, 0.16F * projection.scale},
                      0.8F * projection.scale, {style.banner.mixed(abyss, 0.15F)});
    }
}

void paint_torches(Canvas& canvas, const TileProjection& projection, const ThemeStyle& style) {
    const float size = style.is_dark ? 1.2F : 2.1F;
    for (const Cell torch : torches) {
        canvas.sprite("delve/glow", projection.at(torch), glow_art_tiles * projection.scale,
                      {style.flame.faded(0.34F), {size, size}});
        canvas.sprite("delve/glow", projection.at(torch), 1.8F * projection.scale,
                      {style.flame.faded(0.4F)});
        canvas.sprite("delve/sconce", projection.at(torch) + Vec2{0, 0.22F * projection.scale},
                      0.62F * projection.scale);
    }
}

void paint_floor(Canvas& canvas, const TileProjection& projection, const Room& room, int first_row,
                 int end_row) {
    const TileMap map = floor_plan(room).map;
    for (const Cell cell : map.cells()) {
        if (cell.y < first_row || cell.y >= end_row || map[cell] == Tile::wall) continue;
        paint_ground(canvas, projection, room, map, cell);
    }
}

void paint_monuments(Canvas& canvas, const TileProjection& projection, const Room& room) {
    const ThemeStyle style = style_in(projection, room.theme);
    if (room.theme == Theme::entrance || is_lair(room.theme)) {
        canvas.sprite("delve/rune", projection.at(room_middle), 4.4F * projection.scale,
                      {style.banner.faded(0.25F)});
    }
    const TileMap map = floor_plan(room).map;
    for (const Cell cell : map.cells()) {
        if (map[cell] != Tile::pillar) continue;
        canvas.sprite("delve/pillar", projection.at(cell) - Vec2{0, 0.14F * projection.scale},
                      projection.scale, {style.wall.mixed({}, style.is_dark ? 0.1F : 0.4F)});
    }
}

}  // namespace

void paint_room(Canvas& canvas, const TileProjection& projection, const Room& room, int pass) {
    const ThemeStyle style = style_in(projection, room.theme);
    switch (pass) {
        case 0:
            canvas.fill(projection.room_box().grown(2), abyss);  // A shift may round either way.
            return canvas.rounded(projection.room_box(), projection.scale / 4, grout_of(style));
        case 1: return paint_floor(canvas, projection, room, 0, room_middle.y);
        case 2: return paint_floor(canvas, projection, room, room_middle.y, room_height);
        case 3: return paint_walls(canvas, projection, room);
        case 4: return paint_monuments(canvas, projection, room);
        default: return paint_torches(canvas, projection, style);
    }
}

void paint_doors(Canvas& canvas, const TileProjection& projection, const DoorPoses& doors,
                 float seconds) {
    for (const Direction side : directions) {
        const auto [locked, barred, ominous, beckoning] = doors[static_cast<int>(side)];
        const Vec2 at = projection.at(doorway(side));
        const Vec2 out = place_of(offset(side)) * projection.scale;
        const auto shut = [&](std::string_view art, float amount) {
            canvas.sprite(art, at + out * ((1 - amount) / 2), projection.scale,
                          {{}, {1, amount}, degrees_facing(side)});
        };
        const float nod = 0.95F - 0.1F * std::sin(5 * seconds);
        canvas.sprite("delve/chevron", at - out * nod, 0.55F * projection.scale,
                      {theme::text.faded(0.6F * beckoning), {1, 1}, degrees_facing(side) - 90});
        shut("delve/door", locked);
        shut("delve/bars", barred);
        const float size = 0.72F * projection.scale * projection.figure_size;
        canvas.sprite("delve/padlock", at, size, {{}, {locked, locked}});
        const float throb = ominous * (0.75F + 0.25F * std::sin(4 * seconds));
        canvas.sprite("delve/glow", at, glow_art_tiles * projection.scale,
                      {theme::coral.faded(0.7F * throb)});
        canvas.sprite("delve/omen", at - out * locked, size, {Color{}.faded(ominous)});
    }
}

void paint_flame(Canvas& canvas, Vec2 foot, float size, Color flame, float seconds) {
    const float moment = 9 * seconds;
    const float leap = 1 + 0.1F * std::sin(moment) + 0.06F * std::sin(2.7F * moment);
    for (const auto& [share, color] : {std::pair{0.56F, flame}, {0.3F, flame.mixed({}, 0.75F)}}) {
        canvas.sprite("delve/flame", foot - Vec2{0, share * leap * size / 2}, share * size,
                      {color, {2 - leap, leap}, 5 * std::sin(0.7F * moment)});
    }
}

void paint_flames(Canvas& canvas, const TileProjection& projection, Theme theme, float seconds) {
    for (const Cell torch : torches) {
        paint_flame(canvas, projection.at(torch) + Vec2{0, 0.14F * projection.scale},
                    projection.scale, style_of(theme).flame, seconds + real(torch.x + 2 * torch.y));
    }
}

void paint_obstacles(Canvas& canvas, const TileProjection& projection, const Arena& arena,
                     maps::Box cells, std::string_view block_art) {
    const auto paint_block = [&](Cell cell, float growth) {
        canvas.sprite(
            block_art, projection.at(cell), projection.scale,
            {projection.tint_at(in_tiles(centre_of(cell))).faded(growth), {growth, growth}});
    };
    for (const auto& [cell, ticks_left] : arena.rubble) {
        canvas.sprite("delve/rubble", projection.at(cell), projection.scale);
        paint_block(cell, 0.6F * (1 - progress(real(ticks_left), 0, mending_ticks)));
    }
    cells.for_each([&](Cell cell) {
        if (arena.map[cell] == Tile::block) paint_block(cell, 1);
        if (arena.map[cell] != Tile::spikes) return;
        const Spikes spikes = spikes_at(cell, arena.clock);
        if (spikes == Spikes::down) return;
        canvas.sprite(spikes == Spikes::up ? "delve/spikes" : "delve/spike-tips",
                      projection.at(cell), projection.scale);
    });
}

}  // namespace perennial::delve
