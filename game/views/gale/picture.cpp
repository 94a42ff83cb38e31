#include "game/views/gale/picture.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "content/gale/flight.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/gale/painter.hpp"

namespace perennial::gale {
namespace {

constexpr float row_pitch = sky_rows + 1.5F;  // In tiles.
constexpr float least_tile = 3;

struct Folding {
    int screens_a_row = 1;
    int rows = 1;
    float tile = 0;
};

Folding folding_of(int screens, Rect box) {
    Folding best;
    for (int across = 1; across <= screens; ++across) {
        const int rows = (screens + across - 1) / across;
        const float tile = std::min(box.width / real(across * screen_columns),
                                    box.height / (real(rows - 1) * row_pitch + sky_rows));
        if (tile > best.tile) best = {across, rows, tile};
    }
    return best.tile < least_tile && screens > 1 ? folding_of(screens - 1, box) : best;
}

void paint_line(Canvas& canvas, const Snapshot& snapshot, const Projection& projection) {
    const Rect seen = canvas.visible().grown(3 * projection.scale);
    std::vector<StrokePoint> points;
    for (const Cell place : snapshot.line) {
        const Vec2 at = projection.at(place_at(place.x, place.y));
        if (seen.contains(at)) points.push_back({at, 2, theme::gold});
    }
    canvas.stroke(points);
    for (const Cell tile : snapshot.removed)
        canvas.sprite("ui/cross", projection.at(place_of(tile) + Vec2{0.5F, 0.5F}),
                      std::max(14.F, 2 * projection.scale), {theme::coral});
}

// The first column of the stretch, so many wide, that has the most winds and then the most rocks.
int busiest_stretch(const Level& level, int columns) {
    std::vector<int> before{0};
    for (const Column& column : level.columns) {
        const auto winds = std::ranges::count(column.things, Kind::wind, &Thing::kind);
        before.push_back(before.back() + std::popcount(column.filled) +
                         6 * static_cast<int>(winds));
    }
    int best = 0;
    for (int first = screen_columns; first + columns < level.width(); ++first) {
        if (best == 0 ||
            before[first + columns] - before[first] > before[best + columns] - before[best])
            best = first;
    }
    return best;
}

void paint_chase(Canvas& canvas, const Level& level, Rect box, int scenery) {
    constexpr int chase_columns = 11;
    const float tile = box.height / sky_rows;
    const int first =
        busiest_stretch(level, std::max(1, static_cast<int>(box.width / tile) - chase_columns));
    const Projection projection{box.corner() - Vec2{real(first - chase_columns) * tile, 0}, tile};
    canvas.within(box, [&] {
        const CoursePainter painter(canvas, level, projection, box, scenery);
        painter.paint_sky();
        painter.paint_distance();
        Rect ahead = box;
        // A painter begins a little before its box.
        take_left(ahead, real(chase_columns + wind_size.x) * tile);
        CoursePainter(canvas, level, projection, ahead, scenery).paint_plan_of_things();
        // Larger than life.
        const CoursePainter near(canvas, level, {box.corner(), 1.5F * tile}, box, scenery);
        near.paint_baron({3.4F, 2.6F}, 0);
        near.paint_ship({{5.2F, 4.6F}, Mood::glad}, 0.05F);
    });
    canvas.outline(box.grown(4), 12, 7, theme::line);
}

}  // namespace

void paint_folded(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery) {
    const Level& level = snapshot.level;
    const auto [screens_a_row, rows, tile] = folding_of(level.screens(), box);
    const int columns = screens_a_row * screen_columns;
    const Rect all = Rect::around(box.centre(), real(columns) * tile,
                                  (real(rows - 1) * row_pitch + sky_rows) * tile);
    for (int row = 0; row < rows; ++row) {
        const int first = row * columns;
        const Rect strip{all.x, all.y + real(row) * row_pitch * tile,
                         real(std::min(columns, level.width() - first)) * tile, sky_rows * tile};
        const Projection projection{strip.corner() - Vec2{real(first) * tile, 0}, tile};
        canvas.within(strip, [&] {
            const CoursePainter painter(canvas, level, projection, strip, scenery);
            painter.paint_sky();
            painter.paint_harbour();
            painter.paint_plan_of_things();
            paint_line(canvas, snapshot, projection);
            painter.paint_ship({ship_at_start}, 0.05F);
        });
    }
}

void paint_poster(Canvas& canvas, const Level& level, Rect box, int scenery) {
    constexpr float least_height_for_both = 300;
    box = box.grown(-4);
    if (box.height < least_height_for_both) {
        return paint_chase(
            canvas, level,
            Rect::around(box.centre(), box.width, std::min(box.height, 0.6F * box.width)), scenery);
    }
    paint_chase(canvas, level, take_top(box, std::min(0.5F * box.height, 0.4F * box.width), 12),
                scenery);
    paint_folded(canvas, {level}, box, scenery);
}

}  // namespace perennial::gale
