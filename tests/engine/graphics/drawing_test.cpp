#include "engine/sdl/assets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"

namespace perennial {

TEST_CASE("pictures keep their own pixels when the atlas fills and is trimmed") {
    in_picture([](Canvas& canvas) {
        const auto color_of = [](int number) { return Color::hex(0x10305 * number + 7); };
        int paintings = 0;
        const auto paint = [&](int number, Rect box) {
            canvas.raster(std::to_string(number), box, [&](Raster& picture) {
                std::ranges::fill(picture.pixels, color_of(number));
                ++paintings;
            });
        };
        // Twenty-five of these fill a page, and the first is shown in every frame.
        for (int number = 1; number <= 700; ++number) {
            canvas.begin_frame(Viewport(usual_window));
            paint(0, {0, 0, 190, 190});
            paint(number, {190, 0, 190, 190});
            REQUIRE(canvas.pixel({189, 189}) == color_of(0));
            REQUIRE(canvas.pixel({190, 0}) == color_of(number));
        }
        CHECK(paintings == 701);
        paint(100, {0, 0, 190, 190});
        CHECK(paintings == 702);
    });
}

TEST_CASE("a layer is painted anew for another canvas") {
    Layer layer;
    for (const Color color : {Color::hex(0xFF0000), Color::hex(0x0000FF)}) {
        OffscreenCanvas offscreen{Viewport({8, 8})};
        Canvas& canvas = offscreen.begin_frame();
        canvas.show(layer, canvas.visible(), [&] { canvas.fill(canvas.visible(), color); });
        CHECK(canvas.pixel({4, 4}) == color);
    }
}

TEST_CASE("every picture in the assets draws something") {
    int pictures = 0;
    in_picture([&](Canvas& canvas) {
        constexpr Rect box{0, 0, 64, 64};
        for (const auto& file : std::filesystem::recursive_directory_iterator(asset_folder())) {
            if (file.path().extension() != ".svg") continue;
            INFO(file.path());
            canvas.fill(box, Color::hex(0xFF00FF));
            canvas.sprite(relative(file.path(), asset_folder()).replace_extension().string(),
                          box.centre(), box.width);
            int changed = 0;
            for (int place = 0; place < 64 * 64; ++place) {
                const int row = place / 64;
                const Color color = canvas.pixel({real(place % 64), real(row)});
                changed += color.red != 255 || color.green != 0 || color.blue != 255 ? 1 : 0;
            }
            CHECK(changed > 0);
            ++pictures;
        }
    });
    CHECK(pictures > 40);
}

TEST_CASE("a haze covers each pixel once, whether its colour is even there or not") {
    in_picture([](Canvas& canvas) {
        canvas.fill(whole_picture, Color::hex(0xFFFFFF));
        const Color dusk = Color::hex(0).faded(0.5F);
        Raster fog{6, 3, std::vector(18, dusk)};
        fog.at(3, 2).alpha = dusk.alpha + 1;
        // An odd pitch puts the middles of its pixels between those of the window.
        canvas.haze(fog, {0, 0, 6 * 15, 3 * 15});
        for (int y = 8; y < 37; ++y) {
            for (int x = 8; x < 82; ++x)
                REQUIRE(std::abs(canvas.pixel({real(x), real(y)}).red - 128) < 4);
        }
    });
}

TEST_CASE("computed pixels are stretched, blended, and painted once for a key") {
    in_picture([](Canvas& canvas) {
        const Color red = Color::hex(0xFF0000);
        canvas.fill(whole_picture, Color::hex(0x0000FF));
        canvas.raster({2, 1, {red, red.faded(0)}}, {0, 0, 20, 10});
        canvas.raster({2, 1, {{}, red}}, {0, 10, 20, 10});
        CHECK(canvas.pixel({9, 5}).red == 255);
        CHECK(canvas.pixel({9, 5}).blue == 0);
        CHECK(canvas.pixel({10, 5}).blue == 255);
        CHECK(canvas.pixel({9, 15}).green == 255);
        int paintings = 0;
        for (const float left : {100.F, 200.F}) {
            canvas.raster("dot", {left, 0, 8, 6}, [&](Raster& picture) {
                picture.at(7, 5) = red;
                ++paintings;
            });
        }
        CHECK(paintings == 1);
        CHECK(canvas.pixel({207, 5}).green == 0);
    });
}

TEST_CASE("shapes cover their insides and not their corners") {
    const std::string png = in_picture([](Canvas& canvas) {
        canvas.fill(whole_picture, Color::hex(0));
        canvas.rounded({100, 100, 100, 60}, 20, {});
        canvas.outline({300, 100, 100, 60}, 20, 4, {});
        canvas.stroke(std::array{StrokePoint{{500, 130}, 10}, StrokePoint{{600, 130}, 10}});
        for (const Vec2 lit :
             {Vec2{150, 101}, {101, 130}, {150, 130}, {350, 101}, {398, 130}, {550, 132}})
            CHECK(canvas.pixel(lit).red > 250);
        for (const Vec2 dark : {Vec2{101, 101}, {198, 158}, {350, 130}, {550, 138}})
            CHECK(canvas.pixel(dark).red == 0);
        CHECK(canvas.text("\u200B", {}, {}) < 10);
    });
    CHECK(png.starts_with("\x89PNG"));
}

TEST_CASE("a line too long for any texture is cut and still overflows the window") {
    in_picture([](Canvas& canvas) {
        CHECK(canvas.text(std::string(5000, 'W'), {0, 100}, {54}) > usual_window.x);
    });
}

TEST_CASE("a layer takes each pass once and shows only within every box round it") {
    in_picture([](Canvas& canvas) {
        canvas.fill(whole_picture, Color::hex(0));
        Layer layer;
        std::vector<int> painted;
        const auto paint_stripe = [&](int pass) {
            painted.push_back(pass);
            pass == 0 ? canvas.fill(whole_picture, Color::hex(0))
                      : canvas.fill({0, 0, 150, 720}, {});
        };
        for (const int passes : {1, 2, 2}) canvas.bake(layer, whole_picture, passes, paint_stripe);
        CHECK(painted == std::vector{0, 1});
        canvas.within({100, 100, 200, 200}, [&] {
            canvas.within({0, 150, 900, 50}, [&] { canvas.show_baked(layer, {50, 0}); });
            canvas.fill({0, 280, 900, 100}, {});
        });
        for (const Vec2 lit : {Vec2{110, 160}, {190, 190}, {290, 290}})
            CHECK(canvas.pixel(lit).red == 255);
        for (const Vec2 dark : {Vec2{90, 160}, {210, 160}, {110, 140}, {310, 290}, {290, 310}})
            CHECK(canvas.pixel(dark).red == 0);
    });
}

}  // namespace perennial
