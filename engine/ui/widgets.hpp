// The kinds of widget that menus are made of.
#pragma once

#include <functional>
#include <string>

#include "engine/ui/menu.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {

Widget button(std::string label, Rect box, std::function<void()> activate);

// The same with a picture in place of its words.
Widget picture_button(std::string name, std::string icon, Rect box, std::function<void()> activate);

// The button that most players want, filled with the accent.
Widget main_button(std::string label, Rect box, Color accent, std::function<void()> activate);

// One of several, filled with the accent while it is the chosen one.
Widget choice(std::string label, Rect box, Color accent, bool chosen,
              std::function<void()> activate);

Widget toggle(std::string label, Rect box, Color accent, bool on, std::function<void()> activate);

// A button with a picture before its words, for the lesser things that a panel offers.
Widget small_button(std::string label, std::string icon, Rect box, std::function<void()> activate,
                    Color tint = theme::quiet);

// Only the ring round a card that has the focus: the card itself is still, and drawn apart.
Widget card_widget(std::string name, Rect box, Color accent, std::function<void()> activate);

void paint_switch(Canvas& canvas, Vec2 centre, Color accent, bool on);

// A picture to click.
Widget icon_button(std::string name, std::string icon, Rect box, std::function<void()> activate);

// The box of one of `count` things that share a row.
Rect cell_in_row(Rect row, int index, int count, float gap);

}  // namespace perennial
