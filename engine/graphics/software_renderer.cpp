#include "engine/graphics/software_renderer.hpp"

#include <algorithm>

#include <SDL.h>

#include "engine/graphics/rasteriser.hpp"

namespace perennial {
namespace {

class SoftwareRenderer final : public Renderer {
public:
    SoftwareRenderer(Vec2 pixels, SDL_Window* window)
        : window_(window), frame_(std::make_unique<Bitmap>(pixels, Filter::nearest)) {}

    SharedTexture make_texture(Vec2 size, Filter filter) override {
        return std::make_shared<Bitmap>(size, filter);
    }

    SharedTexture make_target(Vec2 size) override { return make_texture(size, Filter::nearest); }

    Vec2 begin_frame() override {
        if (window_ != nullptr) {
            const SDL_Surface& shown = window_surface();
            if (const Vec2 size{real(shown.w), real(shown.h)}; size != frame_->size())
                frame_ = std::make_unique<Bitmap>(size, Filter::nearest);
        }
        return frame_->size();
    }

    void draw(const Batch& batch, Texture* target) override {
        Bitmap& bitmap = target != nullptr ? dynamic_cast<Bitmap&>(*target) : *frame_;
        for (const Batch::Call& call : batch.calls()) draw_call(batch, call, bitmap);
    }

    Raster read(Rect box) override {
        Raster picture{static_cast<int>(box.width), static_cast<int>(box.height)};
        for (int y = 0; y < picture.height; ++y) {
            const std::uint32_t* const row =
                frame_->row(static_cast<int>(box.y) + y) + static_cast<int>(box.x);
            std::transform(row, row + picture.width, picture.pixels.begin() + y * picture.width,
                           Color::hex);
        }
        return picture;
    }

    void present() override {
        if (window_ == nullptr) return;
        const SDL_Surface& shown = window_surface();
        const auto width = static_cast<int>(frame_->size().x);
        SDL_ConvertPixels(
            std::min(width, shown.w), std::min(static_cast<int>(frame_->size().y), shown.h),
            SDL_PIXELFORMAT_RGB888, frame_->row(0), width * static_cast<int>(sizeof(std::uint32_t)),
            shown.format->format, shown.pixels, shown.pitch);
        SDL_UpdateWindowSurface(window_);
    }

    [[nodiscard]] std::string name() const override { return "software"; }

private:
    [[nodiscard]] const SDL_Surface& window_surface() const {
        const SDL_Surface* const surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) throw_sdl_error("draw in the window");
        return *surface;
    }

    static void draw_call(const Batch& batch, const Batch::Call& call, Bitmap& bitmap) {
        using Kind = Batch::Call::Kind;
        const Rect clip = call.clip.cut_to(bitmap.whole());
        if (clip.is_empty()) return;
        if (call.kind == Kind::triangles) {
            for (auto rest = batch.vertices_of(call); !rest.empty(); rest = rest.subspan(3))
                bitmap.shade(rest.first<3>(), clip);
        } else if (const auto* const source = dynamic_cast<const Bitmap*>(call.texture.get())) {
            for (const Batch::Quad& quad : batch.quads_of(call))
                bitmap.copy(*source, quad, call.kind == Kind::opaque_quads, clip);
        } else {
            for (const Batch::Quad& quad : batch.quads_of(call))
                bitmap.fill(quad.box, quad.color, clip);
        }
    }

    SDL_Window* window_;  // Null with no display.
    std::unique_ptr<Bitmap> frame_;
};

}  // namespace

std::unique_ptr<Renderer> software_renderer(Vec2 pixels) {
    return std::make_unique<SoftwareRenderer>(pixels, nullptr);
}

std::unique_ptr<Renderer> software_renderer(SDL_Window& window) {
    return std::make_unique<SoftwareRenderer>(Vec2{}, &window);
}

}  // namespace perennial
