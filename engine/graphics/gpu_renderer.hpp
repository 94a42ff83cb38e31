// Drawing through SDL's renderer: OpenGL, WebGL or Direct3D.
#pragma once

#include <memory>

#include "engine/graphics/renderer.hpp"

namespace perennial {

std::unique_ptr<Renderer> gpu_renderer(Handle<SDL_Renderer> device);

// Whether the device is really the processor, as in most virtual machines.
bool is_emulated(SDL_Renderer& device);

}  // namespace perennial
