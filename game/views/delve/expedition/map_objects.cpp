#include "game/views/delve/expedition/map_objects.hpp"

#include <algorithm>
#include <cmath>

#include "content/delve/expedition/variant_spec.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/delve/figure_painter.hpp"
#include "game/views/delve/land/props.hpp"
#include "game/views/delve/room_painter.hpp"
#include "game/views/delve/theme_style.hpp"

namespace perennial::delve {
namespace {

using maps::MarkType;

void paint_dig(const FigurePainter& figure, const Interactable& interactable) {
    const float depth = 1 - real(interactable.strokes) / digging_strokes;
    const bool is_marked = interactable.mark.type == MarkType::treasure;
    if (!interactable.is_done)
        figure.part(art_of(interactable.mark.type), {}, is_marked ? 1.2F : 1.1F);
    figure.part("delve/hole", {}, 1.25F, {{}, {depth, depth}});
    if (interactable.is_done && is_marked) figure.part("delve/chest-open", {0, -0.12F}, 0.98F);
}

void paint_interactable(Canvas& canvas, const TileProjection& projection,
                        const Interactable& interactable, float seconds) {
    const Vec2 place = in_tiles(centre_of(interactable.mark.at));
    const FigurePainter figure(canvas, projection, place);
    const Vec2 afloat{0, -0.62F + 0.06F * std::sin(3 * seconds)};
    switch (interactable.mark.type) {
        case MarkType::brazier:
            figure.glow({0, -0.3F}, interactable.is_done ? 3.4F : 1.8F,
                        interactable.is_done ? theme::amber.faded(0.5F) : theme::sky.faded(0.4F));
            figure.part("delve/brazier", {0, -0.1F}, 1.2F);
            if (interactable.is_done)
                paint_flame(canvas, projection.at(place - Vec2{0, 0.2F}), 1.7F * projection.scale,
                            theme::amber, seconds);
            return;
        case MarkType::lever:
            return figure.part(interactable.is_done ? "delve/lever-thrown" : "delve/lever",
                               {0, -0.1F}, 1.1F);
        case MarkType::relic:
        case MarkType::altar:
            figure.part("delve/altar", {}, 1);
            if (interactable.is_done) return;
            figure.glow(afloat, 1.8F, theme::gold.faded(0.6F));
            return figure.part(
                interactable.mark.type == MarkType::relic ? "delve/relic" : "delve/gem", afloat,
                0.88F);
        default: return paint_dig(figure, interactable);
    }
}

void paint_exit(Canvas& canvas, const TileProjection& projection, const Expedition& level,
                const ExpeditionState& state, float seconds) {
    const FigurePainter figure(canvas, projection, in_tiles(centre_of(level.world->exit)));
    const bool is_open = is_exit_open(level, state);
    if (is_open) figure.glow({}, 3.2F, theme::gold.faded(0.45F + 0.1F * std::sin(3 * seconds)));
    if (level.family == maps::Family::island) {
        const Vec2 out = place_of(level.world->exit - cell_of(level.world->arena.hero.at)) * 0.45F;
        return figure.part("delve/boat", out + Vec2{0, -0.5F + 0.05F * std::sin(2 * seconds)}, 2.1F,
                           {{}, {1, 1}, 3 * std::sin(1.3F * seconds)});
    }
    figure.part("delve/stairs", {}, 1.15F);
    if (!is_open) figure.part("delve/bars", {}, 1);
}

void paint_shut_door(Canvas& canvas, const TileProjection& projection, const maps::Map& map,
                     Cell cell) {
    const FigurePainter figure(canvas, projection, in_tiles(centre_of(cell)));
    if (map.ground[cell] == maps::Terrain::secret_door) {
        figure.part("delve/boulder", {0, -0.12F}, 1.45F, {Color::hex(0x9AA8C8)});
        return figure.part("delve/crack", {0, -0.15F}, 0.7F);
    }
    const bool is_locked = map.ground[cell] == maps::Terrain::locked_door;
    figure.part(is_locked ? "delve/door" : "delve/bars", {0, -0.08F}, is_locked ? 1.15F : 1);
    if (is_locked) figure.part("delve/padlock", {}, 0.72F);
}

}  // namespace

void paint_map_objects(Canvas& canvas, const TileProjection& projection, const Expedition& level,
                       const ExpeditionState& state, maps::Box cells, float seconds) {
    const maps::Map& map = level.world->map;
    const auto is_shown = [&](Cell cell) {
        return cells.contains(cell) && state.fog[cell] == Fog::lifted;
    };
    cells.for_each([&](Cell cell) {
        if (!is_shown(cell)) return;
        if (state.arena.map[cell] == Tile::gate) paint_shut_door(canvas, projection, map, cell);
        if (!has_torch(map, cell)) return;
        paint_flame(canvas, projection.at(cell) + Vec2{0, 0.14F * projection.scale},
                    projection.scale, theme::amber, seconds + real(cell.x + 2 * cell.y));
    });
    for (const Interactable& interactable : state.interactables) {
        if (is_shown(interactable.mark.at))
            paint_interactable(canvas, projection, interactable, seconds);
    }
    if (is_shown(level.world->exit) && !level.world->is_camp)
        paint_exit(canvas, projection, level, state, seconds);
}

void paint_pointer(Canvas& canvas, const TileProjection& projection, Rect box,
                   const Expedition& level, const ExpeditionState& state, float seconds) {
    const VariantSpec& spec = spec_of(level.family);
    std::vector<maps::Mark> goals;
    for (const Interactable& interactable : state.interactables) {
        if (interactable.mark.type == spec.quest && !interactable.is_done &&
            is_known(state, interactable.mark)) {
            goals.push_back(interactable.mark);
        }
    }
    const maps::Mark exit{spec.exit, level.world->exit};
    const bool is_told = level.family == maps::Family::bsp || level.family == maps::Family::caverns;
    if (is_exit_open(level, state) && (is_told || is_known(state, exit))) goals.push_back(exit);
    if (goals.empty()) return;
    const auto way_to = [&](const maps::Mark& mark) {
        return projection.at(mark.at) - box.centre();
    };
    const maps::Mark goal =
        std::ranges::min(goals, {}, [&](const maps::Mark& mark) { return way_to(mark).length(); });
    const Vec2 way = way_to(goal);
    const Rect rim = box.grown(-40);
    const float overshoots =
        std::max(2 * std::abs(way.x) / rim.width, 2 * std::abs(way.y) / rim.height);
    const float opacity = progress(overshoots, 1.1F, 0.25F);
    const Vec2 at = box.centre() + way * (1 / std::max(overshoots, 1.F));
    const Vec2 tip = at + towards(degrees_along(way)) * (19 + 2 * std::sin(5 * seconds));
    canvas.sprite("delve/pointer", tip, 30, {Color{}.faded(opacity), {1, 1}, degrees_along(way)});
    canvas.disc(at, 20, theme::gold.faded(opacity));
    canvas.disc(at, 17, abyss.faded(opacity));
    canvas.sprite(art_of(goal.type), at, 24, {Color{}.faded(opacity)});
}

}  // namespace perennial::delve
