#include "game/views/hop/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/hash.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"

namespace perennial::hop {
namespace {

constexpr Color white{};
constexpr float feet = 0.22F;  // How far below its cell's centre a creature stands, in pitches.

struct Eyes {
    Vec2 offset;  // In pitches.
    float scale;
};

struct Turf {
    std::string_view light, dark;
    std::string_view common, rare;  // What lies on it.
};

constexpr std::array<Turf, scenery_count> turfs{{
    {"hop/grass-light", "hop/grass-dark", "hop/tuft", "hop/daisy"},
    {"hop/straw-light", "hop/straw-dark", "hop/fallen", "hop/toadstool"},
    {"hop/moss-light", "hop/moss-dark", "hop/snow", "hop/snowflake"},
}};

std::string_view tile_for(const Board& board, Cell cell, const Turf& turf, std::uint64_t variety) {
    if (board.pads.has(cell)) return "hop/water";
    if (board.ice.has(cell)) return "hop/ice";
    if (board.well_cells.has(cell)) return "hop/paving";
    if (board.platform_cells.has(cell)) return "hop/deck";
    return variety % 3 == 0 ? turf.dark : turf.light;
}

// With several pairs, dots say which wells are twins.
void paint_wells(Canvas& canvas, const Board& board, const HexProjection& projection) {
    for (int pair = 0; pair < std::ssize(board.wells); ++pair) {
        for (const Cell cell : board.wells[pair]) {
            canvas.sprite("hop/well", projection.at(cell), projection.sprite_width());
            for (int dot = 0; board.wells.size() > 1 && dot <= pair; ++dot) {
                const Vec2 offset{0.11F * (real(dot) - real(pair) / 2), 0.38F};
                canvas.disc(projection.at(cell) + offset * projection.scale,
                            0.04F * projection.scale, theme::panel);
            }
        }
    }
}

void paint_turntable(Canvas& canvas, const Platform& platform, float turn,
                     const HexProjection& projection) {
    const Vec2 first = projection.at(platform[0]);
    const Vec2 second = projection.at(platform[1]);
    const Vec2 hub = (first + second + projection.at(platform[2])) * (1.F / 3);
    const float sense = (first - hub).cross(second - hub) > 0 ? 1 : -1;
    // The art has a seat due east, and turns clockwise; mirrored, that seat is due west.
    const float seat_degrees = degrees_along(first - hub);
    canvas.sprite("hop/turntable", hub, 1.6F * projection.scale,
                  {.scale = {sense, 1},
                   .degrees = seat_degrees + (sense < 0 ? 180.F : 0.F) + sense * 120 * turn});
}

void paint_creature(Canvas& canvas, const Actor& actor, const HexProjection& projection) {
    constexpr std::array sprites{"hop/blue", "hop/green", "hop/leaper"};
    static const std::array<std::vector<Eyes>, 3> eyes{
        {{{{0, -0.08F}, 1}},
         {{{-0.17F, -0.16F}, 0.75F}, {{0.17F, -0.2F}, 0.75F}},
         {{{0, -0.08F}, 1}}}};
    const int kind = static_cast<int>(actor.creature.kind);
    const float width = projection.sprite_width();
    const Pose pose{white.faded(actor.opacity), actor.scale};
    // It grows and squashes about its feet.
    const Vec2 middle =
        actor.ground + Vec2{0, feet * (1 - actor.scale.y) - actor.lift} * projection.scale;
    canvas.sprite(sprites[kind], middle, width, pose);
    if (actor.eyes_shut) {
        for (const auto& [offset, scale] : eyes[kind]) {
            const Vec2 at = middle + Vec2{offset.x * actor.scale.x, offset.y * actor.scale.y} *
                                         projection.scale;
            canvas.sprite("hop/lids", at, width * scale,
                          {color_of(actor.creature.kind), actor.scale});
        }
    }
    if (actor.creature.frozen) canvas.sprite("hop/frost", middle, width, pose);
}

void paint_dots(Canvas& canvas, const Event& trip, const HexProjection& projection) {
    const Vec2 from = projection.at(trip.from);
    const Vec2 to = projection.at(trip.cell);
    const bool flies = trip.type == Event::Type::jumped;
    const float height = flies ? 0.72F * projection.scale : 0;
    const int dots = static_cast<int>(((to - from).length() + height) / (0.16F * projection.scale));
    const Color color = trip.type == Event::Type::warped ? theme::lilac : white;
    for (int dot = 1; dot < dots; ++dot) {
        const float t = real(dot) / real(dots);
        const Vec2 at = lerp(from, to, t) - Vec2{0, height * arch(t)};
        if (flies && (at - from).length() < 0.36F * projection.scale) continue;  // Off its face.
        canvas.disc(at, 0.045F * projection.scale, theme::background.faded(0.7F));
        canvas.disc(at, 0.026F * projection.scale, color);
    }
}

// The events that move the jumper.
std::vector<Event> trips_in(std::span<const Event> events) {
    std::vector<Event> trips{events.front()};
    for (const Event& event : events.subspan(1)) {
        if (event.from == trips.back().cell && trips.back().type != Event::Type::carried)
            trips.push_back(event);
    }
    return trips;
}

}  // namespace

Color color_of(Kind kind) {
    constexpr std::array colors{Color::hex(0x4D9DF2), Color::hex(0x41C173), Color::hex(0xF46F65)};
    return colors[static_cast<int>(kind)];
}

void paint_island(Canvas& canvas, const Board& board, const HexProjection& projection,
                  Season season) {
    const Turf& turf = in_season(turfs, season);
    const float width = projection.sprite_width();
    for (const Cell cell : board.cells)
        canvas.sprite("hop/shore", projection.at(cell) + Vec2{0, 0.04F * projection.scale},
                      1.6F * projection.scale);
    // From the back, since each tile covers the side of the one behind it.
    std::vector<Cell> cells = board.cells.list();
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return projection.at(cell).y; });
    for (const Cell cell : cells) {
        const std::uint64_t variety =
            Hasher().add(cell, board.places[cell].q, board.cells.bits()).value();
        const Vec2 centre = projection.at(cell);
        canvas.sprite(tile_for(board, cell, turf, variety), centre, width);
        if (board.rocks.has(cell)) canvas.sprite("hop/rock", centre, width);
        if (board.grass().has(cell) && variety % 7 < 3) {
            canvas.sprite(variety % 7 == 0 ? turf.rare : turf.common, centre, width,
                          {.scale = {variety % 2 == 0 ? 1.F : -1.F, 1}});
        }
    }
    paint_wells(canvas, board, projection);
}

