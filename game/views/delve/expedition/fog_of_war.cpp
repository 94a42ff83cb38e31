#include "game/views/delve/expedition/fog_of_war.hpp"

#include <algorithm>
#include <cmath>

#include "game/views/delve/land/ground_painter.hpp"

namespace perennial::delve {
namespace {

constexpr float remembered_indoors = 0.42F;
constexpr float remembered_outdoors = 0.7F;
constexpr float lamp_tiles = 5.5F;
constexpr float daylight_tiles = 8;
constexpr float clearing_seconds = 0.09F;
constexpr int fog_reach = FieldOfView::reach + 6;  // Beyond the view, wherever the camera lags.

}  // namespace

FogOfWar::FogOfWar(maps::Family family, const ExpeditionState& state)
    : family_(family),
      remembered_(family == maps::Family::island ? remembered_outdoors : remembered_indoors),
      light_(state.fog.width(), state.fog.height()) {
    maps::Box::of(light_).for_each(
        [&](Cell cell) { light_[cell] = state.fog[cell] == Fog::lifted ? remembered_ : 0; });
    update(state, 1);
}

void FogOfWar::update(const ExpeditionState& state, float seconds) {
    const Vec2 hero = in_tiles(state.arena.hero.at);
    const float bright = family_ == maps::Family::island ? daylight_tiles : lamp_tiles;
    const float share = 1 - std::exp(-seconds / clearing_seconds);
    maps::Box::around(state.sight.origin(), fog_reach)
        .cut_to(maps::Box::of(light_))
        .for_each([&](Cell cell) {
            const float away = (in_tiles(centre_of(cell)) - hero).length();
            const float near =
                1 - ease_both(progress(away, bright, FieldOfView::reach + 1 - bright));
            const float lit =
                near * std::min(1.F, 1.4F * real(state.sight.light_on(cell)) / FieldOfView::full);
            // The edge of the unknown thins out first.
            const float goal =
                state.fog[cell] == Fog::lifted ? std::lerp(remembered_, 1.F, lit) : lit;
            light_[cell] = std::lerp(light_[cell], goal, share);
        });
}

void FogOfWar::draw(Canvas& canvas, const TileProjection& projection, Rect box) const {
    const maps::Box cells = projection.cells_under(box).grown(1);
    const Color dark = background_of(family_);
    Raster fog{cells.size.x, cells.size.y};
    cells.for_each([&](Cell cell) {
        const float light = light_[{std::clamp(cell.x, 0, light_.width() - 1),
                                    std::clamp(cell.y, 0, light_.height() - 1)}];
        fog.at(cell.x - cells.first.x, cell.y - cells.first.y) = dark.faded(1.004F - light);
    });
    canvas.haze(fog, projection.box_of(cells));
}

bool FogOfWar::shows(Point place) const {
    const Cell cell = cell_of(place);
    return light_.contains(cell) && light_[cell] > remembered_ + 0.04F;
}

}  // namespace perennial::delve
