#include "engine/graphics/window.hpp"

#include <string_view>
#include <utility>

#include <SDL.h>

#include "engine/core/errors.hpp"
#include "engine/graphics/gpu_renderer.hpp"
#include "engine/graphics/placement.hpp"
#include "engine/graphics/software_renderer.hpp"
#include "engine/sdl/assets.hpp"

namespace perennial {
namespace {

constexpr int icon_pixels = 128;
constexpr int usual_refresh_rate = 60;

// Windows would otherwise stretch the picture on a dense display.
std::uint32_t video_at_full_density() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    return SDL_INIT_VIDEO;
}

// With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
void require_display(const Subsystem& video) {
    const char* const asked_for = SDL_getenv("SDL_VIDEODRIVER");
    if (asked_for != nullptr && *asked_for != '\0') {
        if (!video.is_running())
            throw_sdl_error("start the video driver that SDL_VIDEODRIVER names");
        return;
    }
    const std::string_view driver = video.is_running() ? SDL_GetCurrentVideoDriver() : "dummy";
    if (driver == "offscreen" || driver == "dummy" || driver == "evdev") {
        throw BadInput(
            "the game needs a display, and none was found; the other commands work without one");
    }
}

Handle<SDL_Window> open_window(const Subsystem& video, const std::string& title) {
    require_display(video);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    // Fingers and the mouse are read as themselves.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    Handle<SDL_Window> window =
        owned(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               static_cast<int>(usual_window.x), static_cast<int>(usual_window.y),
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
              "open a window");
    SDL_SetWindowMinimumSize(window.get(), static_cast<int>(least_window.x),
                             static_cast<int>(least_window.y));
    const std::string icon = read_asset("ui/sprout.svg");
    SDL_SetWindowIcon(window.get(), rasterise_svg(icon, icon_pixels).get());
    return window;
}

// The graphics card draws, if there is one or SDL_RENDER_DRIVER names a way to use one.
std::unique_ptr<Renderer> open_renderer(SDL_Window& window, Window::Pacing pacing) {
    // Without this, SDL would present the software renderer's frames through emulated OpenGL.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11")
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const Uint32 vsync = pacing == Window::Pacing::by_display ? SDL_RENDERER_PRESENTVSYNC : 0;
    Handle<SDL_Renderer> device = owned(
        SDL_CreateRenderer(&window, -1, SDL_RENDERER_TARGETTEXTURE | vsync), "draw in the window");
    const char* const asked_for = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const std::string_view driver = asked_for != nullptr ? asked_for : "";
    const bool insists_on_gpu = !driver.empty() && driver != "software";
    if (insists_on_gpu || !is_emulated(*device)) return gpu_renderer(std::move(device));
    device.reset();
    return software_renderer(window);
}

}  // namespace

Window::Window(const std::string& title, Pacing pacing)
    : video_(video_at_full_density()),
      window_(open_window(video_, title)),
      renderer_(open_renderer(*window_, pacing)),
      canvas_(*renderer_),
      has_screen_keyboard_(SDL_HasScreenKeyboardSupport() == SDL_TRUE) {
    SDL_StopTextInput();
}

void Window::show_at(Rect place) {
    SDL_SetWindowSize(window_.get(), static_cast<int>(place.width), static_cast<int>(place.height));
    SDL_SetWindowPosition(window_.get(), static_cast<int>(place.x), static_cast<int>(place.y));
    SDL_ShowWindow(window_.get());
}

std::optional<Rect> Window::place() const {
    if ((SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) != 0)
        return std::nullopt;
    SDL_Rect box{};
    SDL_GetWindowPosition(window_.get(), &box.x, &box.y);
    SDL_GetWindowSize(window_.get(), &box.w, &box.h);
    return Rect{real(box.x), real(box.y), real(box.w), real(box.h)};
}

std::vector<Rect> Window::usable_desktops() {
    std::vector<Rect> desktops;
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        SDL_Rect box{};
        SDL_GetDisplayUsableBounds(display, &box);
        desktops.push_back({real(box.x), real(box.y), real(box.w), real(box.h)});
    }
    return desktops;
}

Frame Window::frame() const {
    SDL_Point points{};
    SDL_GetWindowSize(window_.get(), &points.x, &points.y);
    Frame frame = Frame::of({real(points.x), real(points.y)}, text_scale_, insets_);
    frame.has_screen_keyboard = has_screen_keyboard_;
    return frame;
}

void Window::set_text_field(const std::optional<Rect>& field) {
    const std::optional<Rect> before = std::exchange(text_field_, field);
    if (before == field) return;
    if (!field) return SDL_StopTextInput();
    const auto points = [scale = frame().points_per_unit](float units) {
        return static_cast<int>(units * scale);
    };
    const SDL_Rect box{points(field->x), points(field->y), points(field->width),
                       points(field->height)};
    SDL_SetTextInputRect(&box);
    if (!before) SDL_StartTextInput();
}

std::vector<InputEvent> Window::poll(Time patience) {
    std::vector<InputEvent> events;
    auto wait =
        static_cast<int>(std::chrono::duration_cast<std::chrono::milliseconds>(patience).count());
    SDL_Event event;
    while ((wait > 0 ? SDL_WaitEventTimeout(&event, wait) : SDL_PollEvent(&event)) != 0) {
        wait = 0;
        if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
            canvas_.forget_textures();
        }
        input_.read(event, frame(), events);
    }
    return events;
}

Canvas& Window::begin_frame() {
    const Vec2 pixels = renderer_->begin_frame();
    const float units = frame().whole.width;
    // A minimised window may have no size. It keeps its scale, and so its textures.
    const float scale = pixels.x > 0 && units > 0 ? pixels.x / units : canvas_.viewport().scale();
    canvas_.begin_frame(Viewport(pixels, scale));
    return canvas_;
}

void Window::present() {
    canvas_.finish();
    renderer_->present();
}

void Window::raise() {
    if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0)
        SDL_RestoreWindow(window_.get());
    SDL_RaiseWindow(window_.get());
}

void Window::set_full_screen(bool is_full) {
    SDL_SetWindowFullscreen(window_.get(), is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::listen_in_background(bool listens) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, listens ? "1" : "0");
}

Time Window::refresh_interval() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return Time(std::chrono::seconds(1)) /
           (mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate);
}

std::string Window::system_name() {
    return std::string(SDL_GetPlatform()) + ", " + SDL_GetCurrentVideoDriver();
}

Time Window::now() {
    return std::chrono::milliseconds(SDL_GetTicks64());
}

}  // namespace perennial
