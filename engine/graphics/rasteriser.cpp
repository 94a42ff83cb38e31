#include "engine/graphics/rasteriser.hpp"

#include <algorithm>
#include <array>

#include "engine/graphics/pixel_math.hpp"

namespace perennial {
namespace {

using pixel_math::Floats;
using pixel_math::Ints;
using pixel_math::lanes;
using pixel_math::Pixel;
using pixel_math::Pixels;

// The first pixel whose middle lies past `edge`, kept within a range that is not negative.
int pixel_after(float edge, float least, float most) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative.
    return static_cast<int>((edge > least ? std::min(edge, most) : least) + 0.5F);
}

// A quantity that changes evenly over the picture.
class Gradient {
public:
    // From its values at three points that are not in one line.
    Gradient(const std::array<Vec2, 3>& points, const std::array<float, 3>& values)
        : origin_(points[0] - Vec2{0.5F, 0.5F}), start_(values[0]) {
        const Vec2 first = points[1] - points[0];
        const Vec2 second = points[2] - points[0];
        slope_ = (Vec2{second.y, -second.x} * (values[1] - start_) -
                  Vec2{first.y, -first.x} * (values[2] - start_)) *
                 (1 / first.cross(second));
    }

    // At the middles of four pixels.
    [[nodiscard]] Floats at(int x, int y) const {
        return (Floats{0, 1, 2, 3} + (real(x) - origin_.x)) * slope_.x +
               (start_ + (real(y) - origin_.y) * slope_.y);
    }

private:
    Vec2 origin_;
    float start_;
    Vec2 slope_;
};

}  // namespace

// A spare row and a few more pixels let every loop read past the end.
Bitmap::Bitmap(Vec2 size, Filter filter)
    : Texture(size),
      width_(static_cast<int>(size.x)),
      filter_(filter),
      pixels_(width_ * (static_cast<std::size_t>(size.y) + 1) + lanes, 0xFF000000) {}

void Bitmap::upload(const Raster& picture, int x, int y) {
    for (int line = 0; line < picture.height; ++line) {
        std::ranges::transform(
            std::span(picture.pixels).subspan(line * picture.width, picture.width),
            &pixels_[(y + line) * width_ + x], pixel_math::premultiplied);
    }
}

void Bitmap::blend_row(int y, int left, int right, const auto& source) {
    Pixel* const line = &pixels_[y * width_];
    for (int x = left; x < right; x += lanes) {
        const Pixels back = pixel_math::load(line + x);
        Pixels blended = pixel_math::over(source(x, y), back);
        if (right - x < lanes) blended = Ints{0, 1, 2, 3} < right - x ? blended : back;
        std::memcpy(line + x, &blended, sizeof blended);
    }
}

void Bitmap::blend_box(Rect box, const auto& source) {
    for (auto y = static_cast<int>(box.y); y < static_cast<int>(box.bottom()); ++y)
        blend_row(y, static_cast<int>(box.x), static_cast<int>(box.right()), source);
}

// It must be convex, with at most four corners.
void Bitmap::blend_polygon(std::span<const Vec2> corners, Rect clip, const auto& source) {
    struct Edge {
        Vec2 top;
        float bottom = 0;
        float slope = 0;
    };
    std::array<Edge, 4> edges{};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto [top, bottom] = std::ranges::minmax(
            corners[index], corners[(index + 1) % corners.size()], {}, &Vec2::y);
        if (top.y < bottom.y)
            edges[index] = {top, bottom.y, (bottom.x - top.x) / (bottom.y - top.y)};
    }
    const auto [highest, lowest] = std::ranges::minmax(corners, {}, &Vec2::y);
    const int end = pixel_after(lowest.y, clip.y, clip.bottom());
    for (int y = pixel_after(highest.y, clip.y, clip.bottom()); y < end; ++y) {
        const float middle = real(y) + 0.5F;
        float left = clip.right();
        float right = clip.x;
        for (const Edge& edge : edges) {
            if (middle <= edge.top.y || middle > edge.bottom) continue;
            const float x = edge.top.x + (middle - edge.top.y) * edge.slope;
            left = std::min(left, x);
            right = std::max(right, x);
        }
        blend_row(y, pixel_after(left, clip.x, clip.right()),
                  pixel_after(right, clip.x, clip.right()), source);
    }
}

void Bitmap::fill(Rect box, Color color, Rect clip) {
    const Rect shown = box.cut_to(clip);
    const Pixel pixel = pixel_math::premultiplied(color);
    if (color.alpha < 255) return blend_box(shown, [=](int, int) { return Pixels{} + pixel; });
    for (auto y = static_cast<int>(shown.y); y < static_cast<int>(shown.bottom()); ++y) {
        std::fill_n(&pixels_[y * width_ + static_cast<int>(shown.x)], static_cast<int>(shown.width),
                    pixel);
    }
}

