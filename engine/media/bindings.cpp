#include "engine/media/bindings.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include <SDL.h>

namespace perennial {
namespace {

struct Binding {
    Control control;
    int input;
    std::string_view label{};  // A key with none is named by the keyboard's layout.
};

// A key means its first row, and a control is labelled by its first row.
constexpr auto key_bindings = std::to_array<Binding>({
    {Control::up, SDL_SCANCODE_UP},
    {Control::down, SDL_SCANCODE_DOWN},
    {Control::left, SDL_SCANCODE_LEFT},
    {Control::right, SDL_SCANCODE_RIGHT},
    {Control::up, SDL_SCANCODE_W},
    {Control::down, SDL_SCANCODE_S},
    {Control::left, SDL_SCANCODE_A},
    {Control::right, SDL_SCANCODE_D},
    {Control::confirm, SDL_SCANCODE_RETURN, "Enter"},
    {Control::confirm, SDL_SCANCODE_KP_ENTER},
    {Control::confirm, SDL_SCANCODE_SPACE},
    {Control::back, SDL_SCANCODE_ESCAPE, "Esc"},
    {Control::menu, SDL_SCANCODE_ESCAPE, "Esc"},
    {Control::options, SDL_SCANCODE_TAB},
    {Control::help, SDL_SCANCODE_F1},
    {Control::undo, SDL_SCANCODE_Z},
    {Control::redo, SDL_SCANCODE_X},
    {Control::redo, SDL_SCANCODE_Y},
    {Control::restart, SDL_SCANCODE_R},
    {Control::hint, SDL_SCANCODE_H},
    {Control::skip, SDL_SCANCODE_N},
    {Control::copy, SDL_SCANCODE_C},
    {Control::paste, SDL_SCANCODE_PASTE, "Ctrl V"},
    {Control::erase, SDL_SCANCODE_BACKSPACE},
    {Control::full_screen, SDL_SCANCODE_F11},
});

constexpr auto button_bindings = std::to_array<Binding>({
    {Control::up, SDL_CONTROLLER_BUTTON_DPAD_UP, "Up"},
    {Control::down, SDL_CONTROLLER_BUTTON_DPAD_DOWN, "Down"},
    {Control::left, SDL_CONTROLLER_BUTTON_DPAD_LEFT, "Left"},
    {Control::right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "Right"},
    {Control::confirm, SDL_CONTROLLER_BUTTON_A, "A"},
    {Control::back, SDL_CONTROLLER_BUTTON_B, "B"},
    {Control::menu, SDL_CONTROLLER_BUTTON_START, "Start"},
    {Control::options, SDL_CONTROLLER_BUTTON_BACK, "Select"},
    {Control::undo, SDL_CONTROLLER_BUTTON_X, "X"},
    {Control::hint, SDL_CONTROLLER_BUTTON_Y, "Y"},
    {Control::restart, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB"},
    {Control::redo, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"},
});

std::optional<Control> control_in(std::span<const Binding> bindings, int input) {
    const auto match = std::ranges::find(bindings, input, &Binding::input);
    return match == bindings.end() ? std::nullopt : std::optional(match->control);
}

}  // namespace

std::optional<Control> control_for_scancode(int scancode) {
    return control_in(key_bindings, scancode);
}

std::optional<Control> control_for_button(int button) {
    return control_in(button_bindings, button);
}

std::optional<Control> control_for_shortcut(int keycode, bool shifted) {
    switch (keycode) {
        case SDLK_c: return Control::copy;
        case SDLK_v: return Control::paste;
        case SDLK_y: return Control::redo;
        case SDLK_z: return shifted ? Control::redo : Control::undo;
        default: return std::nullopt;
    }
}

std::string label_for(Control control, Device device) {
    const auto bindings = device == Device::controller ? std::span<const Binding>(button_bindings)
                                                       : std::span<const Binding>(key_bindings);
    const auto match = std::ranges::find(bindings, control, &Binding::control);
    if (match == bindings.end()) return "";
    if (!match->label.empty()) return std::string(match->label);
    return SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(match->input)));
}

}  // namespace perennial
