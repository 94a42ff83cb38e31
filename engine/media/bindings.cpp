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

constexpr int no_input = -1;

// A key means all its rows, in order, and a control is labelled by its first row. The real-time
// buttons come first, so that the press that closes a menu is over before play begins.
constexpr auto key_bindings = std::to_array<Binding>({
    {Control::primary, SDL_SCANCODE_SPACE},
    {Control::primary, SDL_SCANCODE_RETURN},
    {Control::secondary, SDL_SCANCODE_X},
    {Control::secondary, SDL_SCANCODE_LSHIFT},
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
    {Control::menu, no_input, "Esc"},  // With nothing to go back from, `back` opens the menu.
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
    {Control::primary, SDL_CONTROLLER_BUTTON_A, "A"},
    {Control::secondary, SDL_CONTROLLER_BUTTON_X, "X"},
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

std::vector<Control> controls_in(std::span<const Binding> bindings, int input) {
    std::vector<Control> controls;
    for (const Binding& binding : bindings) {
        if (binding.input == input) controls.push_back(binding.control);
    }
    return controls;
}

}  // namespace

std::vector<Control> controls_for_scancode(int scancode) {
    return controls_in(key_bindings, scancode);
}

std::vector<Control> controls_for_button(int button) {
    return controls_in(button_bindings, button);
}

std::vector<Control> controls_for_shortcut(int keycode, bool shifted) {
    switch (keycode) {
        case SDLK_c: return {Control::copy};
        case SDLK_v: return {Control::paste};
        case SDLK_y: return {Control::redo};
        case SDLK_z: return {shifted ? Control::redo : Control::undo};
        default: return {};
    }
}

std::string label_for(Control control, Device device) {
    if (device == Device::mouse && control == Control::primary) return "Click";
    if (device == Device::mouse && control == Control::secondary) return "Right click";
    const auto bindings = device == Device::controller ? std::span<const Binding>(button_bindings)
                                                       : std::span<const Binding>(key_bindings);
    const auto match = std::ranges::find(bindings, control, &Binding::control);
    if (match == bindings.end()) return "";
    if (!match->label.empty()) return std::string(match->label);
    return SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(match->input)));
}

}  // namespace perennial
