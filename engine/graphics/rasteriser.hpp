// Draws quads and triangles into pixels in memory. As on a graphics card, a shape covers the pixels
// whose middles lie inside it, so shapes that share an edge neither overlap nor leave a gap.
#pragma once

#include <span>
#include <vector>

#include "engine/graphics/batch.hpp"

namespace perennial {

class Bitmap final : public Texture {
public:
    // It starts opaque and black. The size is rounded down to whole pixels.
    Bitmap(Vec2 size, Filter filter);

    void upload(const Raster& picture, int x, int y) override;

    // Each clip lies within the bitmap, and each quad's source within its own.
    void fill(Rect box, Color color, Rect clip);
    void copy(const Bitmap& source, const Batch::Quad& quad, bool is_opaque, Rect clip);
    void shade(std::span<const Batch::Vertex, 3> triangle, Rect clip);

    // Premultiplied ARGB.
    [[nodiscard]] const std::uint32_t* row(int y) const { return &pixels_[y * width_]; }

private:
    // The quickest of these three that can draw the quad does.
    void copy_unscaled(const Bitmap& source, const Batch::Quad& quad, bool is_opaque, Rect clip);
    void copy_stretched(const Bitmap& source, const Batch::Quad& quad, bool is_opaque, Rect clip);
    void copy_smoothed(const Bitmap& source, const Batch::Quad& quad, Rect clip);
    void copy_row(const std::uint32_t* from, Color tint, bool is_opaque, Rect row);
    // `source(x, y)` gives the four pixels from there rightwards.
    void blend_polygon(std::span<const Vec2> corners, Rect clip, const auto& source);
    void blend_row(int y, int left, int right, const auto& source);

    int width_;
    Filter filter_;
    std::vector<std::uint32_t> pixels_;
};

}  // namespace perennial
