// The game's window: its canvas, its events and its clock.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/graphics/canvas.hpp"
#include "engine/graphics/frame.hpp"
#include "engine/input/input_reader.hpp"

namespace perennial {

class Window {
public:
    enum class Pacing : std::uint8_t {
        by_display,  // Presenting a frame waits for the display.
        by_caller,   // It never waits, as in a browser.
    };

    // It is hidden until `show_at`. Throws BadInput if there is no display.
    explicit Window(const std::string& title, Pacing pacing = Pacing::by_display);

    // These three are in points, on the desktop.
    void show_at(Rect place);
    // Empty in full screen, and while it is minimised.
    [[nodiscard]] std::optional<Rect> place() const;
    static std::vector<Rect> usable_desktops();

    [[nodiscard]] Frame frame() const;
    void set_text_scale(float scale) { text_scale_ = scale; }
    void set_safe_insets(Insets insets) { insets_ = insets; }
    // For a system whose keyboard on screen SDL does not know of.
    void assume_screen_keyboard() { has_screen_keyboard_ = true; }
    // Text events come, and a system with a keyboard on screen shows it, only while a field is set.
    void set_text_field(const std::optional<Rect>& field);

    // All that has happened, after waiting up to `patience` for something to.
    std::vector<InputEvent> poll(Time patience = {});

    Canvas& begin_frame();
    void present();

    // Brings it in front of other windows, where the system allows that.
    void raise();
    void set_vsync(bool waits) { renderer_->set_vsync(waits); }
    // Borderless, and it stays up when another window takes the focus.
    void set_full_screen(bool is_full);
    // Whether controllers still work while another window has the focus.
    static void listen_in_background(bool listens);
    // After a change in how things are drawn.
    void forget_textures() { canvas_.forget_textures(); }
    [[nodiscard]] Time refresh_interval() const;
    [[nodiscard]] std::string renderer_name() const { return renderer_->name(); }

    static std::string system_name();
    static Time now();

private:
    Subsystem video_;
    Handle<SDL_Window> window_;
    std::unique_ptr<Renderer> renderer_;
    Canvas canvas_;
    InputReader input_;
    float text_scale_ = 1;
    Insets insets_;
    bool has_screen_keyboard_;
    std::optional<Rect> text_field_;
};

}  // namespace perennial
