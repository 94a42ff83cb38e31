#include "game/app/app.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "engine/play/code_symbols.hpp"
#include "engine/play/level_file.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "game/screens/home_screen.hpp"
#include "game/screens/play_screen.hpp"
#include "game/screens/waiting_screen.hpp"

namespace perennial {
namespace {

// A longer gap between frames means that the machine slept, and is not played out.
constexpr Time longest_frame = std::chrono::seconds(2);
// With no input for this long, a screen that is not lively is drawn only now and then.
constexpr Time drowsy_after = std::chrono::seconds(4);
constexpr Time drowsy_frame = std::chrono::milliseconds(120);
constexpr float fade_in_seconds = 0.16F;

}  // namespace

App::App(const AppSetup& setup, const Opening& opening)
    : shelf_(setup.shelf),
      window_("Perennial"),
      profile_(setup.open_store()),
      dealer_(shelf_, setup.dealing),
      seeds_(setup.entropy),
      destination_(Home{}) {
    audio_.set_muted(profile_.is_muted());
    if (opening.code) destination_ = Outing{*opening.code, std::nullopt, opening.replay};
    if (opening.mode != nullptr) {
        destination_ = Outing::of(run_of(*opening.mode, profile_.chosen_variant(*opening.mode)));
    }
    while (!screen_) travel();
}

bool App::frame() {
    const Time start = Window::now();
    const bool is_drowsy =
        !screen_->is_lively() && !is_notifying() && start - last_input_ > drowsy_after;
    const std::vector<InputEvent> events = window_.poll(is_drowsy ? drowsy_frame : Time{});
    advance(events, Window::now());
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
        travel();
    }
    pass_time_until(now);
    travel();
    for (std::string& notice : profile_.take_notices()) {
        notices_.announce({std::move(notice), "ui/warning", theme::amber});
    }
}

void App::pass_time_until(Time moment) {
    const Time elapsed = std::clamp(moment - now_.value_or(moment), Time{}, longest_frame);
    now_ = std::max(moment, now_.value_or(moment));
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
    if (event.type == quit) {
        screen_->leave();
        has_quit_ = true;
    } else if (event.taps(Control::full_screen)) {
        window_.toggle_full_screen();
    } else if (event.type == dropped_text) {
        open_code(event.text);
    } else if (event.type == dropped_file) {
        open_file(event.text);
    } else {
        screen_->handle(event);
    }
}

void App::open_file(const std::string& path) {
    try {
        const LevelFile file = read_level_file(path, shelf_.catalog);
        play({file.codes.front(), std::nullopt, file.replay});
        if (file.codes.size() > 1) {
            notify({fmt::format("Playing the first of the file's {} levels", file.codes.size())});
        }
    } catch (const BadInput& error) {
        // The folder is no news to someone who has just dragged the file out of it.
        const std::string folder = std::filesystem::path(path).remove_filename().string();
        std::string_view message = error.what();
        if (message.starts_with(folder)) message.remove_prefix(folder.size());
        warn(fmt::format("cannot open {}", message));
    }
}

void App::play(Outing outing) {
    notices_.drop_reply();
    destination_ = std::move(outing);
}

void App::travel() {
    auto destination = std::exchange(destination_, {});
    if (std::holds_alternative<Home>(destination)) {
        change_screen([this] { return std::make_unique<HomeScreen>(*this); });
    } else if (auto* const outing = std::get_if<Outing>(&destination)) {
        travel_to(std::move(*outing));
    }
}

void App::travel_to(Outing outing) {
    std::shared_ptr<const Deal> deal;
    try {
        deal = dealer_.ready(outing.code);
    } catch (const std::exception& error) {
        warn(fmt::format("{} gives no level: {}", to_text(outing.code), error.what()));
        // So that a run is never stuck behind the level that failed.
        if (outing.run) profile_.save(outing.run->after_skip());
        if (outing.run || is_waiting_ || !screen_) go_home();
        return;
    }
    if (deal)
        return change_screen([&] { return std::make_unique<PlayScreen>(*this, outing, deal); });
    if (!is_waiting_) change_screen([this] { return std::make_unique<WaitingScreen>(*this); });
    is_waiting_ = true;
    destination_ = std::move(outing);
}

// The old screen saves before the new one is made, which may read what it saved.
void App::change_screen(const std::function<std::unique_ptr<Screen>()>& make) {
    if (screen_) screen_->leave();
    screen_ = make();
    screen_age_ = 0;
    is_waiting_ = false;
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
