#include "engine/graphics/picture.hpp"

#include "engine/graphics/software_renderer.hpp"

namespace perennial {

OffscreenCanvas::OffscreenCanvas(const Viewport& viewport)
    : viewport_(viewport), renderer_(software_renderer(viewport.pixels())), canvas_(*renderer_) {}

Canvas& OffscreenCanvas::begin_frame() {
    canvas_.begin_frame(viewport_);
    return canvas_;
}

std::string paint_png(const std::function<void(Canvas&)>& paint, Vec2 pixels) {
    OffscreenCanvas offscreen{Viewport(pixels)};
    Canvas& canvas = offscreen.begin_frame();
    paint(canvas);
    return canvas.png();
}

}  // namespace perennial
