#include "engine/graphics/raster.hpp"

#include <SDL.h>
#include <SDL_image.h>

namespace perennial {

Raster raster_of(SDL_Surface& surface) {
    Raster picture{surface.w, surface.h};
    SDL_ConvertPixels(surface.w, surface.h, surface.format->format, surface.pixels, surface.pitch,
                      SDL_PIXELFORMAT_RGBA32, picture.pixels.data(),
                      surface.w * static_cast<int>(sizeof(Color)));
    return picture;
}

Handle<SDL_Surface> rasterise_svg(std::string_view svg, int width) {
    SDL_RWops* const source = SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()));
    SDL_Surface* const surface = IMG_LoadSizedSVG_RW(source, std::max(width, 1), 0);
    SDL_RWclose(source);
    return owned(surface, "draw an SVG picture");
}

std::string png_of(const Raster& picture) {
    const Handle<SDL_Surface> surface = owned(
        SDL_CreateRGBSurfaceWithFormat(0, picture.width, picture.height, 24, SDL_PIXELFORMAT_RGB24),
        "make a picture");
    SDL_ConvertPixels(picture.width, picture.height, SDL_PIXELFORMAT_RGBA32, picture.pixels.data(),
                      picture.width * static_cast<int>(sizeof(Color)), SDL_PIXELFORMAT_RGB24,
                      surface->pixels, surface->pitch);
    // Twice the raw size is more than any PNG of it needs.
    std::string bytes(std::size_t{2} * surface->pitch * surface->h + 1024, '\0');
    SDL_RWops* const sink = SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size()));
    const bool saved = IMG_SavePNG_RW(surface.get(), sink, 0) == 0;
    bytes.resize(SDL_RWtell(sink));
    SDL_RWclose(sink);
    if (!saved) throw_sdl_error("make a PNG");
    return bytes;
}

}  // namespace perennial
