#include "game/views/crates/painter.hpp"

#include <array>
#include <string_view>

#include "engine/core/hash.hpp"
#include "engine/ui/theme.hpp"

namespace perennial::crates {
namespace {

constexpr Color bed_side = Color::hex(0x23A394);
constexpr Color hedge_shade = Color::hex(0x5B5A48);

// Colours are 0xRRGGBB.
struct YardLook {
    std::uint32_t grout, flagstone_side;
    std::array<std::uint32_t, 2> flagstones;
    std::uint32_t hedge_side, hedge_edge, hedge_top;
    std::array<std::string_view, 3> foliage;  // The last is the rarest.
};

// Box hedges on sandstone, copper beech on clay, and frosted yew on slate.
// clang-format off
constexpr std::array<YardLook, scenery_count> yard_looks{{
    {0xB9AA88, 0xCBBC98, {0xEFE5C8, 0xE5D9B8}, 0x17564F, 0x43AE92, 0x2C8C78,
     {"crates/leaves", "crates/sprigs", "crates/blossom"}},
    {0xB39C8C, 0xC9B2A0, {0xF2E4D6, 0xE8D6C4}, 0x4A1E2C, 0xB85658, 0x8A3644,
     {"crates/leaves-autumn", "crates/sprigs-autumn", "crates/toadstools"}},
    {0x9CA8BE, 0xB2BDD0, {0xE9EDF6, 0xDAE0EE}, 0x223C58, 0xCFE5F0, 0x467096,
     {"crates/leaves-winter", "crates/snow", "crates/holly"}},
}};
// clang-format on

// The same for a cell in every frame and every picture.
int noise_at(Cell cell, int choices) {
    return static_cast<int>(Hasher().add(cell.x, cell.y).value32() % choices);
}

void paint_paving(Canvas& canvas, const GridProjection& projection, const Grid<Tile>& tiles,
                  const YardLook& look) {
    const float pitch = projection.scale;
    const auto is_wall = [&](Cell cell) {
        return tiles.contains(cell) && tiles[cell] == Tile::wall;
    };
    projection.paint(canvas, {Color::hex(look.grout), -0.25F},
                     [&](Cell cell) { return is_inside(tiles[cell]); });
    for (const Cell cell : tiles.cells()) {
        if (is_inside(tiles[cell])) {
            const Rect stone = projection.box(cell, 0.95F);
            // A bed's whole stone is coloured, so that it shows under whoever stands on it.
            const bool is_bed = tiles[cell] == Tile::goal;
            canvas.rounded(stone, 0.14F * pitch,
                           is_bed ? bed_side : Color::hex(look.flagstone_side));
            canvas.rounded(
                {stone.x, stone.y, stone.width, stone.height - 0.05F * pitch}, 0.14F * pitch,
                is_bed ? theme::mint : Color::hex(look.flagstones[(cell.x + cell.y) % 2]));
            if (!is_bed && noise_at(cell, 5) == 0) {
                canvas.sprite("crates/moss", projection.at(cell), pitch,
                              {.scale = {noise_at(cell, 2) == 0 ? 1.F : -1.F, 1}});
            }
            if (is_wall(cell + projection.meant_by(Direction::up))) {
                canvas.fill(
                    {stone.x - 0.025F * pitch, stone.y - 0.05F * pitch, pitch, 0.2F * pitch},
                    hedge_shade.faded(0.25F));
            }
        }
        if (is_goal(tiles[cell])) canvas.sprite("crates/bed", projection.at(cell), pitch);
    }
}

}  // namespace

GridProjection projection_of(const Yard& yard, Rect box, bool turns) {
    return {{yard.tiles.width(), yard.tiles.height()}, box, 0, 6, turns};
}

GridProjection projection_in_play(const Yard& yard, Rect room) {
    return better_of(room, projection_of(yard, room), projection_of(yard, room, true));
}

void paint_yard(Canvas& canvas, const GridProjection& projection, const Grid<Tile>& tiles,
                Season season) {
    const YardLook& look = in_season(yard_looks, season);
    const auto is_wall = [&](Cell cell) { return tiles[cell] == Tile::wall; };
    projection.paint(canvas, {theme::background.mixed(theme::shadow, 0.4F), 0, 0.14F, 0.36F},
                     is_wall);
    paint_paving(canvas, projection, tiles, look);
    for (const ShapeLayer& layer :
         {ShapeLayer{Color::hex(look.hedge_side), 0.03F, 0.05F, 0.3F},
          ShapeLayer{Color::hex(look.hedge_edge), 0.03F, -0.1F, 0.3F},
          ShapeLayer{Color::hex(look.hedge_top), 0.07F, -0.075F, 0.27F}}) {
        projection.paint(canvas, layer, is_wall);
    }
    constexpr std::array pattern{0, 1, 0, 1, 2};
    for (const Cell cell : tiles.cells()) {
        if (!is_wall(cell)) continue;
        canvas.sprite(look.foliage[pattern[(cell.x + 3 * cell.y) % pattern.size()]],
                      projection.at(cell) - Vec2{0, 0.08F * projection.scale}, projection.scale,
                      {.scale = {noise_at(cell, 2) == 0 ? 1.F : -1.F, 1}});
    }
}

void paint_crate(Canvas& canvas, const GridProjection& projection, const CrateFigure& crate) {
    constexpr std::array art{"crates/crate", "crates/crate-awake", "crates/crate-home",
                             "crates/crate-stuck"};
    const Vec2 at = projection.at(crate.at) - Vec2{0, crate.lift + 0.03F} * projection.scale;
    canvas.sprite(art[static_cast<int>(crate.mood)], at, projection.scale, {.scale = crate.scale});
    if (crate.mood == CrateFigure::Mood::home) {
        canvas.sprite("crates/flowers", at - Vec2{0, 0.33F * projection.scale}, projection.scale,
                      {.scale = {crate.bloom, crate.bloom}});
    }
}

void paint_keeper(Canvas& canvas, const GridProjection& projection, const KeeperFigure& keeper) {
    using enum KeeperFigure::Mood;
    constexpr std::array faces{"crates/face", "crates/face-straining", "crates/face-glad",
                               "crates/face-worried"};
    const float width = 1.08F * projection.scale;
    const Vec2 body = projection.at(keeper.at) - Vec2{0, keeper.lift + 0.06F} * projection.scale;
    const Pose pose{{}, keeper.scale, keeper.degrees};
    canvas.sprite("crates/shadow", projection.at(keeper.at), width);
    canvas.sprite("crates/body", body, width, pose);
    canvas.sprite(faces[static_cast<int>(keeper.mood)],
                  body + Vec2{0.06F * keeper.gaze.x, 0.04F * keeper.gaze.y} * projection.scale,
                  width, pose);
    for (const float side : {-1.F, 1.F}) {
        Vec2 paw{0.29F * side, keeper.mood == glad ? -0.02F : 0.24F};
        if (keeper.mood == straining) {
            paw = keeper.gaze * 0.47F + Vec2{keeper.gaze.y, 0.6F * keeper.gaze.x} * (0.22F * side) +
                  Vec2{0, 0.08F};
        }
        canvas.sprite("crates/paw", body + paw * projection.scale, 0.2F * width);
    }
}

void paint_steps(Canvas& canvas, const GridProjection& projection, Cell keeper,
                 std::span<const Step> steps, Color color) {
    for (const auto [direction, pushes] : steps) {
        keeper = keeper + direction;
        canvas.sprite(pushes ? "crates/arrow" : "crates/prints",
                      projection.at(pushes ? keeper + direction : keeper), 0.56F * projection.scale,
                      {.tint = color.faded(pushes ? 1 : 0.7F),
                       .degrees = degrees_facing(projection.shown(direction))});
    }
}

}  // namespace perennial::crates
