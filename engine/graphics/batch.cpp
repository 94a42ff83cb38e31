#include "engine/graphics/batch.hpp"

#include <numbers>

namespace perennial {

std::array<Vec2, 4> Batch::Quad::corners() const {
    Vec2 across{is_mirrored ? -box.width / 2 : box.width / 2, 0};
    Vec2 down{0, box.height / 2};
    if (degrees != 0) {
        const float radians = degrees * std::numbers::pi_v<float> / 180;
        const Vec2 turn{std::cos(radians), std::sin(radians)};
        across = turn * across.x;
        down = Vec2{-turn.y, turn.x} * down.y;
    }
    const Vec2 centre = box.centre();
    return {centre - across - down, centre + across - down, centre + across + down,
            centre - across + down};
}

void Batch::fill(Rect box, Color color) {
    copy(nullptr, {box.cut_to(clip), color}, true);
}

void Batch::copy(const SharedTexture& texture, const Quad& quad, bool is_opaque) {
    const Rect reach = quad.degrees == 0 ? quad.box : quad.box.grown(quad.box.size().length() / 2);
    if (quad.color.alpha == 0 || quad.box.is_empty() || reach.cut_to(clip).is_empty()) return;
    const bool blends = !is_opaque || quad.color.alpha < 255;
    ++call_for(blends ? Call::Kind::quads : Call::Kind::opaque_quads, texture, quads_.size()).count;
    quads_.push_back(quad);
}

void Batch::triangles(std::span<const Vertex> vertices, std::span<const int> indices) {
    if (indices.empty() || clip.is_empty()) return;
    call_for(Call::Kind::triangles, nullptr, vertices_.size()).count +=
        static_cast<int>(indices.size());
    for (const int index : indices) vertices_.push_back(vertices[index]);
}

void Batch::clear() {
    calls_.clear();
    quads_.clear();
    vertices_.clear();
}

Batch::Call& Batch::call_for(Call::Kind kind, const SharedTexture& texture, std::size_t next) {
    if (calls_.empty() || calls_.back().kind != kind || calls_.back().texture != texture ||
        calls_.back().clip != clip) {
        calls_.push_back({kind, texture, clip, static_cast<int>(next)});
    }
    return calls_.back();
}

}  // namespace perennial