void paint_floor(Canvas& canvas, const Board& board, const Scene& scene,
                 const HexProjection& projection) {
    for (const auto& [cell, gone] : scene.pads) {
        const float size = 1 - 0.45F * ease_in(gone);
        canvas.sprite("hop/pad", projection.at(cell) + Vec2{0, 0.14F * gone * projection.scale},
                      projection.sprite_width(),
                      {white.mixed(theme::line, gone).faded(1 - ease_in(gone)), {size, size}});
    }
    for (const Platform& platform : board.platforms)
        paint_turntable(canvas, platform, scene.turn, projection);
}

void paint_figures(Canvas& canvas, Scene scene, const HexProjection& projection) {
    const auto paint_cherries = [&](bool flying) {
        for (const auto& [cell, gone] : scene.cherries) {
            if ((gone > 0) != flying) continue;
            const float size = 1 + 0.4F * gone;
            canvas.sprite("hop/cherry",
                          projection.at(cell) - Vec2{0, 0.8F * ease_out(gone) * projection.scale},
                          projection.sprite_width(),
                          {white.faded(1 - ease_in(gone)), {size, size}});
        }
    };
    paint_cherries(false);
    for (const Actor& actor : scene.actors) {
        const float size = actor.scale.x * (1 - 0.4F * actor.lift);
        canvas.sprite("hop/shadow", actor.ground + Vec2{0, feet * projection.scale},
                      projection.sprite_width(), {white.faded(actor.opacity), {size, size}});
    }
    std::ranges::stable_sort(scene.actors, {}, [](const Actor& actor) {
        return std::pair(actor.lift > 0.2F, actor.ground.y);
    });
    for (const Actor& actor : scene.actors) paint_creature(canvas, actor, projection);
    paint_cherries(true);
}

void paint_still(Canvas& canvas, const Level& level, const HexProjection& projection,
                 Season season) {
    const Scene scene(level.board, level.start, projection);
    paint_island(canvas, level.board, projection, season);
    paint_floor(canvas, level.board, scene, projection);
    paint_figures(canvas, scene, projection);
}

void paint_route(Canvas& canvas, std::span<const Event> events, Creature jumper,
                 const HexProjection& projection) {
    const std::vector<Event> trips = trips_in(events);
    for (const Event& trip : trips) paint_dots(canvas, trip, projection);
    paint_creature(
        canvas, {.creature = jumper, .ground = projection.at(trips.back().cell), .opacity = 0.45F},
        projection);
}

Cell resting_cell(std::span<const Event> events) {
    return trips_in(events).back().cell;
}

}  // namespace perennial::hop
