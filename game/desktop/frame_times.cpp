// What `bench` times in the window.
#include <chrono>
#include <thread>

#include "engine/ui/theme.hpp"
#include "game/cli/window.hpp"
#include "game/desktop/desktop.hpp"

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
    app.draw_and_present();
}

void open_level(App& app, const PlayRequest& request, Time now) {
    app.navigator().play(request);
    do {
        show_frame(app, now);
    } while (app.is_working());
}

}  // namespace

FrameTimes time_frames(Catalog catalog, const Code& recipe) {
    const Stopwatch::time_point launch = Stopwatch::now();
    Window window("Perennial");
    DesktopGame game(window, {catalog, mode_uis()}, Store(), {});
    window.show_at({0, 0, usual_window.x, usual_window.y});
    App& app = game.app();
    Time now{};
    show_frame(app, now);
    FrameTimes times{app.window().renderer_name(), ms_since(launch)};
    app.window().set_vsync(false);
    for (int frame = 0; frame < frames_per_level; ++frame) {
        const Stopwatch::time_point start = Stopwatch::now();
        window.begin_frame().fill(window.frame().whole, theme::background);
        window.present();
        times.bare_frame_ms.push_back(ms_since(start));
    }
    for (int part = 0, seed = 1; part < levels_to_time; ++seed) {
        Code code = recipe;
        code.seed = seed;
        const std::shared_ptr<const AnyLevel> level = make_level(code);
        const auto [verdict, plan] = level->solve({.attempts = patient_attempts});
        if (verdict != Verdict::solved) continue;
        // As in a run, the level is made before it is asked for.
        while (!app.levels().ready(level->code())) std::this_thread::yield();
        const Stopwatch::time_point asked = Stopwatch::now();
        open_level(app, {level->code()}, now);
        times.next_level_ms.push_back(ms_since(asked));
        open_level(app, {.code = level->code(), .watch = level->prove(plan)}, now);
        // Of long levels, the first is timed at its start, the last at its end, and others between.
        const int first_tick = (plan.final_tick - frames_per_level) * part++ / (levels_to_time - 1);
        while (app.screen().session()->play().ticks() < first_tick)
            app.advance({}, now += std::chrono::milliseconds(250));
        // By then it has finished growing out of the screen before.
        show_frame(app, now += std::chrono::milliseconds(250));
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
