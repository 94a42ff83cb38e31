// Drawing in units. Everything is rasterised at the real pixel size, so it is always sharp.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/graphics/art.hpp"
#include "engine/graphics/atlas.hpp"
#include "engine/graphics/batch.hpp"
#include "engine/graphics/fonts.hpp"
#include "engine/graphics/viewport.hpp"

namespace perennial {

// Animate these rather than a sprite's width, each value of which is rasterised anew.
struct Pose {
    Color tint{};
    Vec2 scale{1, 1};   // A negative x mirrors.
    float degrees = 0;  // Clockwise.
};

// A scale that is wider and lower by this share, or for a negative one the reverse.
constexpr Vec2 squashed(float amount) {
    return {1 + amount, 1 - amount};
}

struct StrokePoint {
    Vec2 at;
    float width = 2;
    Color color{};
};

// An opaque picture of one box that is kept, for what is too slow to draw in every frame.
class Layer {
public:
    // It will be painted again, into the same texture.
    void invalidate() { passes_ = 0; }

private:
    friend class Canvas;
    SharedTexture texture_;
    Rect box_;
    float scale_ = 0;
    int epoch_ = 0;
    int passes_ = 0;
};

// A line of text or a filled box as it is drawn, in the window's units.
struct DrawnItem {
    std::string words;  // Empty for a box.
    Rect box;
    Rect clip;
    Color color;
    bool is_in_picture = false;  // In a Layer that is smaller than the window.
};

class Canvas {
public:
    using Paint = std::function<void()>;

    explicit Canvas(Renderer& renderer);

    // Drops whatever the last frame drew and did not `finish`.
    void begin_frame(const Viewport& viewport);
    void finish();
    // After a new scale, or when the graphics device has lost its textures.
    void forget_textures();

    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    // Outside this nothing that is drawn now would show.
    [[nodiscard]] Rect visible() const { return viewport_.to_units(batch_.clip); }
    // The window's units in one of the present ones.
    [[nodiscard]] float zoom() const { return viewport_.scale() / window_.scale(); }

    void fill(Rect box, Color color);
    void rounded(Rect box, float radius, Color color);
    void outline(Rect box, float radius, float thickness, Color color);  // Inside the box.
    void disc(Vec2 centre, float radius, Color color);
    // A line through the points, whose width and colour may change along it.
    void stroke(std::span<const StrokePoint> points);
    void sprite(Art art, Vec2 centre, float width, const Pose& pose = {});
    // `at.y` is the middle of the line. Returns the width.
    float text(std::string_view words, Vec2 at, const TextStyle& asked);

    // Stretches it over the box. It is copied to a texture anew at every call.
    void raster(const Raster& picture, Rect box);
    // The same, but shading smoothly between the middles of its pixels, and ending at the
    // outermost.
    void haze(const Raster& picture, Rect box);
    // `paint` fills in every real pixel of the box, unless those for this key and size are kept.
    void raster(std::string_view key, Rect box, const std::function<void(Raster&)>& paint);

    // Shows the layer, calling `paint` first if it is new or stale. `paint` must cover the box.
    void show(Layer& layer, Rect box, const Paint& paint);
    // Paints those of its first `passes` that the layer lacks: slow work, spread over frames.
    void bake(Layer& layer, Rect box, int passes, const std::function<void(int pass)>& paint);
    void show_baked(const Layer& layer, Vec2 shift = {});
    // `part` is measured from the layer's own corner.
    void show_part(const Layer& layer, Rect part, Vec2 corner);
    void show_stretched(const Layer& layer, Rect box, float opacity = 1);

    // Nothing that `paint` draws shows outside the box, or costs time there. Calls may nest.
    void within(Rect box, const Paint& paint);
    void moved(Vec2 shift, const Paint& paint);
    // `paint` draws in other coordinates, of which `source` is fitted into `box`.
    void mapped(Rect source, Rect box, const Paint& paint);

    // What has been drawn so far in this frame.
    [[nodiscard]] Raster snapshot();
    [[nodiscard]] std::string png() { return png_of(snapshot()); }
    [[nodiscard]] Color pixel(Vec2 at);
    // Until it is called with null, everything that layout is judged by is added to the list.
    void list_items_in(std::vector<DrawnItem>* items) { items_ = items; }

private:
    struct Upload {
        SharedTexture texture;
        int idle_frames = 0;
    };

    [[nodiscard]] int pixels_for(float length) const;
    void rounded_box(Rect box, float radius, float thickness, Color color);
    Rect place(const Image& image, Vec2 centre, const Pose& pose);
    SharedTexture uploaded(const Raster& picture);
    void list(std::string_view words, Rect pixels, Color color);

    Renderer* renderer_;
    Viewport window_{{}};
    Viewport viewport_{{}};
    Batch batch_;
    Rect layer_pixels_;  // Where in the window the batch's target belongs.
    Fonts fonts_;
    Atlas sharp_art_;
    Atlas smooth_art_;
    Atlas lines_;  // Of text, which comes and goes so fast that it would push the art out.
    std::vector<Upload> uploads_;
    int epoch_;  // A layer's texture is valid only in the epoch in which it was made.
    std::vector<DrawnItem>* items_ = nullptr;
};

}  // namespace perennial
