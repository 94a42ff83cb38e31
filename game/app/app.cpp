#include "game/app/app.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/graphics/comfort.hpp"
#include "engine/input/bindings.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {
namespace {

// A longer gap between frames means that the machine slept, and is not played out.
constexpr Time longest_frame = std::chrono::seconds(2);
// With no input for this long, a screen that is not animating wakes only once in a while.
constexpr Time idle_after = std::chrono::seconds(6);
constexpr Time idle_frame = std::chrono::seconds(1);
constexpr Time between_save_retries = std::chrono::milliseconds(250);

}  // namespace

App::App(const Platform& platform, const ModeRegistry& modes, Store store, std::uint64_t entropy,
         const LaunchRequest& launch)
    : platform_(platform),
      modes_(modes),
      soundtrack_(platform.audio, entropy),
      profile_(std::move(store), [&clock = platform.clock] { return clock.date(); }),
      crash_marker_(profile_.store().folder()),
      seeds_(entropy),
      router_(platform.jobs, platform.files),
      levels_(modes_, platform.jobs),
      sharing_(ui_, {modes_, profile_, levels_, platform.files, platform.window}, platform.clock),
      contests_({modes_.catalog, profile_, levels_, platform.jobs}, platform.files) {
    apply_settings();
    recall_crash();
    begin_at(launch);
    while (!screen_) navigate();
}

void App::apply_settings() {
    const Settings& settings = profile_.settings();
    if (applied_ == settings) return;
    const Settings before = std::exchange(applied_, settings).value_or(Settings{});
    audio().set_volume(real(settings.effects_volume) / full_volume,
                       real(settings.music_volume) / full_volume);
    const bool is_browser = platform_.system.is_browser();
    if (settings.full_screen != before.full_screen) {
        is_browser ? platform_.system.set_page_full_screen(settings.full_screen)
                   : window().set_full_screen(settings.full_screen);
    }
    if (settings.vsync != before.vsync && !is_browser) window().set_vsync(settings.vsync);
    if (settings.high_contrast != before.high_contrast) window().forget_textures();
    Window::listen_in_background(settings.streamer);
    comfort() = {settings.less_motion, settings.fewer_flashes, settings.high_contrast};
    bindings() = Bindings::from_text(settings.bindings);
    window().set_text_scale(real(settings.text_size) / usual_text_size);
    // High contrast makes text wider.
    follow_frame(settings.high_contrast != before.high_contrast);
}

void App::follow_frame(bool must_lay_out) {
    if (std::exchange(frame_, window().frame()) == frame_ && !must_lay_out) return;
    transition_.cancel();
    if (screen_) screen_->lay_out();
}

Lab& App::lab() {
    return lab_ ? *lab_ : lab_.emplace(profile_, modes_, platform_.jobs, seeds_.next());
}

bool App::is_working() const {
    return loader_ || waits_for_board_ || router_.is_busy() || sharing_.is_busy() ||
           contests_.is_busy();
}

void App::go_back() {
    if (screen_->order() == Screen::level_order && !screen_->asks_before_leaving())
        return navigator_.go(ScreenId::home);
    screen_->handle({InputEvent::Type::press, Control::back, device_});
}

bool App::is_at_home() const {
    return screen_->order() == 0 && !screen_->has_panel_open();
}

bool App::is_idle(Time now) const {
    return !screen_->is_animating() && !notices_.is_showing() && !is_working() && !waits_to_quit_ &&
           !transition_.is_under_way() && now - last_input_ > idle_after;
}

Time App::frame(std::span<const InputEvent> events, Time now) {
    const Frame before = frame_;
    advance(events, now);
    if (frame_ != before) last_input_ = now;
    const bool stays_idle = std::exchange(was_idle_, is_idle(now)) && was_idle_;
    // What sways and blinks in a level would only jerk at the idle rate, so it holds still.
    if (!stays_idle || screen_->session() == nullptr || !unsaved_mark().empty()) draw_and_present();
    return was_idle_ ? idle_frame : Time{};
}

void App::advance(std::span<const InputEvent> events, Time now) {
    follow_frame();
    follow_profile(now);
    for (const InputEvent& event : events) {
        pass_time_until(std::min(event.time, now));
        last_input_ = now;
        finish_long_press(event.time);
        long_press_.notice(event);
        handle(event);
        settle();
    }
    pass_time_until(now);
    finish_long_press(now);
    sharing_.update();
    settle();
    soundtrack_.follow(*screen_, now);
    window().set_text_field(screen_->text_field());
    for (const std::string& notice : profile_.store().take_notices()) {
        notices_.announce(notice == saved_again_notice
                              ? Banner{notice, "ui/tick", theme::leaf}
                              : Banner{notice, "ui/warning", theme::amber});
    }
}

