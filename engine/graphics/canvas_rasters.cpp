// Canvas: pictures that the program computes pixel by pixel.
#include <algorithm>
#include <array>

#include "engine/graphics/canvas.hpp"

namespace perennial {

// A texture serves any picture of its size, but only one in a frame.
SharedTexture Canvas::uploaded(const Raster& picture) {
    const Vec2 size{real(picture.width), real(picture.height)};
    auto spare = std::ranges::find_if(uploads_, [&](const Upload& each) {
        return each.idle_frames > 0 && each.texture->size() == size;
    });
    if (spare == uploads_.end())
        spare = uploads_.insert(spare, {renderer_->make_texture(size, Filter::nearest)});
    spare->idle_frames = 0;
    spare->texture->upload(picture, 0, 0);
    return spare->texture;
}

void Canvas::raster(const Raster& picture, Rect box) {
    if (picture.pixels.empty()) return;
    const SharedTexture texture = uploaded(picture);
    batch_.copy(texture, {.box = viewport_.to_pixels_box(box), .source = texture->whole()},
                std::ranges::all_of(picture.pixels, [](Color each) { return each.alpha == 255; }));
}

// Each square between four pixels is four triangles that meet at their mean colour. A stretch of
// one colour is filled instead, which is faster.
void Canvas::haze(const Raster& picture, Rect box) {
    const Rect to = viewport_.to_pixels_box(box);
    const auto vertex_of = [&](int x, int y) -> Batch::Vertex {
        return {Viewport::rounded({to.x + (real(x) + 0.5F) * to.width / real(picture.width),
                                   to.y + (real(y) + 0.5F) * to.height / real(picture.height)}),
                picture.at(x, y)};
    };
    for (int y = 0; y + 1 < picture.height; ++y) {
        const auto is_even = [&](int x) {
            const Color color = picture.at(x, y);
            return x + 1 < picture.width && color == picture.at(x + 1, y) &&
                   color == picture.at(x, y + 1) && color == picture.at(x + 1, y + 1);
        };
        for (int first = 0, end = 1; end < picture.width; first = end++) {
            while (is_even(first) && is_even(end)) ++end;
            std::array<Batch::Vertex, 5> points{vertex_of(first, y), vertex_of(end, y),
                                                vertex_of(end, y + 1), vertex_of(first, y + 1)};
            const auto& [a, b, c, d, middle] = points;
            if (is_even(first)) {
                batch_.fill({a.at.x, a.at.y, c.at.x - a.at.x, c.at.y - a.at.y}, a.color);
                continue;
            }
            points.back() = {
                Viewport::rounded(lerp(a.at, c.at, 0.5F)),
                a.color.mixed(b.color, 0.5F).mixed(c.color.mixed(d.color, 0.5F), 0.5F)};
            batch_.triangles(points, std::array{0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4});
        }
    }
}

void Canvas::raster(std::string_view key, Rect box, const std::function<void(Raster&)>& paint) {
    const Rect to = viewport_.to_pixels_box(box);
    if (to.is_empty()) return;
    const auto width = static_cast<int>(to.width);
    const auto height = static_cast<int>(to.height);
    const Image& image =
        sharp_art_.get(with_key_part(with_key_part(key_of(key), width), height), [&] {
            Raster picture{width, height};
            paint(picture);
            return picture;
        });
    batch_.copy(image.texture, {.box = to, .source = image.source});
}

}  // namespace perennial
