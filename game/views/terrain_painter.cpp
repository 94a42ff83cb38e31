#include "game/views/terrain_painter.hpp"

#include <algorithm>

#include "engine/core/hash.hpp"
#include "engine/ui/theme.hpp"

namespace perennial::platforming {
namespace {

// Below this size of a tile, ornaments would only be noise.
constexpr float least_ornate_tile = 12;

// A number below 100 that is fixed for each cell.
int noise_at(Cell cell) {
    return static_cast<int>(Hasher().add(cell.x, cell.y).value32() % 100);
}

}  // namespace

TerrainPainter::TerrainPainter(Canvas& canvas, const Terrain& terrain,
                               const GridProjection& projection, const TerrainLook& look)
    : canvas_(&canvas), terrain_(&terrain), projection_(&projection), look_(look) {
    const Rect seen = canvas.visible().grown(projection.scale);
    const auto cell_under = [&](Vec2 point) {
        const Cell cell = projection.cell_at(point);
        return Cell{std::clamp(cell.x, 0, terrain.width() - 1),
                    std::clamp(cell.y, 0, terrain.height() - 1)};
    };
    first_ = cell_under(seen.corner());
    last_ = cell_under(seen.corner() + seen.size());
}

void TerrainPainter::for_each_cell(const std::function<void(Cell)>& paint) const {
    for (int y = first_.y; y <= last_.y; ++y) {
        for (int x = first_.x; x <= last_.x; ++x) paint({x, y});
    }
}

void TerrainPainter::for_each_run(const std::function<bool(Cell)>& has,
                                  const std::function<void(Cell, Cell)>& paint) const {
    for (int y = first_.y; y <= last_.y; ++y) {
        for (int x = first_.x; x <= last_.x; ++x) {
            if (!has({x, y})) continue;
            const Cell start{x, y};
            while (x < last_.x && has({x + 1, y})) ++x;
            paint(start, {x, y});
        }
    }
}

// Rounded rows, and a strip wherever two join. Unlike GridProjection::paint it covers most pixels
// once, which matters for what is drawn in every frame.
void TerrainPainter::paint_mass(const std::function<bool(Cell)>& has, float radius,
                                Color color) const {
    const float corner = radius * projection_->scale;
    for_each_run(has, [&](Cell first, Cell last) {
        canvas_->rounded(projection_->box(first, last, 1), corner, color);
    });
    for_each_run(
        [&](Cell cell) { return cell.y < last_.y && has(cell) && has(cell + Direction::down); },
        [&](Cell first, Cell last) {
            const Rect row = projection_->box(first, last, 1);
            canvas_->fill({row.x, row.bottom() - corner, row.width, 2 * corner}, color);
        });
}

void TerrainPainter::paint_tile(Art art, Cell cell, Vec2 shift, Color tint) const {
    canvas_->sprite(art, projection_->at(place_of(cell) + shift), projection_->scale, {tint});
}

void TerrainPainter::paint_back_wall() const {
    canvas_->rounded(projection_->box(first_, last_, 1), 0.3F * projection_->scale, look_.back);
    if (projection_->scale < least_ornate_tile) return;
    for_each_cell([&](Cell cell) {
        if (!is_rock(cell) && noise_at(cell) % 5 == 0)
            paint_tile(noise_at(cell) < 50 ? "platforming/stones" : "platforming/pebbles", cell, {},
                       look_.back.mixed(look_.rock, 0.14F));
    });
}

void TerrainPainter::paint_fittings() const {
    for_each_cell([&](Cell cell) {
        switch ((*terrain_)[cell]) {
            case Tile::ladder: return paint_tile("platforming/ladder", cell);
            case Tile::platform: return paint_tile("platforming/plank", cell);
            case Tile::spikes: return paint_tile("platforming/spikes", cell);
            case Tile::rope:
                return paint_tile((*terrain_)[cell + Direction::up] == Tile::rope
                                      ? "platforming/rope"
                                      : "platforming/hook",
                                  cell);
            case Tile::rock: return;
            case Tile::air: break;
        }
        if (projection_->scale < least_ornate_tile) return;
        if (is_rock(cell + Direction::down) && noise_at(cell) < 14)
            paint_tile(look_.on_floor, cell);
        if (is_rock(cell + Direction::up) && noise_at(cell) > 72) paint_tile(look_.on_roof, cell);
    });
}

void TerrainPainter::paint_rock() const {
    const float tile = projection_->scale;
    const Color deep = look_.rock.mixed(look_.back, 0.36F);
    const auto is_deep = [this](Cell cell) {
        return is_rock(cell) && std::ranges::all_of(directions, [&](Direction way) {
                   return is_rock(cell + way) && is_rock(cell + way + turned(way, 1));
               });
    };
    const auto is_bare = [this](Direction side) {
        return [this, side](Cell cell) { return is_rock(cell) && !is_rock(cell + side); };
    };
    paint_mass([this](Cell cell) { return is_rock(cell); }, 0.22F, look_.rock);
    paint_mass(is_deep, 0.3F, deep);
    for_each_run(is_bare(Direction::down), [&](Cell first, Cell last) {
        const Rect row = projection_->box(first, last, 1);
        canvas_->rounded({row.x + 0.06F * tile, row.bottom() - 0.18F * tile,
                          row.width - 0.12F * tile, 0.18F * tile},
                         0.09F * tile, deep);
    });
    for_each_run(is_bare(Direction::up), [&](Cell first, Cell last) {
        const Rect row = projection_->box(first, last, 1);
        canvas_->rounded(
            {row.x - 0.03F * tile, row.y - 0.02F * tile, row.width + 0.06F * tile, 0.22F * tile},
            0.11F * tile, look_.turf);
    });
    if (tile < least_ornate_tile) return;
    for_each_cell([&](Cell cell) {
        if (!is_rock(cell)) return;
        const Color under = is_deep(cell) ? deep : look_.rock;
        if (noise_at(cell) < 60)
            paint_tile(noise_at(cell) % 2 == 0 ? "platforming/stones" : "platforming/pebbles", cell,
                       {}, under.mixed(noise_at(cell) < 20 ? theme::text : look_.back, 0.16F));
        if (look_.has_grass && is_bare(Direction::up)(cell))
            paint_tile(noise_at(cell) % 2 == 0 ? "platforming/turf" : "platforming/turf-tufted",
                       cell, {0, -0.4F}, look_.turf);
    });
}

}  // namespace perennial::platforming
