#include "game/views/relay/floor_painter.hpp"

#include <array>
#include <cmath>
#include <string_view>

#include "content/relay/reach.hpp"
#include "content/relay/watch.hpp"
#include "engine/graphics/comfort.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/scenery.hpp"

namespace perennial::relay {
namespace {

struct FloorLook {
    Color floor;
    Color wall;
    std::string_view ornament;  // On a desk.
};

constexpr std::array<FloorLook, scenery_count> floor_looks{{
    {Color::hex(0x2B4650), Color::hex(0x7FA3A8), "relay/plant"},
    {Color::hex(0x3E3648), Color::hex(0xA88F9E), "relay/books"},
    {Color::hex(0x2A3556), Color::hex(0x8494C8), "relay/flasks"},
}};

// A desk is a wall of three tiles at most, with bare floor all round it.
bool begins_desk(const Level& level, Cell first) {
    const auto is_wall = [&](Cell cell) { return level.tiles[cell] == Tile::wall; };
    if (!is_inside_walls(first) || !is_wall(first)) return false;
    Cell last = first;
    while (is_inside_walls(last) && is_wall(last + Direction::right)) ++last.x;
    while (is_inside_walls(last) && is_wall(last + Direction::down)) ++last.y;
    if (!is_inside_walls(last) || distance(first, last) > 2) return false;
    int walls = 0;
    for (int y = first.y - 1; y <= last.y + 1; ++y) {
        for (int x = first.x - 1; x <= last.x + 1; ++x) walls += int{blocks_sight(level, {x, y})};
    }
    return walls == distance(first, last) + 1;
}

std::string_view art_of(Machine::Kind kind) {
    constexpr std::array names{"relay/door",   "relay/vault",    "relay/laser",
                               "relay/camera", "relay/terminal", "relay/junction"};
    return names[static_cast<int>(kind)];
}

}  // namespace

Vec2 in_tiles(Cell place) {
    return place_of(place) * (1.F / tile_parts);
}

float FloorPainter::degrees_of(Direction facing) const {
    return degrees_facing(projection_->shown(facing));
}

// Cover is a dark mat. For players apart, whose boards may be turned unalike, a compass shows
// north.
void FloorPainter::paint_rooms(int scenery) const {
    const FloorLook& look = floor_looks[scenery];
    const float tile = projection_->scale;
    const auto is_wall = [&](Cell cell) { return level_->tiles[cell] == Tile::wall; };
    canvas_->rounded(projection_->whole().grown(-0.4F * tile), 0.3F * tile, look.floor);
    for (const Cell cell : level_->tiles.cells()) {
        if (is_wall(cell)) continue;
        if (is_in_cover(*level_, cell)) {
            canvas_->rounded(projection_->box(cell, 0.94F), 0.2F * tile,
                             look.floor.mixed(theme::shadow, 0.55F));
        } else if ((cell.x + cell.y) % 2 == 0) {
            canvas_->rounded(projection_->box(cell, 0.94F), 0.12F * tile,
                             look.floor.mixed(look.wall, 0.07F));
        }
    }
    projection_->paint(*canvas_, {look.wall.mixed(theme::shadow, 0.55F), 0.14F, 0.1F, 0.2F},
                       is_wall);
    projection_->paint(*canvas_, {look.wall, 0.14F, -0.04F, 0.2F}, is_wall);
    for (const Cell cell : level_->tiles.cells()) {
        if (begins_desk(*level_, cell))
            canvas_->sprite(look.ornament, projection_->at(cell) - Vec2{0, 0.16F * tile},
                            0.95F * tile);
    }
    if (level_->is_apart())
        canvas_->sprite("relay/compass", projection_->at(Vec2{0.3F, 0.3F}), 1.6F * tile,
                        {.degrees = degrees_of(Direction::up)});
    if (const Cell exit = level_->place_of(Tile::exit); is_inside_walls(exit))
        canvas_->sprite("relay/exit", projection_->at(exit), 1.1F * tile);
}

void FloorPainter::paint_sight(Cell eye, Direction facing, Color color) const {
    const CellSet seen = sight_of(*level_, eye, facing);
    for (int y = eye.y - sight_tiles; y <= eye.y + sight_tiles; ++y) {
        for (int x = eye.x - sight_tiles; x <= eye.x + sight_tiles; ++x) {
            if (level_->tiles.contains({x, y}) && seen.has({x, y}))
                canvas_->rounded(projection_->box({x, y}, 0.94F), 0.2F * projection_->scale,
                                 color.faded(0.46F - 0.04F * real(distance(eye, {x, y}))));
        }
    }
}

// The art is of a doorway in a wall that runs across the picture.
void FloorPainter::paint_doorway(const Machine& device, bool is_live, float opened) const {
    const bool runs_across = level_->tiles[device.at + Direction::left] == Tile::wall;
    const Direction along = runs_across ? Direction::right : Direction::down;
    const float degrees = degrees_of(along) - 90;
    const float width = 1.35F * projection_->scale;
    const Vec2 at = place_of(device.at);
    if (device.kind == Machine::Kind::laser) {
        const float flicker = 0.85F + 0.15F * comfort().flash() * std::sin(25 * seconds_);
        if (is_live)
            canvas_->sprite("relay/beams", projection_->at(at), width,
                            {Color{}.faded(flicker), {1, 1}, degrees});
        return canvas_->sprite("relay/emitters", projection_->at(at), width, {.degrees = degrees});
    }
    canvas_->sprite(art_of(device.kind),
                    projection_->at(at - place_of(offset(along)) * (0.55F * opened)), width,
                    {Color{}.faded(1 - 0.4F * opened), {1 - 0.82F * opened, 1}, degrees});
}

void FloorPainter::paint_devices(const State& state, std::span<const float> opened) const {
    const float tile = projection_->scale;
    for (int index = 0; index < std::ssize(level_->devices); ++index) {
        const Machine& device = level_->devices[index];
        const int stilled = state.stilled[index];
        // It blinks before it wakes. While the hacker holds it, its count stays above this.
        const bool warns = stilled < 40 && (comfort().fewer_flashes || stilled % 10 < 3);
        const bool is_live = stilled == 0 || warns;
        const Vec2 at = projection_->at(device.at);
        if (device.fills_doorway()) {
            paint_doorway(device, is_live, opened[index]);
        } else if (device.kind == Machine::Kind::camera) {
            const Direction facing = facing_of_camera(*level_, device.at).value_or(Direction::up);
            if (is_live) paint_sight(device.at, facing, theme::coral);
            canvas_->sprite("relay/camera", at, 1.2F * tile,
                            {Color{}.faded(is_live ? 1 : 0.5F), {1, 1}, degrees_of(facing)});
        } else {
            const bool is_used = ((state.switches.worked | state.told) >> index & 1U) != 0;
            canvas_->sprite(is_used && device.kind == Machine::Kind::terminal
                                ? "relay/terminal-used"
                                : art_of(device.kind),
                            at, 1.15F * tile);
        }
        if (state.locked[index] > 0 && !device.is_console())
            canvas_->sprite("ui/clock", at, 0.9F * tile, {theme::coral});
    }
    if (const Cell prize = level_->place_of(Tile::prize);
        !state.has_prize && is_inside_walls(prize))
        canvas_->sprite("relay/prize",
                        projection_->at(prize) + Vec2{0, 0.06F * tile * std::sin(3 * seconds_)},
                        1.2F * tile);
}

void FloorPainter::paint_guards(int tick) const {
    for (const Patrol& patrol : level_->patrols) {
        if (patrol.layer != Role::agent) continue;
        const PatrolPose pose = pose_of(patrol, tick);
        paint_sight(pose.cell(), pose.facing, theme::gold);
        const Vec2 place = in_tiles(pose.place);
        const Vec2 ahead = projection_->shown(place_of(offset(pose.facing)));
        const Vec2 at = projection_->at(place) - Vec2{0, 0.15F * projection_->scale};
        canvas_->sprite(
            "relay/torch",
            at + ahead * (0.5F * projection_->scale) + Vec2{0, 0.15F * projection_->scale},
            0.6F * projection_->scale, {.degrees = degrees_of(pose.facing)});
        canvas_->sprite(ahead.y < 0 ? "relay/guard-back" : "relay/guard", at,
                        1.25F * projection_->scale,
                        {.scale = {ahead.x < 0 ? -1.F : 1.F, 1},
                         .degrees = 5 * std::sin(6.283F * (place.x + place.y))});
    }
}

void FloorPainter::paint_mines() const {
    for (const Cell cell : level_->tiles.cells()) {
        if (level_->tiles[cell] == Tile::mine)
            canvas_->sprite("relay/mine", projection_->at(cell), 0.9F * projection_->scale);
    }
}

}  // namespace perennial::relay
