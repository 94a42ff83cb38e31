#include "game/app/app.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "engine/media/bindings.hpp"
#include "engine/media/comfort.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {
namespace {

// A longer gap between frames means that the machine slept, and is not played out.
constexpr Time longest_frame = std::chrono::seconds(2);
// With no input for this long, a screen that is not lively wakes only once in a while.
constexpr Time asleep_after = std::chrono::seconds(6);
constexpr Time sleeping_frame = std::chrono::seconds(1);
constexpr float fade_in_seconds = 0.16F;

}  // namespace

App::App(const AppSetup& setup, const Opening& opening)
    : shelf_(setup.shelf),
      window_("Perennial"),
      soundtrack_(audio_, setup.entropy),
      profile_(setup.open_store(), setup.clock),
      vigil_(profile_.outbox().folder()),
      dealer_(shelf_, setup.dealing),
      contests_(profile_, dealer_, shelf_.catalog),
      seeds_(setup.entropy) {
    apply_settings();
    recall_crash();
    begin_at(opening);
    while (!screen_) travel();
}

void App::apply_settings() {
    const Settings& settings = profile_.settings();
    if (applied_ == settings) return;
    const Settings before = std::exchange(applied_, settings).value_or(Settings{});
    audio_.set_volume(real(settings.effects_volume) / full_volume,
                      real(settings.music_volume) / full_volume);
    if (settings.full_screen != before.full_screen) window_.set_full_screen(settings.full_screen);
    if (settings.vsync != before.vsync) window_.set_vsync(settings.vsync);
    if (settings.high_contrast != before.high_contrast) window_.forget_textures();
    Window::listen_in_background(settings.streamer);
    comfort() = {settings.less_motion, settings.fewer_flashes, settings.high_contrast};
    bindings() = Bindings::from_text(settings.bindings);
}

std::string App::platform() const {
    return fmt::format("{}, {} renderer", Window::system_name(), window_.renderer_name());
}

Lab& App::lab() {
    return lab_ ? *lab_ : lab_.emplace(profile_, shelf_, dealer_.launch(), fresh_seed());
}

std::string App::screenshot(const std::function<void(Canvas&)>& paint) {
    Canvas& canvas = window_.begin_frame();
    paint(canvas);
    return canvas.png();
}

bool App::frame() {
    const Time start = Window::now();
    const auto is_asleep = [&] {
        return !screen_->is_lively() && !is_notifying() && !contests_.is_busy() &&
               start - last_input_ > asleep_after;
    };
    const std::vector<InputEvent> events = window_.poll(is_asleep() ? sleeping_frame : Time{});
    const bool slept_through = Window::now() - start >= sleeping_frame;
    advance(events, Window::now());
    // What sways and blinks in a level would only jerk at this rate, so it holds still.
    if (slept_through && is_asleep() && screen_->table() != nullptr) return !has_quit_;
    draw();
    window_.present();
    // Where presenting does not wait for the display, this does.
    const Time spare = window_.refresh_interval() - (Window::now() - start);
    if (spare > window_.refresh_interval() / 4)
        std::this_thread::sleep_for(spare - std::chrono::milliseconds(1));
    return !has_quit_;
}

void App::advance(std::span<const InputEvent> events, Time now) {
    for (const InputEvent& event : events) {
        pass_time_until(std::min(event.time, now));
        last_input_ = now;
        handle(event);
        apply_settings();
        travel();
    }
    pass_time_until(now);
    apply_settings();
    travel();
    soundtrack_.follow(*screen_, now);
    for (std::string& notice : profile_.take_notices()) {
        notices_.announce({std::move(notice), "ui/warning", theme::amber});
    }
}

void App::pass_time_until(Time moment) {
    const Time gap = moment - now_.value_or(moment);
    const Time elapsed = gap > longest_frame ? Time{} : std::max(gap, Time{});
    now_ = std::max(moment, now_.value_or(moment));
    if (elapsed > Time{}) contests_.update(elapsed);
    screen_->update(elapsed);
    screen_age_ += seconds_in(elapsed);
    notices_.update(seconds_in(elapsed));
}

void App::handle(const InputEvent& event) {
    using enum InputEvent::Type;
    if (event.type == press || event.type == pointer_move || event.type == text) {
        device_ = event.device;
    }
    if (event.type == controller_lost) device_ = Device::keyboard;
    // A streamer plays on with the controller while typing in chat.
    if (event.type == focus_lost && device_ == Device::controller && profile_.settings().streamer)
        return;
    if (event.type == quit) {
        screen_->leave();
        vigil_.end();
        has_quit_ = true;
    } else if (event.taps(Control::full_screen)) {
        profile_.set(&Settings::full_screen, !profile_.settings().full_screen);
    } else if (event.type == dropped_text) {
        if (!screen_->take_drop(event)) open_text(event.text);
    } else if (event.type == dropped_file) {
        if (!screen_->take_drop(event)) open_file(event.text);
    } else {
        screen_->handle(event);
    }
}

Canvas& App::draw() {
    Canvas& canvas = window_.begin_frame();
    screen_->draw(canvas);
    if (screen_age_ < fade_in_seconds) {
        canvas.fill(
            canvas.viewport().whole(),
            theme::background.faded(0.8F * (1 - progress(screen_age_, 0, fade_in_seconds))));
    }
    notices_.draw(canvas, screen_->message_place());
    return canvas;
}

}  // namespace perennial
