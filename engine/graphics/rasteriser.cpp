#include "engine/graphics/rasteriser.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <utility>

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

// A spare row and a few more pixels let loops, which take four pixels at a time, run past the end.
Bitmap::Bitmap(Vec2 size, Filter filter)
    : Texture({std::floor(size.x), std::floor(size.y)}),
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
    if (shown.is_empty()) return;
    const auto left = static_cast<int>(shown.x);
    const auto right = static_cast<int>(shown.right());
    const Pixel pixel = pixel_math::premultiplied(color);
    for (auto y = static_cast<int>(shown.y); y < static_cast<int>(shown.bottom()); ++y) {
        if (color.alpha == 255) {
            std::fill_n(&pixels_[y * width_ + left], right - left, pixel);
        } else {
            blend_row(y, left, right, [=](int /*x*/, int /*y*/) { return Pixels{} + pixel; });
        }
    }
}

void Bitmap::copy(const Bitmap& source, const Batch::Quad& quad, bool is_opaque, Rect clip) {
    if (quad.source.is_empty()) return;
    const bool is_unscaled = quad.box.size() == quad.source.size();
    if (quad.degrees != 0 || (source.filter_ == Filter::smooth && !is_unscaled)) {
        copy_smoothed(source, quad, clip);
    } else if (is_unscaled && !quad.is_mirrored) {
        copy_unscaled(source, quad, is_opaque, clip);
    } else {
        copy_stretched(source, quad, is_opaque, clip);
    }
}

void Bitmap::copy_row(const Pixel* from, Color tint, bool is_opaque, Rect row) {
    const auto y = static_cast<int>(row.y);
    const auto left = static_cast<int>(row.x);
    const auto right = static_cast<int>(row.right());
    const auto plain = [=](int x, int /*y*/) { return pixel_math::load(from + (x - left)); };
    if (tint != Color{}) {
        const Pixels factors = Pixels{} + pixel_math::premultiplied(tint);
        blend_row(y, left, right,
                  [=](int x, int /*y*/) { return pixel_math::tinted(plain(x, y), factors); });
    } else if (is_opaque) {
        std::copy_n(from, right - left, &pixels_[y * width_ + left]);
    } else {
        blend_row(y, left, right, plain);
    }
}

void Bitmap::copy_unscaled(const Bitmap& source, const Batch::Quad& quad, bool is_opaque,
                           Rect clip) {
    const Rect shown = quad.box.cut_to(clip);
    if (shown.is_empty()) return;
    const Vec2 first = shown.corner() - quad.box.corner() + quad.source.corner();
    for (int line = 0; line < static_cast<int>(shown.height); ++line) {
        copy_row(source.row(static_cast<int>(first.y) + line) + static_cast<int>(first.x),
                 quad.color, is_opaque, {shown.x, shown.y + real(line), shown.width, 1});
    }
}

// Each row of the source is stretched once, however often it is repeated.
void Bitmap::copy_stretched(const Bitmap& source, const Batch::Quad& quad, bool is_opaque,
                            Rect clip) {
    const auto& [box, tint, from, degrees, is_mirrored] = quad;
    const Rect shown = box.cut_to(clip);
    if (shown.is_empty()) return;
    const auto nearest = [](float share, float first, float count) {
        return static_cast<int>(first + std::clamp(share * count, 0.F, count - 1));
    };
    std::vector<int> columns(static_cast<std::size_t>(shown.width));
    for (int x = 0; x < std::ssize(columns); ++x) {
        const float share = (shown.x - box.x + real(x) + 0.5F) / box.width;
        columns[x] = nearest(is_mirrored ? 1 - share : share, from.x, from.width);
    }
    std::vector<Pixel> stretched(columns.size() + lanes);
    const Pixel* last_row = nullptr;
    for (int line = 0; line < static_cast<int>(shown.height); ++line) {
        const float y = shown.y + real(line);
        const Pixel* const row =
            source.row(nearest((y - box.y + 0.5F) / box.height, from.y, from.height));
        if (std::exchange(last_row, row) != row)
            std::ranges::transform(columns, stretched.begin(), [row](int x) { return row[x]; });
        copy_row(stretched.data(), tint, is_opaque, {shown.x, y, shown.width, 1});
    }
}

// Each pixel is mixed from the four nearest in the source.
void Bitmap::copy_smoothed(const Bitmap& source, const Batch::Quad& quad, Rect clip) {
    const Rect from = quad.source;
    const std::array<Vec2, 4> corners = quad.corners();
    const std::array points{corners[0], corners[1], corners[3]};
    const Pixels tint = Pixels{} + pixel_math::premultiplied(quad.color);
    const Pixel* const first = source.row(static_cast<int>(from.y)) + static_cast<int>(from.x);
    const int width = source.width_;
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
