// What has been drawn and not yet given to the renderer. Neighbours that share a texture go in one
// call, and nothing is sent until the end, so that no upload has to wait for drawing.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/graphics/renderer.hpp"

namespace perennial {

// Everything here is in pixels.
class Batch {
public:
    struct Vertex {
        Vec2 at;
        Color color;
    };

    // A box of one colour, or part of a texture stretched over a box and tinted.
    struct Quad {
        Rect box;
        Color color{};
        Rect source{};
        float degrees = 0;  // Clockwise, about its centre.
        bool is_mirrored = false;

        // Where the source's corners go, clockwise from its top left.
        [[nodiscard]] std::array<Vec2, 4> corners() const;
    };

    // A run of quads, or of triangles, which have no texture.
    struct Call {
        enum class Kind : std::uint8_t { opaque_quads, quads, triangles };
        Kind kind = Kind::quads;
        SharedTexture texture;
        Rect clip;
        int first = 0;
        int count = 0;  // Of quads, or of vertices.
    };

    explicit Batch(Rect target = {}) : clip(target) {}

    void fill(Rect box, Color color);
    // An opaque source that is not faded is drawn without blending, which is faster.
    void copy(const SharedTexture& texture, const Quad& quad, bool is_opaque = false);
    // Three indices make a triangle.
    void triangles(std::span<const Vertex> vertices, std::span<const int> indices);
    void clear();

    [[nodiscard]] std::span<const Call> calls() const { return calls_; }
    [[nodiscard]] std::span<const Quad> quads_of(const Call& call) const {
        return std::span(quads_).subspan(call.first, call.count);
    }
    // Three for each triangle.
    [[nodiscard]] std::span<const Vertex> vertices_of(const Call& call) const {
        return std::span(vertices_).subspan(call.first, call.count);
    }

    Rect clip;  // For what is added next.

private:
    // The last call if it is like this, or else a new one that starts at `next`.
    Call& call_for(Call::Kind kind, const SharedTexture& texture, std::size_t next);

    std::vector<Call> calls_;
    std::vector<Quad> quads_;
    std::vector<Vertex> vertices_;
};

}  // namespace perennial
