// Drawing by the processor, for pictures with no display and for windows with no graphics card.
// It knows only the shapes of a Batch, and so is several times faster than emulated OpenGL or
// SDL's own software renderer.
#pragma once

#include <memory>

#include "engine/graphics/renderer.hpp"

namespace perennial {

std::unique_ptr<Renderer> software_renderer(Vec2 pixels);
// Its frame has the window's size, and is presented there.
std::unique_ptr<Renderer> software_renderer(SDL_Window& window);

}  // namespace perennial
