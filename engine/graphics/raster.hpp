// Pictures in memory, and the ways to make and save them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/graphics/geometry.hpp"
#include "engine/sdl/handles.hpp"

namespace perennial {

// Pixels in reading order.
struct Raster {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels = std::vector<Color>(static_cast<std::size_t>(width) * height);

    Color& at(int x, int y) { return pixels[y * width + x]; }
    [[nodiscard]] Color at(int x, int y) const { return pixels[y * width + x]; }
};

Raster raster_of(SDL_Surface& surface);
// Keeps the drawing's aspect ratio.
Handle<SDL_Surface> rasterise_svg(std::string_view svg, int width);
// The bytes of a PNG file, which is opaque.
std::string png_of(const Raster& picture);

}  // namespace perennial
