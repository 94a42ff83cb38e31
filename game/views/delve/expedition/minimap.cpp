#include "game/views/delve/expedition/minimap.hpp"

#include <algorithm>
#include <cmath>

#include "content/delve/expedition/variant_spec.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/delve/expedition/map_objects.hpp"
#include "game/views/delve/figures.hpp"
#include "game/views/delve/land/ground_painter.hpp"
#include "game/views/delve/land/props.hpp"

namespace perennial::delve {
namespace {

constexpr float least_minimap_scale = 4;
constexpr float least_island_scale = 2;
constexpr float most_minimap_scale = 6;
constexpr Color parchment = Color::hex(0x3C5E6C);

// The first of `shown` cells that keep the hero in the middle, as far as the map allows.
int first_shown(int hero, int first, int length, int shown) {
    if (length <= shown) return first - (shown - length) / 2;
    return std::clamp(hero - shown / 2, first, first + length - shown);
}

// An island's outline is on the chart from the start.
Color color_on_map(const maps::Map& map, const ExpeditionState& state, Cell cell) {
    using enum maps::Terrain;
    const Color unknown = theme::background;
    if (!map.ground.contains(cell)) return unknown;
    const maps::Terrain ground = map.ground[cell];
    const bool is_island = map.family == maps::Family::island;
    if (state.fog[cell] == Fog::thick)
        return is_island && ground != deep_water ? parchment : unknown;
    if (ground == wall || (ground == secret_door && state.arena.map[cell] == Tile::gate)) {
        return map.family == maps::Family::cellar ? Color::hex(0xB07862) : Color::hex(0x8E9CC8);
    }
    const bool is_bare =
        ground == secret_door || (ground == door && map.family != maps::Family::cellar);
    return color_of(map.family, is_bare ? floor : ground);
}

bool is_notable(const Item& item) {
    return item.item_type == ItemType::chest || item.item_type == ItemType::key ||
           item.item_type == ItemType::life_potion;
}

// A pin that `stays` is held at the rim when its place lies beyond it. Others are then left out.
void paint_pins(Canvas& canvas, const TileProjection& projection, Rect box, const Expedition& level,
                const ExpeditionState& state) {
    const maps::Map& map = level.world->map;
    const Rect rim = box.grown(-8);
    const auto pin = [&](std::string_view art, Cell cell, float width, bool stays) {
        const Vec2 at = projection.at(cell);
        if (!stays && !rim.contains(at)) return;
        canvas.sprite(art,
                      {std::clamp(at.x, rim.x, rim.right()), std::clamp(at.y, rim.y, rim.bottom())},
                      width);
    };
    for (const Item& item : state.arena.items) {
        const bool is_key = item.item_type == ItemType::key;
        if (is_notable(item) && state.fog[cell_of(item.at)] == Fog::lifted)
            pin(art_of(item.item_type), cell_of(item.at), is_key ? 20 : 13, is_key);
    }
    for (const maps::Mark& mark : map.marks) {
        if (!mark.opens || state.fog[*mark.opens] == Fog::thick ||
            state.arena.map[*mark.opens] != Tile::gate)
            continue;
        pin(mark.type == maps::MarkType::key ? "delve/padlock" : "delve/bars", *mark.opens, 15,
            true);
    }
    const VariantSpec& spec = spec_of(level.family);

    for (const Interactable& interactable : state.interactables) {
        if (interactable.is_done || !is_known(state, interactable.mark)) continue;
        const bool is_needed = interactable.mark.type == spec.quest || interactable.mark.opens;
        pin(art_of(interactable.mark.type), interactable.mark.at, is_needed ? 18 : 13, is_needed);
    }
    if (!level.world->is_camp && is_known(state, {spec.exit, level.world->exit}))
        pin(art_of(spec.exit), level.world->exit, 18, true);
}

}  // namespace

void paint_minimap(Canvas& canvas, Rect box, const Expedition& level, maps::Box extent,
                   const ExpeditionState& state, float seconds) {
    const maps::Map& map = level.world->map;
    const float least =
        map.family == maps::Family::island ? least_island_scale : least_minimap_scale;
    const float fitting =
        std::min(box.width / real(extent.size.x), box.height / real(extent.size.y));
    const float density = canvas.viewport().scale();
    const float scale =
        std::max(1.F, std::floor(density * std::clamp(fitting, least, most_minimap_scale))) /
        density;
    const Cell size{static_cast<int>(box.width / scale), static_cast<int>(box.height / scale)};
    const Cell hero = cell_of(state.arena.hero.at);
    const maps::Box cells{{first_shown(hero.x, extent.first.x, extent.size.x, size.x),
                           first_shown(hero.y, extent.first.y, extent.size.y, size.y)},
                          size};
    const TileProjection projection{box.centre() - place_of(cells.first * 2 + size) * (scale / 2),
                                    scale};
    Raster picture{size.x, size.y};
    cells.for_each([&](Cell cell) {
        picture.at(cell.x - cells.first.x, cell.y - cells.first.y) = color_on_map(map, state, cell);
    });
    canvas.raster(picture, projection.box_of(cells));

    paint_pins(canvas, projection, box, level, state);
    canvas.sprite("delve/hero-front",
                  projection.at(in_tiles(state.arena.hero.at)) -
                      Vec2{0, 3 + std::abs(3 * std::sin(3 * seconds))},
                  20);
}

}  // namespace perennial::delve
