// cli/window.hpp for the full build.
#include "game/cli/window.hpp"

#include <chrono>
#include <ostream>
#include <random>

#include "engine/media/folders.hpp"
#include "engine/media/picture.hpp"
#include "game/app/app.hpp"
#include "game/screens/hud.hpp"

namespace perennial {
namespace {

using Stopwatch = std::chrono::steady_clock;

constexpr int levels_to_time = 3;
constexpr int frames_per_level = 600;

double ms_since(Stopwatch::time_point start) {
    return std::chrono::duration<double, std::milli>(Stopwatch::now() - start).count();
}

void show_frame(App& app, Time now) {
    app.advance(app.window().poll(), now);
    app.draw();
    app.window().present();
}

}  // namespace

void open_game(Catalog catalog, const Opening& opening, std::ostream& notices) {
    App app({{catalog, looks()}, [] { return Store(data_folder()); }, std::random_device()()},
            opening);
    if (!app.audio().has_device())
        notices << "perennial: no audio device, so the game is silent\n" << std::flush;
    while (app.frame()) {
    }
}

std::string picture_of(const Code& code) {
    const Look& look = Shelf{{}, looks()}.look_of(*code.mode);
    const std::shared_ptr<const Deal> deal = look.deal(code, {});
    return paint_png([&](Canvas& canvas) { paint_share_card(canvas, look, *deal); });
}

FrameTimes time_frames(Catalog catalog, const Mode& mode, int variant_index) {
    const Stopwatch::time_point launch = Stopwatch::now();
    App app({{catalog, looks()}}, {});
    Time now{};
    show_frame(app, now);
    FrameTimes times{app.window().renderer_name(), ms_since(launch)};
    app.window().set_vsync(false);
    for (int part = 0, seed = 1; part < levels_to_time; ++seed) {
        const std::shared_ptr<const AnyLevel> level =
            serve(Code::latest(mode, variant_index, max_difficulty, seed));
        const auto [verdict, plan] = level->solve({});
        if (verdict != Verdict::solved) continue;
        app.play({.code = level->code(), .watch = level->prove(plan)});
        do {
            show_frame(app, now);
        } while (app.screen().table() == nullptr);
        // Of long levels, the first is timed at its start, the last at its end, and others between.
        const int first_tick = (plan.final_tick - frames_per_level) * part++ / (levels_to_time - 1);
        while (app.screen().table()->play().ticks() < first_tick)
            app.advance({}, now += std::chrono::milliseconds(250));
        show_frame(app, now);
        for (int frame = 0; frame < frames_per_level; ++frame) {
            const Stopwatch::time_point start = Stopwatch::now();
            now += Time(std::chrono::seconds(1)) / ticks_per_second;
            show_frame(app, now);
            times.frame_ms.push_back(ms_since(start));
        }
    }
    return times;
}

}  // namespace perennial
