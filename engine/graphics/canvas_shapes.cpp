// Canvas: boxes, discs and strokes.
#include <algorithm>
#include <array>
#include <vector>

#include "engine/graphics/canvas.hpp"

namespace perennial {
namespace {

// In pixels. A larger middle is filled, which is quicker than stretching a texture over it but
// takes a call of its own.
constexpr float large_area = 5000;

// A white square with round corners, `straight` pixels between them, and a hole unless its band is
// as thick as the radius.
Raster rounded_square(float radius, int straight, float thickness) {
    const int side = static_cast<int>(2 * radius) + straight;
    const auto from_centre = [=](int place) {
        return std::max(0.F, std::abs(real(place) + 0.5F - real(side) / 2) - real(straight) / 2);
    };
    Raster picture{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float depth = radius - Vec2{from_centre(x), from_centre(y)}.length();
            const float hollow = thickness < radius ? thickness - depth + 0.5F : 1;
            picture.at(x, y) = Color{}.faded(std::min(depth + 0.5F, hollow));
        }
    }
    return picture;
}

}  // namespace

void Canvas::fill(Rect box, Color color) {
    batch_.fill(viewport_.to_pixels_box(box), color);
}

void Canvas::rounded(Rect box, float radius, Color color) {
    list("", viewport_.to_pixels_box(box), color);
    rounded_box(box, radius, 0, color);
}

void Canvas::outline(Rect box, float radius, float thickness, Color color) {
    rounded_box(box, radius, thickness, color);
}

// In nine parts: four corners, and between them stretched pixels. No thickness means filled.
void Canvas::rounded_box(Rect box, float radius, float thickness, Color color) {
    constexpr int straight = 2;
    const Rect to = viewport_.to_pixels_box(box);
    const float corner =
        std::min(real(pixels_for(radius)), std::floor(std::min(to.width, to.height) / 2));
    if (corner <= 0 || to.cut_to(batch_.clip).is_empty()) return;
    const float band = thickness > 0 ? std::min(real(pixels_for(thickness)), corner) : corner;
    const std::uint64_t key =
        with_key_part(with_key_part(key_of("box"), static_cast<std::uint64_t>(corner)),
                      static_cast<std::uint64_t>(band));
    const Image& image =
        sharp_art_.get(key, [=] { return rounded_square(corner, straight, band); });
    // One of nine parts, in reading order. Of an edge, only the band is drawn.
    const auto part_of = [corner, band](Rect whole, int part) {
        const std::array lefts{0.F, corner, whole.width - corner, whole.width};
        const std::array tops{0.F, corner, whole.height - corner, whole.height};
        const int across = part % 3;
        const int down = part / 3;
        Rect found{whole.x + lefts[across], whole.y + tops[down], lefts[across + 1] - lefts[across],
                   tops[down + 1] - tops[down]};
        if (part == 7) found.y += corner - band;
        if (part == 5) found.x += corner - band;
        if (part == 1 || part == 7) found.height = band;
        if (part == 3 || part == 5) found.width = band;
        return found;
    };
    const bool fills_middle = thickness == 0 && to.width * (to.height - 2 * corner) > large_area;
    for (int part = 0; part < 9; ++part) {
        if ((part == 4 && thickness > 0) || (part / 3 == 1 && fills_middle)) continue;
        batch_.copy(image.texture, {part_of(to, part), color, part_of(image.source, part)});
    }
    if (fills_middle) batch_.fill({to.x, to.y + corner, to.width, to.height - 2 * corner}, color);
}

void Canvas::disc(Vec2 centre, float radius, Color color) {
    const int diameter = pixels_for(2 * radius);
    const auto paint = [=] { return rounded_square(real(diameter) / 2, 0, real(diameter)); };
    place(sharp_art_.get(with_key_part(key_of("disc"), diameter), paint), centre, {color});
}

// A ribbon of triangles, with a pixel of fading along each side to smooth it.
void Canvas::stroke(std::span<const StrokePoint> points) {
    constexpr int across = 4;
    const auto count = static_cast<int>(points.size());
    std::vector<Batch::Vertex> vertices;
    std::vector<int> indices;
    for (int index = 0; index < count; ++index) {
        const auto& [at, width, color] = points[index];
        const Vec2 along =
            points[std::min(index + 1, count - 1)].at - points[std::max(index - 1, 0)].at;
        const Vec2 normal = Vec2{-along.y, along.x} * (1 / std::max(along.length(), 1e-4F));
        const float core = std::max(0.F, width * viewport_.scale() - 1) / 2;
        for (const float offset : {-core - 1, -core, core, core + 1}) {
            vertices.push_back({viewport_.to_pixels(at) + normal * offset,
                                std::abs(offset) > core ? color.faded(0) : color});
        }
        for (int band = 0; index > 0 && band < across - 1; ++band) {
            const int here = index * across + band;
            const int before = here - across;
            indices.insert(indices.end(), {before, before + 1, here, before + 1, here + 1, here});
        }
    }
    batch_.triangles(vertices, indices);
}

}  // namespace perennial
