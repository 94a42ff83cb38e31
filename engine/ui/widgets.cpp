#include "engine/ui/widgets.hpp"

#include <utility>

#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {
namespace {

void paint_button_face(Canvas& canvas, Rect box, Color fill, bool focused) {
    constexpr float lip = 3;
    canvas.rounded(box, theme::button_radius, fill.mixed(theme::shadow, 0.35F));
    canvas.rounded({box.x, box.y, box.width, box.height - lip}, theme::button_radius,
                   focused ? fill.mixed(theme::text, 0.1F) : fill);
    if (focused) paint_focus_ring(canvas, box, theme::button_radius, theme::text);
}

Widget filled_button(std::string label, Rect box, Color fill, Color ink,
                     std::function<void()> activate) {
    const auto draw = [fill, ink](Canvas& canvas, const Widget& widget, bool focused) {
        paint_button_face(canvas, widget.box, fill, focused);
        canvas.text(widget.name, widget.box.centre() - Vec2{0, 2},
                    theme::label(ink, Align::centre));
    };
    return {std::move(label), box, draw, std::move(activate)};
}

}  // namespace

Widget button(std::string label, Rect box, std::function<void()> activate) {
    return filled_button(std::move(label), box, theme::line, theme::text, std::move(activate));
}

Widget picture_button(std::string name, std::string icon, Rect box,
                      std::function<void()> activate) {
    const auto draw = [face = button("", box, {}), icon = std::move(icon)](
                          Canvas& canvas, const Widget& widget, bool focused) {
        face.draw(canvas, face, focused);
        canvas.sprite(icon, widget.box.centre() - Vec2{0, 1}, 20, {theme::text});
    };
    return {std::move(name), box, draw, std::move(activate)};
}

Widget main_button(std::string label, Rect box, Color accent, std::function<void()> activate) {
    return filled_button(std::move(label), box, accent, theme::background, std::move(activate));
}

Widget choice(std::string label, Rect box, Color accent, bool chosen,
              std::function<void()> activate) {
    return chosen ? main_button(std::move(label), box, accent, std::move(activate))
                  : button(std::move(label), box, std::move(activate));
}

Widget toggle(std::string label, Rect box, Color accent, bool on, std::function<void()> activate) {
    const auto draw = [accent, on](Canvas& canvas, const Widget& widget, bool focused) {
        const float middle = widget.box.centre().y - 2;
        paint_button_face(canvas, widget.box, theme::line, focused);
        canvas.text(widget.name, {widget.box.x + 18, middle}, theme::label());
        paint_switch(canvas, {widget.box.right() - 40, middle}, accent, on);
    };
    return {std::move(label), box, draw, std::move(activate)};
}

Widget small_button(std::string label, std::string icon, Rect box, std::function<void()> activate,
                    Color tint) {
    const auto draw = [icon = std::move(icon), tint](Canvas& canvas, const Widget& widget,
                                                     bool focused) {
        constexpr float icon_room = 28;
        const Vec2 middle = widget.box.centre() - Vec2{0, 2};
        const float left = middle.x - (canvas.measure(widget.name, theme::tag()) + icon_room) / 2;
        paint_button_face(canvas, widget.box, theme::line, focused);
        canvas.sprite(icon, {left + 10, middle.y}, 20, {tint});
        canvas.text(widget.name, {left + icon_room, middle.y}, theme::tag());
    };
    return {std::move(label), box, draw, std::move(activate)};
}

Widget card_widget(std::string name, Rect box, Color accent, std::function<void()> activate) {
    const auto draw = [accent](Canvas& canvas, const Widget& widget, bool focused) {
        if (focused) canvas.outline(widget.box.grown(2), theme::panel_radius + 2, 4, accent);
    };
    return {std::move(name), box, draw, std::move(activate)};
}

void paint_switch(Canvas& canvas, Vec2 centre, Color accent, bool on) {
    canvas.rounded(Rect::around(centre, 48, 26), 13, on ? accent : theme::background);
    canvas.disc(centre + Vec2{on ? 11.F : -11.F, 0}, 9, on ? theme::background : theme::quiet);
}

Widget icon_button(std::string name, std::string icon, Rect box, std::function<void()> activate) {
    const auto draw = [icon = std::move(icon)](Canvas& canvas, const Widget& widget, bool hovered) {
        canvas.rounded(widget.box, 12, hovered ? theme::line : theme::panel);
        canvas.sprite(icon, widget.box.centre(), 24, {hovered ? theme::text : theme::quiet});
    };
    return {.name = std::move(name),
            .box = box,
            .draw = draw,
            .activate = std::move(activate),
            .mouse_only = true};
}

Rect cell_in_row(Rect row, int index, int count, float gap) {
    const float width = (row.width - gap * real(count - 1)) / real(count);
    return {row.x + real(index) * (width + gap), row.y, width, row.height};
}

}  // namespace perennial
