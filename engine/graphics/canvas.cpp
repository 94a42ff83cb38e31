// Canvas: frames, transforms, art, text and layers.
#include "engine/graphics/canvas.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "engine/sdl/assets.hpp"

namespace perennial {
namespace {

constexpr float megapixel = 1024 * 1024;

// No two canvases share an epoch, so a layer never brings one renderer's texture to another.
int new_epoch() {
    static std::atomic<int> last = 0;
    return ++last;
}

}  // namespace

Canvas::Canvas(Renderer& renderer)
    : renderer_(&renderer),
      sharp_art_(renderer, Filter::nearest, 6 * megapixel),
      smooth_art_(renderer, Filter::smooth, 3 * megapixel),
      lines_(renderer, Filter::nearest, 3 * megapixel),
      epoch_(new_epoch()) {}

void Canvas::begin_frame(const Viewport& viewport) {
    constexpr int most_idle_frames = 120;
    if (viewport.scale() != window_.scale()) forget_textures();
    window_ = viewport_ = viewport;
    layer_pixels_ = {0, 0, viewport.pixels().x, viewport.pixels().y};
    batch_.clear();
    batch_.clip = layer_pixels_;
    for (Atlas* const atlas : {&sharp_art_, &smooth_art_, &lines_}) atlas->trim();
    for (Upload& upload : uploads_) ++upload.idle_frames;
    std::erase_if(uploads_, [](const Upload& each) { return each.idle_frames > most_idle_frames; });
}

void Canvas::finish() {
    renderer_->draw(batch_, nullptr);
    batch_.clear();
}

void Canvas::forget_textures() {
    for (Atlas* const atlas : {&sharp_art_, &smooth_art_, &lines_}) atlas->clear();
    uploads_.clear();
    fonts_.clear();
    epoch_ = new_epoch();
}

int Canvas::pixels_for(float length) const {
    return std::max(1, static_cast<int>(std::lround(length * viewport_.scale())));
}

void Canvas::list(std::string_view words, Rect pixels, Color color) {
    if (items_ == nullptr) return;
    const auto in_window = [this](Rect box) {
        return window_.to_units(box.moved(layer_pixels_.corner()));
    };
    items_->push_back({std::string(words), in_window(pixels), in_window(batch_.clip), color,
                       layer_pixels_.size() != window_.pixels()});
}

void Canvas::sprite(Art art, Vec2 centre, float width, const Pose& pose) {
    // No picture is more than four times as tall as it is wide.
    const float reach = 2 * width * std::max(std::abs(pose.scale.x), pose.scale.y);
    if (pose.tint.alpha == 0 || !visible().grown(reach).contains(centre)) return;
    const int pixels = pixels_for(width);
    const bool is_plain = std::abs(pose.scale.x) == 1 && pose.scale.y == 1 && pose.degrees == 0;
    const auto paint = [&] {
        return raster_of(*rasterise_svg(read_asset(fmt::format("{}.svg", art.name)), pixels));
    };
    place((is_plain ? sharp_art_ : smooth_art_).get(with_key_part(art.key, pixels), paint), centre,
          pose);
}

Rect Canvas::place(const Image& image, Vec2 centre, const Pose& pose) {
    const Vec2 size{image.source.width * std::abs(pose.scale.x),
                    image.source.height * pose.scale.y};
    const Vec2 corner = Viewport::rounded(viewport_.to_pixels(centre) - size * 0.5F);
    const Rect box{corner.x, corner.y, std::round(size.x), std::round(size.y)};
    batch_.copy(image.texture, {box, pose.tint, image.source, pose.degrees, pose.scale.x < 0});
    return box;
}

float Canvas::text(std::string_view words, Vec2 at, const TextStyle& asked) {
    if (words.empty()) return 0;
    const TextStyle style = as_shown(asked);
    const int pixels = pixels_for(style.size);
    const Image& line =
        lines_.get(with_key_part(key_of(words), 4 * pixels + static_cast<int>(style.face)),
                   [&] { return fonts_.paint(std::string(words), style.face, pixels); });
    const float width = line.source.width / viewport_.scale();
    constexpr std::array shifts{0.5F, 0.F, -0.5F};
    const Rect box =
        place(line, {at.x + width * shifts[static_cast<int>(style.align)], at.y}, {style.color});
    list(words, Rect::around(box.centre(), box.width, real(pixels)), style.color);
    return width;
}

void Canvas::show(Layer& layer, Rect box, const Paint& paint) {
    if (box.cut_to(visible()).is_empty()) return;
    bake(layer, box, 1, [&](int /*pass*/) { paint(); });
    show_baked(layer);
}

void Canvas::bake(Layer& layer, Rect box, int passes, const std::function<void(int pass)>& paint) {
    // The size must not depend on where the box lies, or a layer that scrolls would be made anew.
    const Vec2 size{real(pixels_for(box.width)), real(pixels_for(box.height))};
    if (layer.epoch_ != epoch_ || layer.texture_->size() != size) {
        layer.texture_ = renderer_->make_target(size);
        layer.epoch_ = epoch_;
        layer.passes_ = 0;
    }
    if (std::exchange(layer.scale_, viewport_.scale()) != viewport_.scale()) layer.passes_ = 0;
    layer.box_ = box;
    if (layer.passes_ >= passes) return;

    const Vec2 corner = Viewport::rounded(viewport_.to_pixels(box.corner()));
    Batch outer_batch = std::exchange(batch_, Batch(layer.texture_->whole()));
    const Viewport outer = std::exchange(viewport_, viewport_.moved_by_pixels(corner * -1));
    const Rect outer_pixels = std::exchange(
        layer_pixels_, layer.texture_->whole().moved(layer_pixels_.corner() + corner));
    while (layer.passes_ < passes) paint(layer.passes_++);
    renderer_->draw(batch_, layer.texture_.get());
    batch_ = std::move(outer_batch);
    viewport_ = outer;
    layer_pixels_ = outer_pixels;
}

void Canvas::show_baked(const Layer& layer, Vec2 shift) {
    if (layer.epoch_ != epoch_) return;
    const Rect whole = layer.texture_->whole();
    const Vec2 corner = Viewport::rounded(viewport_.to_pixels(layer.box_.corner() + shift));
    const Rect shown = whole.moved(corner).cut_to(batch_.clip);
    batch_.copy(layer.texture_, {.box = shown, .source = shown.moved(corner * -1)}, true);
}

void Canvas::show_part(const Layer& layer, Rect part, Vec2 corner) {
    if (layer.epoch_ != epoch_) return;
    const Rect source = Viewport({}, layer.scale_).to_pixels_box(part);
    const Rect shown = source.cut_to(layer.texture_->whole());
    const Vec2 shift = Viewport::rounded(viewport_.to_pixels(corner)) - source.corner();
    batch_.copy(layer.texture_, {.box = shown.moved(shift), .source = shown}, true);
}

void Canvas::show_stretched(const Layer& layer, Rect box, float opacity) {
    if (layer.epoch_ != epoch_) return;
    batch_.copy(layer.texture_,
                {viewport_.to_pixels_box(box), Color{}.faded(opacity), layer.texture_->whole()},
                true);
}

void Canvas::within(Rect box, const Paint& paint) {
    const Rect outer = std::exchange(batch_.clip, viewport_.to_pixels_box(box).cut_to(batch_.clip));
    if (!batch_.clip.is_empty()) paint();
    batch_.clip = outer;
}

void Canvas::moved(Vec2 shift, const Paint& paint) {
    const Viewport outer =
        std::exchange(viewport_, viewport_.moved_by_pixels(shift * viewport_.scale()));
    paint();
    viewport_ = outer;
}

void Canvas::mapped(Rect source, Rect box, const Paint& paint) {
    const Viewport outer = std::exchange(viewport_, viewport_.showing(source, box));
    paint();
    viewport_ = outer;
}

Raster Canvas::snapshot() {
    finish();
    return renderer_->read({0, 0, window_.pixels().x, window_.pixels().y});
}

Color Canvas::pixel(Vec2 at) {
    finish();
    const Vec2 place = Viewport::rounded(viewport_.to_pixels(at));
    const Rect whole{0, 0, window_.pixels().x, window_.pixels().y};
    return renderer_->read(Rect{place.x, place.y, 1, 1}.kept_in(whole)).at(0, 0);
}

}  // namespace perennial