void Bitmap::copy_unscaled(const Bitmap& source, const Batch::Quad& quad, bool is_opaque,
                           Rect clip) {
    const Rect shown = quad.box.cut_to(clip);
    const auto source_of = [first = source.pixels_.data(), width = source.width_,
                            across = static_cast<int>(quad.source.x - quad.box.x),
                            down = static_cast<int>(quad.source.y - quad.box.y)](int x, int y) {
        return first + ((y + down) * width + x + across);
    };
    if (quad.color != Color{}) {
        const Pixels tint = Pixels{} + pixel_math::premultiplied(quad.color);
        blend_box(shown, [=](int x, int y) {
            return pixel_math::tinted(pixel_math::load(source_of(x, y)), tint);
        });
    } else if (!is_opaque) {
        blend_box(shown, [=](int x, int y) { return pixel_math::load(source_of(x, y)); });
    } else {
        const auto left = static_cast<int>(shown.x);
        for (auto y = static_cast<int>(shown.y); y < static_cast<int>(shown.bottom()); ++y)
            std::copy_n(source_of(left, y), static_cast<int>(shown.width),
                        &pixels_[y * width_ + left]);
    }
}

void Bitmap::copy(const Bitmap& source, const Batch::Quad& quad, bool is_opaque, Rect clip) {
    const Rect from = quad.source;
    if (from.is_empty()) return;
    if (quad.degrees == 0 && !quad.is_mirrored && quad.box.size() == from.size())
        return copy_unscaled(source, quad, is_opaque, clip);

    const std::array<Vec2, 4> corners = quad.corners();
    const std::array points{corners[0], corners[1], corners[3]};
    const Pixels tint = Pixels{} + pixel_math::premultiplied(quad.color);
    const Pixel* const first = source.row(static_cast<int>(from.y)) + static_cast<int>(from.x);
    const int width = source.width_;
    if (source.filter_ == Filter::nearest) {
        const Gradient across(points, {0, from.width, 0});
        const Gradient down(points, {0, 0, from.height});
        return blend_polygon(corners, clip, [=](int x, int y) {
            const Ints column = pixel_math::whole_within(across.at(x, y), 0, from.width - 1);
            const Ints line = pixel_math::whole_within(down.at(x, y), 0, from.height - 1);
            return pixel_math::tinted(pixel_math::load(first, line * width + column), tint);
        });
    }
    // In 256ths of a pixel, from the middle of the source's first.
    const Gradient across(points, {-128, 256 * from.width - 128, -128});
    const Gradient down(points, {-128, -128, 256 * from.height - 128});
    blend_polygon(corners, clip, [=](int x, int y) {
        const Ints column = pixel_math::whole_within(across.at(x, y), 0, 256 * (from.width - 1));
        const Ints line = pixel_math::whole_within(down.at(x, y), 0, 256 * (from.height - 1));
        const Ints places = (line >> 8) * width + (column >> 8);
        const auto smoothed = [&](const Pixel* start) {
            return pixel_math::between(pixel_math::load(start, places),
                                       pixel_math::load(start + 1, places), column & 0xFF);
        };
        return pixel_math::tinted(
            pixel_math::between(smoothed(first), smoothed(first + width), line & 0xFF), tint);
    });
}

void Bitmap::shade(std::span<const Batch::Vertex, 3> triangle, Rect clip) {
    const std::array points{triangle[0].at, triangle[1].at, triangle[2].at};
    if ((points[1] - points[0]).cross(points[2] - points[0]) == 0) return;
    const auto gradient_of = [&](std::uint8_t Color::* channel) {
        const auto value = [&](int corner) { return real(triangle[corner].color.*channel) + 0.5F; };
        return Gradient(points, {value(0), value(1), value(2)});
    };
    const std::array channels{gradient_of(&Color::red), gradient_of(&Color::green),
                              gradient_of(&Color::blue), gradient_of(&Color::alpha)};
    blend_polygon(points, clip, [=](int x, int y) {
        const auto value = [&](int channel) {
            return std::bit_cast<Pixels>(
                pixel_math::whole_within(channels[channel].at(x, y), 0, 255));
        };
        const Pixels alpha = value(3) | value(3) << 8;
        return pixel_math::tinted(0xFF000000 | value(0) << 16 | value(1) << 8 | value(2),
                                  alpha | alpha << 16);
    });
}

}  // namespace perennial
