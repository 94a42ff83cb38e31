// Which keys and buttons mean which control. Keys go by position, so they stay put on any layout.
#pragma once

#include <string>
#include <vector>

#include "engine/media/input.hpp"

namespace perennial {

// The numbers are SDL's.
std::vector<Control> controls_for_scancode(int scancode);
std::vector<Control> controls_for_button(int button);
// With Ctrl or Command held, a key goes by its letter, as in every other program.
std::vector<Control> controls_for_shortcut(int keycode, bool shifted);

// What is printed on the key or button, for prompts. Empty if the device has none.
std::string label_for(Control control, Device device);

}  // namespace perennial
