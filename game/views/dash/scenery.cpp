#include "game/views/dash/scenery.hpp"

#include <array>

#include "engine/core/random.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/scenery.hpp"

namespace perennial::dash {
namespace {

// One layer of all the walls, which join their neighbours. Lengths are in cells.
struct WallLayer {
    Color color;
    float inset = 0;
    float drop = 0;
    bool thick_parts_only = false;
};

void paint_wall_layer(Canvas& canvas, const MazeProjection& projection, const Maze& maze,
                      const WallLayer& layer) {
    const float pitch = projection.scale;
    const Rect bounds = projection.slab().grown(-layer.inset * pitch);
    const auto is_wall = [&](Cell cell) {
        return cell.x >= projection.first().x && cell.y >= projection.first().y &&
               cell.x <= projection.last().x && cell.y <= projection.last().y && maze.is_wall(cell);
    };
    // Each longest run of wall that goes one way, and has a second row beside it if asked.
    const auto paint_runs = [&](Cell along, Cell beside, int shortest) {
        const auto is_run = [&](Cell cell) { return is_wall(cell) && is_wall(cell + beside); };
        for (int y = projection.first().y; y <= projection.last().y; ++y) {
            for (int x = projection.first().x; x <= projection.last().x; ++x) {
                const Cell near{x, y};
                if (is_run(near - along)) continue;
                int length = 0;
                while (is_run(near + along * length)) ++length;
                if (length < shortest) continue;
                const Cell far = near + along * (length - 1) + beside;
                const Rect box =
                    projection.span(place_of(near), place_of(far), 1 - 2 * layer.inset);
                canvas.rounded(box.cut_to(bounds).moved({0, layer.drop * pitch}),
                               (0.22F - layer.inset / 4) * pitch, layer.color);
            }
        }
    };
    paint_runs({1, 0}, {0, 1}, 2);
    if (layer.thick_parts_only) return;
    paint_runs({1, 0}, {}, 1);
    paint_runs({0, 1}, {}, 2);
}

// Each cell has its own random numbers, so that an edit moves no other prop.
void paint_props(Canvas& canvas, const MazeProjection& projection, const Maze& maze,
                 std::string_view prop) {
    for (const Cell cell : maze.tiles.cells()) {
        Rng rng(Hasher().add(cell.x, cell.y, maze.tiles.width()).value());
        const Vec2 at = projection.at(cell) - Vec2{0, 0.08F * projection.scale};
        if (!maze.is_wall(cell) || !projection.slab().grown(-projection.scale / 2).contains(at) ||
            !rng.chance(24))
            continue;
        canvas.sprite(prop, at, 0.52F * projection.scale,
                      {.tint = Color{}.faded(0.75F), .degrees = real(rng.between(-50, 50))});
    }
}

}  // namespace

const Scenery& scenery_numbered(int number) {
    static constexpr std::array<Scenery, scenery_count> sceneries{{
        {Color::hex(0x2E2033), Color::hex(0x37263C), Color::hex(0x221728), Color::hex(0x5E3650),
         Color::hex(0xA8667C), Color::hex(0x8E546B), Color::hex(0x7A465F), "dash/blossom"},
        {Color::hex(0x1F2723), Color::hex(0x27312A), Color::hex(0x151C19), Color::hex(0x25503E),
         Color::hex(0x5FA070), Color::hex(0x47845C), Color::hex(0x3A7150), "dash/sprig"},
        {Color::hex(0x161F38), Color::hex(0x1C2744), Color::hex(0x0F162A), Color::hex(0x364F7C),
         Color::hex(0x93B4DB), Color::hex(0x6C8FBF), Color::hex(0x5878A8), "dash/snowflake"},
    }};
    return sceneries.at(number);
}

void paint_maze(Canvas& canvas, const MazeProjection& projection, const Maze& maze,
                const Scenery& scenery) {
    const float pitch = projection.scale;
    canvas.rounded(projection.slab().moved({0, 0.2F * pitch}).grown(0.06F * pitch), 0.3F * pitch,
                   theme::shadow.faded(0.45F));
    canvas.rounded(projection.slab().grown(-0.1F * pitch), 0.2F * pitch, scenery.floor_dark);
    for (const Cell cell : maze.tiles.cells()) {
        if (maze.is_wall(cell) || (cell.x + cell.y) % 2 == 0) continue;
        canvas.rounded(projection.span(place_of(cell), place_of(cell), 0.94F), 0.16F * pitch,
                       scenery.floor_light);
    }
    for (const WallLayer& layer :
         {WallLayer{scenery.wall_shadow, 0.02F, 0.15F}, WallLayer{scenery.wall_side, 0.02F, 0.05F},
          WallLayer{scenery.wall_edge, 0.02F, -0.09F}, WallLayer{scenery.wall_top, 0.08F, -0.08F},
          WallLayer{scenery.wall_roof, 0.36F, -0.08F, true}}) {
        paint_wall_layer(canvas, projection, maze, layer);
    }
    paint_props(canvas, projection, maze, scenery.prop);
}

}  // namespace perennial::dash
