#include "engine/graphics/gpu_renderer.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <SDL.h>

#include "engine/graphics/batch.hpp"

namespace perennial {
namespace {

SDL_Rect sdl_rect(Rect box) {
    return {static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.width),
            static_cast<int>(box.height)};
}

SDL_Vertex sdl_vertex(Vec2 at, Color color, Vec2 in_texture = {}) {
    return {{at.x, at.y},
            {color.red, color.green, color.blue, color.alpha},
            {in_texture.x, in_texture.y}};
}

std::string name_of(SDL_Renderer& device) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&device, &info);
    return info.name;
}

class GpuTexture final : public Texture {
public:
    GpuTexture(SDL_Renderer* device, Vec2 size, Uint32 format, int access, Filter filter)
        : Texture(size),
          handle_(owned(SDL_CreateTexture(device, format, access, static_cast<int>(size.x),
                                          static_cast<int>(size.y)),
                        "make a texture")) {
        SDL_SetTextureScaleMode(
            handle_.get(), filter == Filter::smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    }

    void upload(const Raster& picture, int x, int y) override {
        const SDL_Rect place{x, y, picture.width, picture.height};
        SDL_UpdateTexture(handle_.get(), &place, picture.pixels.data(),
                          picture.width * static_cast<int>(sizeof(Color)));
    }

    static SDL_Texture* handle_of(Texture* texture) {
        return texture != nullptr ? dynamic_cast<GpuTexture&>(*texture).handle_.get() : nullptr;
    }

private:
    Handle<SDL_Texture> handle_;
};

class GpuRenderer final : public Renderer {
public:
    explicit GpuRenderer(Handle<SDL_Renderer> device) : device_(std::move(device)) {}

    SharedTexture make_texture(Vec2 size, Filter filter) override {
        return std::make_shared<GpuTexture>(device_.get(), size, SDL_PIXELFORMAT_RGBA32,
                                            SDL_TEXTUREACCESS_STATIC, filter);
    }

    SharedTexture make_target(Vec2 size) override {
        return std::make_shared<GpuTexture>(device_.get(), size, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_TARGET, Filter::nearest);
    }

    Vec2 begin_frame() override {
        SDL_Point pixels{};
        SDL_GetRendererOutputSize(device_.get(), &pixels.x, &pixels.y);
        return {real(pixels.x), real(pixels.y)};
    }

    void draw(const Batch& batch, Texture* target) override {
        if (target != nullptr) SDL_SetRenderTarget(device_.get(), GpuTexture::handle_of(target));
        std::optional<Rect> clipped_to;
        for (const Batch::Call& call : batch.calls()) {
            if (std::exchange(clipped_to, call.clip) != call.clip) {
                const SDL_Rect box = sdl_rect(call.clip);
                SDL_RenderSetClipRect(device_.get(), &box);
            }
            send(batch, call);
        }
        SDL_RenderSetClipRect(device_.get(), nullptr);
        if (target != nullptr) SDL_SetRenderTarget(device_.get(), nullptr);
    }

    Raster read(Rect box) override {
        const SDL_Rect part = sdl_rect(box);
        Raster picture{part.w, part.h};
        SDL_RenderReadPixels(device_.get(), &part, SDL_PIXELFORMAT_RGBA32, picture.pixels.data(),
                             part.w * static_cast<int>(sizeof(Color)));
        return picture;
    }

    void present() override { SDL_RenderPresent(device_.get()); }
    void set_vsync(bool waits) override { SDL_RenderSetVSync(device_.get(), waits ? 1 : 0); }
    [[nodiscard]] std::string name() const override { return name_of(*device_); }

private:
    void send(const Batch& batch, const Batch::Call& call) {
        using Kind = Batch::Call::Kind;
        vertices_.clear();
        if (call.kind == Kind::triangles) {
            for (const auto& [at, color] : batch.vertices_of(call))
                vertices_.push_back(sdl_vertex(at, color));
        } else {
            const Vec2 size = call.texture ? call.texture->size() : Vec2{1, 1};
            for (const Batch::Quad& quad : batch.quads_of(call)) add_triangles(quad, size);
        }
        SDL_Texture* const texture = GpuTexture::handle_of(call.texture.get());
        const SDL_BlendMode blending =
            call.kind == Kind::opaque_quads ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
        SDL_SetRenderDrawBlendMode(device_.get(), blending);
        if (texture != nullptr) SDL_SetTextureBlendMode(texture, blending);
        SDL_RenderGeometry(device_.get(), texture, vertices_.data(),
                           static_cast<int>(vertices_.size()), nullptr, 0);
    }

    void add_triangles(const Batch::Quad& quad, Vec2 texture_size) {
        const std::array<Vec2, 4> corners = quad.corners();
        const Vec2 first{quad.source.x / texture_size.x, quad.source.y / texture_size.y};
        const Vec2 last{quad.source.right() / texture_size.x,
                        quad.source.bottom() / texture_size.y};
        const std::array in_texture{first, Vec2{last.x, first.y}, last, Vec2{first.x, last.y}};
        for (const int corner : {0, 1, 2, 0, 2, 3})
            vertices_.push_back(sdl_vertex(corners[corner], quad.color, in_texture[corner]));
    }

    Handle<SDL_Renderer> device_;
    std::vector<SDL_Vertex> vertices_;  // Kept for its memory.
};

}  // namespace

std::unique_ptr<Renderer> gpu_renderer(Handle<SDL_Renderer> device) {
    return std::make_unique<GpuRenderer>(std::move(device));
}

bool is_emulated(SDL_Renderer& device) {
    const std::string name = name_of(device);
    if (!name.starts_with("opengl")) return name == "software";
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string =
        reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* const answer = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    const std::string_view driver = answer != nullptr ? answer : "";
    // Mesa's two drivers for machines without a graphics card.
    return driver.starts_with("llvmpipe") || driver.starts_with("softpipe");
}

}  // namespace perennial
