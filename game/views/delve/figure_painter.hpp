// Draws the parts of one figure, at offsets and sizes in tiles.
#pragma once

#include <cmath>
#include <string_view>

#include "game/views/delve/projection.hpp"

namespace perennial::delve {

class FigurePainter {
public:
    FigurePainter(Canvas& canvas, const TileProjection& projection, Vec2 place)
        : canvas_(&canvas),
          at_(projection.at(place)),
          unit_(projection.scale * projection.figure_size) {}

    void part(std::string_view art, Vec2 offset, float width, const Pose& pose = {}) const {
        canvas_->sprite(art, at_ + offset * unit_, width * unit_, pose);
    }

    void shadow(float size, float drop = 0.32F) const {
        part("delve/shadow", {0, drop}, 1, {{}, {size, size}});
    }

    void glow(Vec2 offset, float size, Color color) const {
        part("delve/glow", offset, 1.8F, {color, Vec2{size, size} * (1 / 1.8F)});
    }

    // `gait` swings from -1 to 1.
    void feet(float gait, Color color) const {
        for (const float side : {-1.F, 1.F}) {
            part("delve/foot", {0.13F * side, 0.3F + 0.07F * side * gait}, 0.24F, {color});
        }
    }

private:
    Canvas* canvas_;
    Vec2 at_;
    float unit_;
};

}  // namespace perennial::delve
