// Pictures made with no display.
#pragma once

#include <functional>
#include <string>

#include "engine/graphics/canvas.hpp"

namespace perennial {

// A canvas in memory, for one picture after another.
class OffscreenCanvas {
public:
    explicit OffscreenCanvas(const Viewport& viewport);

    Canvas& begin_frame();
    // What has been drawn in this frame.
    Raster raster() { return canvas_.snapshot(); }

private:
    Viewport viewport_;
    std::unique_ptr<Renderer> renderer_;
    Canvas canvas_;
};

// The bytes of a PNG file of what `paint` draws, with a unit to each pixel.
std::string paint_png(const std::function<void(Canvas&)>& paint, Vec2 pixels);

}  // namespace perennial
