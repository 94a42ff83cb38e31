#include "engine/graphics/software_renderer.hpp"

#include <limits>

#include "engine/core/random.hpp"
#include "engine/graphics/batch.hpp"
#include "tests/support/catch.hpp"

namespace perennial {
namespace {

// A black frame, and a batch to draw on it.
struct SoftwareFrame {
    explicit SoftwareFrame(Vec2 size)
        : whole{0, 0, size.x, size.y}, renderer(software_renderer(size)) {}

    [[nodiscard]] SharedTexture texture_of(const Raster& picture, Filter filter) const {
        const SharedTexture texture =
            renderer->make_texture({real(picture.width), real(picture.height)}, filter);
        texture->upload(picture, 0, 0);
        return texture;
    }

    // The red of each pixel, in reading order.
    std::vector<int> reds() {
        renderer->draw(batch, nullptr);
        batch.clear();
        std::vector<int> values;
        for (const Color color : renderer->read(whole).pixels) values.push_back(color.red);
        return values;
    }

    Rect whole;
    std::unique_ptr<Renderer> renderer;
    Batch batch{whole};
};

constexpr Color red_of(int amount, int alpha = 255) {
    return {static_cast<std::uint8_t>(amount), 0, 0, static_cast<std::uint8_t>(alpha)};
}

}  // namespace

TEST_CASE("the software renderer blends and tints to within rounding of the exact colour") {
    Raster picture{256, 1};
    for (int alpha = 0; alpha < 256; ++alpha) picture.at(alpha, 0) = red_of(200, alpha);
    for (const Color tint : {Color{}, red_of(128), red_of(255, 77), red_of(3, 250)}) {
        SoftwareFrame frame({256, 1});
        frame.batch.fill(frame.whole, red_of(90));
        frame.batch.copy(frame.texture_of(picture, Filter::nearest),
                         {frame.whole, tint, frame.whole});
        const std::vector<int> reds = frame.reds();
        for (int alpha = 0; alpha < 256; ++alpha) {
            const double cover = alpha / 255.0 * tint.alpha / 255;
            CHECK(std::abs(reds[alpha] - (200 * tint.red / 255.0 * cover + 90 * (1 - cover))) < 2);
        }
    }
}

TEST_CASE("the software renderer mirrors a picture and then turns it clockwise") {
    const Raster picture{2, 2, {red_of(10), red_of(20), red_of(30), red_of(40)}};
    const auto drawn = [&](float degrees, bool is_mirrored) {
        SoftwareFrame frame({2, 2});
        frame.batch.copy(frame.texture_of(picture, Filter::smooth),
                         {frame.whole, {}, frame.whole, degrees, is_mirrored});
        std::vector<int> tens = frame.reds();
        for (int& red : tens) red = (red + 1) / 10;
        return tens;
    };
    CHECK(drawn(0, false) == std::vector{1, 2, 3, 4});
    CHECK(drawn(0, true) == std::vector{2, 1, 4, 3});
    CHECK(drawn(90, false) == std::vector{3, 1, 4, 2});
    CHECK(drawn(90, true) == std::vector{4, 2, 3, 1});
}

TEST_CASE("the software renderer smooths between a source's pixels and never reads beyond it") {
    const Raster picture{4, 1, {red_of(77), red_of(0), red_of(160), red_of(77)}};
    const auto stretched = [&](Filter filter) {
        SoftwareFrame frame({8, 1});
        frame.batch.copy(frame.texture_of(picture, filter), {frame.whole, {}, {1, 0, 2, 1}});
        return frame.reds();
    };
    CHECK(stretched(Filter::nearest) == std::vector{0, 0, 0, 0, 160, 160, 160, 160});
    CHECK(stretched(Filter::smooth) == std::vector{0, 0, 20, 60, 100, 140, 160, 160});
}

TEST_CASE("the software renderer shades a triangle evenly between its corners") {
    SoftwareFrame frame({5, 1});
    const std::array<Batch::Vertex, 3> corners{
        {{{0, -50}, red_of(0)}, {{0, 50}, red_of(0)}, {{10, 0}, red_of(200)}}};
    frame.batch.triangles(corners, std::array{0, 1, 2});
    CHECK(frame.reds() == std::vector{10, 30, 50, 70, 90});
}

TEST_CASE("triangles that share their edges cover each pixel once") {
    Rng rng(1);
    for (int trial = 0; trial < 200; ++trial) {
        SoftwareFrame frame({23, 17});
        // In quarters of a pixel, so that many edges pass exactly through a pixel's middle.
        const float x = real(rng.below(4 * 23)) / 4;
        const float y = real(rng.below(4 * 17)) / 4;
        const Color half = red_of(200, 128);
        const std::array<Batch::Vertex, 5> corners{
            {{{0, 0}, half}, {{23, 0}, half}, {{23, 17}, half}, {{0, 17}, half}, {{x, y}, half}}};
        frame.batch.triangles(corners, std::array{0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4});
        REQUIRE(frame.reds() == std::vector(23 * 17, 100));
    }
}

TEST_CASE("the software renderer draws nothing of a box that has NaN in it") {
    SoftwareFrame frame({8, 2});
    const SharedTexture dot = frame.texture_of({1, 1, {red_of(255)}}, Filter::nearest);
    for (float Rect::* const field : {&Rect::x, &Rect::y, &Rect::width, &Rect::height}) {
        Rect box{3, 0, 4, 2};
        box.*field = std::numeric_limits<float>::quiet_NaN();
        frame.batch.fill(box, red_of(255));
        frame.batch.copy(dot, {box, {}, dot->whole()});
    }
    CHECK(frame.reds() == std::vector(16, 0));
}

TEST_CASE("a frame whose width is not whole does not spill from one row into the next") {
    SoftwareFrame frame({2.5F, 2});
    frame.batch.clip.height = 1;
    const Color red = red_of(255);
    const std::array<Batch::Vertex, 3> corners{{{{-9, -9}, red}, {{50, -9}, red}, {{-9, 50}, red}}};
    frame.batch.triangles(corners, std::array{0, 1, 2});
    CHECK(frame.reds() == std::vector{255, 255, 0, 0});
}

TEST_CASE("the software renderer draws nothing outside the clip, however wild the shape") {
    constexpr float huge = 1e30F;
    constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
    for (int width = 1; width <= 9; ++width) {
        SoftwareFrame frame({12, 3});
        const SharedTexture dot = frame.texture_of({1, 1, {red_of(255)}}, Filter::smooth);
        frame.batch.clip = {2, 1, real(width), 1};
        for (const float far : {huge, not_a_number, std::numeric_limits<float>::infinity()}) {
            const std::array<Batch::Vertex, 3> corners{
                {{{-far, 0}, {}}, {{far, -far}, {}}, {{5, far}, {}}}};
            frame.batch.triangles(corners, std::array{0, 1, 2});
            frame.batch.copy(dot, {frame.whole, {}, dot->whole(), far});
        }
        frame.batch.copy(dot, {frame.whole.grown(100), {}, dot->whole(), 30});
        std::vector expected(36, 0);
        std::fill_n(expected.begin() + 14, width, 255);
        CHECK(frame.reds() == expected);
    }
}

}  // namespace perennial