void App::finish_long_press(Time now) {
    if (const std::optional<InputEvent> event = long_press_.take(now)) screen_->handle(*event);
}

// Carries out what the screen has asked for.
void App::settle() {
    if (const std::optional<std::string> text = platform_.clipboard.take_pasted()) {
        if (text->empty()) notices_.warn("there is no text on the clipboard");
        if (!text->empty()) route_text(*text);
    }
    route_contents();
    apply_settings();
    navigate();
}

void App::follow_profile(Time now) {
    if (now - last_retry_ >= between_save_retries) {
        last_retry_ = now;
        profile_.retry_saving();
        if (waits_to_quit_ && !profile_.store().may_save_soon()) ask_to_quit();
    }
    const std::int64_t changes = profile_.store().outside_changes();
    if (std::exchange(outside_changes_, changes) == changes) return;
    contests_.reload();
    screen_->reload();
}

// With changes that could not be stored yet, the game stays until they are or it is asked again.
void App::ask_to_quit() {
    screen_->leave();
    profile_.retry_saving();
    if (profile_.store().may_save_soon() && !std::exchange(waits_to_quit_, true)) {
        navigator_.go(ScreenId::home);
        return;
    }
    crash_marker_.remove();
    has_quit_ = true;
}

void App::pass_time_until(Time moment) {
    const Time gap = moment - now_.value_or(moment);
    const Time elapsed = gap > longest_frame ? Time{} : std::max(gap, Time{});
    now_ = std::max(moment, now_.value_or(moment));
    if (elapsed > Time{}) contests_.update(elapsed, TimeSlice(platform_.clock));
    screen_->update(elapsed);
    transition_.update(seconds_in(elapsed));
    notices_.update(seconds_in(elapsed));
}

void App::handle(const InputEvent& event) {
    using enum InputEvent::Type;
    // A keyboard on the screen is still touch.
    const bool is_on_screen_key = device_ == Device::touch && frame_.has_screen_keyboard &&
                                  event.device == Device::keyboard && screen_->text_field();
    if ((event.type == press || event.type == text || event.is_of_pointer()) && !is_on_screen_key) {
        const bool was_touch = std::exchange(device_, event.device) == Device::touch;
        if (was_touch != (device_ == Device::touch)) screen_->follow_device();
    }
    if (event.type == pointer_down || event.taps(Control::confirm)) waits_to_quit_ = false;
    if (event.type == controller_lost) device_ = Device::keyboard;
    // A streamer plays on with the controller while typing in chat.
    if (event.type == focus_lost && device_ == Device::controller && profile_.settings().streamer)
        return;
    if (event.type == quit) {
        ask_to_quit();
    } else if (event.taps(Control::full_screen)) {
        profile_.set(&Settings::full_screen, !profile_.settings().full_screen);
    } else if (event.type == dropped_text) {
        route_text(event.text);
    } else if (event.type == dropped_file) {
        screen_->reads_chat_files() ? router_.take_chat_file(event.text)
                                    : router_.take_file(event.text);
    } else {
        screen_->handle(event);
    }
}

std::string App::unsaved_mark() {
    const std::string& fault = profile_.store().fault();
    if (fault.empty()) {
        const std::string outer_fault = platform_.system.storage_fault();
        return outer_fault.empty() ? "" : "Not saved: " + outer_fault;
    }
    if (waits_to_quit_)
        return fmt::format("Waiting to save: {}. Close again to quit without saving", fault);
    return (profile_.store().may_save_soon() ? "Not saved yet: " : "Not saved: ") + fault;
}

Canvas& App::draw() {
    follow_frame();
    Canvas& canvas = window().begin_frame();
    transition_.draw(canvas, *screen_);
    notices_.draw(canvas, screen_->message_room());
    if (const std::string mark = unsaved_mark(); !mark.empty())
        paint_unsaved_mark(canvas, mark, frame_.safe);
    return canvas;
}

void App::draw_and_present() {
    draw();
    window().present();
    has_presented_screen_ = true;
}

}  // namespace perennial
