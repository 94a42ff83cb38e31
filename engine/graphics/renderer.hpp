// What turns a batch of shapes into pixels: a graphics card, or the processor.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "engine/graphics/raster.hpp"

namespace perennial {

class Batch;

// On the processor a smoothed pixel costs about ten times a blended one, so only what must be
// stretched or turned is smoothed.
enum class Filter : std::uint8_t { nearest, smooth };

// A picture in the form that its renderer draws fastest.
class Texture {
public:
    explicit Texture(Vec2 size) : size_(size) {}
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    virtual ~Texture() = default;

    virtual void upload(const Raster& picture, int x, int y) = 0;

    [[nodiscard]] Vec2 size() const { return size_; }
    [[nodiscard]] Rect whole() const { return {0, 0, size_.x, size_.y}; }

private:
    Vec2 size_;
};

// Shared, since a frame's batch may outlive the owner.
using SharedTexture = std::shared_ptr<Texture>;

// It must outlive its textures, and draws no other renderer's.
class Renderer {
public:
    virtual ~Renderer() = default;

    virtual SharedTexture make_texture(Vec2 size, Filter filter) = 0;
    // An opaque texture that can be drawn into.
    virtual SharedTexture make_target(Vec2 size) = 0;

    // Returns the size of the frame, in pixels.
    virtual Vec2 begin_frame() = 0;
    // Into the frame, if the target is null.
    virtual void draw(const Batch& batch, Texture* target) = 0;
    // The box lies within the frame.
    virtual Raster read(Rect box) = 0;
    virtual void present() = 0;

    virtual void set_vsync(bool /*waits*/) {}
    [[nodiscard]] virtual std::string name() const = 0;
};

}  // namespace perennial
