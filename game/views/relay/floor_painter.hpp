// Draws the agent's layer: rooms, devices, guards and what they see.
#pragma once

#include <span>

#include "content/relay/state.hpp"
#include "game/views/grid_projection.hpp"

namespace perennial::relay {

// In tiles, from a place in parts of a tile.
Vec2 in_tiles(Cell place);

class FloorPainter {
public:
    // `seconds` runs idle motions.
    FloorPainter(Canvas& canvas, const Level& level, const GridProjection& projection,
                 float seconds = 0)
        : canvas_(&canvas), level_(&level), projection_(&projection), seconds_(seconds) {}

    // What never changes.
    void paint_rooms(int scenery) const;
    // `opened` is how far each door has slid, from 0 to 1.
    void paint_devices(const State& state, std::span<const float> opened) const;
    void paint_guards(int tick) const;
    void paint_mines() const;

private:
    void paint_sight(Cell eye, Direction facing, Color color) const;
    void paint_doorway(const Machine& device, bool is_live, float opened) const;
    [[nodiscard]] float degrees_of(Direction facing) const;

    Canvas* canvas_;
    const Level* level_;
    const GridProjection* projection_;
    float seconds_;
};

}  // namespace perennial::relay
