// Rows that scroll, of which one is chosen. To a menu the whole list is one widget.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/ui/menu.hpp"

namespace perennial {

// It must outlive its widget.
class List {
public:
    struct Rows {
        int count = 0;
        std::function<void(Canvas&, int row, Rect box)> draw{};
        std::function<void(int row)> activate{};
        // Called when the choice moves. Where there is one, a first click only chooses.
        std::function<void(int row)> choose{};
        // Has the first chance at each event, for rows that hold a control.
        std::function<bool(int row, Rect box, const InputEvent&)> adjust{};
    };

    List(Rect box, float row_height, Color accent)
        : box_(box), row_height_(row_height), accent_(accent) {}

    Widget widget(std::string name, Rows rows);

    [[nodiscard]] int chosen() const { return chosen_; }
    void choose(int row);
    [[nodiscard]] Rect box_of(int row) const;

private:
    [[nodiscard]] int rows_in_view() const { return static_cast<int>(box_.height / row_height_); }
    [[nodiscard]] std::optional<int> row_at(Vec2 point) const;
    void scroll_to(int first);
    void move_to(int row);
    bool handle(const InputEvent& event);
    void draw(Canvas& canvas, bool focused) const;

    Rect box_;
    float row_height_;
    Color accent_;
    Rows rows_;
    int chosen_ = 0;
    int first_ = 0;
    std::optional<int> hovered_;
    bool pressed_chosen_ = false;
};

// Beside `track`'s rows, if they do not all fit.
void paint_scroll_bar(Canvas& canvas, Rect track, int first, int in_view, int count);

}  // namespace perennial
