#include "engine/ui/list.hpp"

#include <algorithm>
#include <utility>

#include "engine/ui/theme.hpp"

namespace perennial {
namespace {

constexpr float bar_room = 14;

}  // namespace

Widget List::widget(std::string name, Rows rows) {
    rows_ = std::move(rows);
    chosen_ = std::clamp(chosen_, 0, std::max(rows_.count - 1, 0));
    scroll_to(first_);
    const auto activate = [this] {
        // A copy, since it may well replace the rows.
        if (const auto act = rows_.activate; act && rows_.count > 0) act(chosen_);
    };
    return {.name = std::move(name),
            .box = box_,
            .draw = [this](Canvas& canvas, const Widget& /*widget*/,
                           bool focused) { draw(canvas, focused); },
            .activate = activate,
            .mouse_only = rows_.count == 0,
            .handle = [this](const InputEvent& event) { return handle(event); }};
}

void List::choose(int row) {
    chosen_ = row;
    first_ = std::clamp(first_, row - rows_in_view() + 1, row);
}

Rect List::box_of(int row) const {
    return {box_.x, box_.y + row_height_ * real(row - first_),
            box_.width - (rows_.count > rows_in_view() ? bar_room : 0), row_height_ - 4};
}

std::optional<int> List::row_at(Vec2 point) const {
    const int row = first_ + static_cast<int>((point.y - box_.y) / row_height_);
    const bool is_shown =
        box_.contains(point) && row < std::min(rows_.count, first_ + rows_in_view());
    return is_shown ? std::optional(row) : std::nullopt;
}

void List::scroll_to(int first) {
    first_ = std::clamp(first, 0, std::max(0, rows_.count - rows_in_view()));
}

void List::move_to(int row) {
    if (row == chosen_) return;
    choose(row);
    if (const auto tell = rows_.choose) tell(row);
}

bool List::handle(const InputEvent& event) {
    using enum InputEvent::Type;
    if (rows_.count == 0) return false;
    hovered_ = event.type == press || event.type == wheel ? std::nullopt : row_at(event.at);
    if (event.type == wheel) scroll_to(first_ - 2 * static_cast<int>(event.at.y));
    if (event.type == pointer_down) {
        pressed_chosen_ = hovered_ && (hovered_ == chosen_ || !rows_.choose);
        if (hovered_) move_to(*hovered_);
    }
    if (const auto adjust = rows_.adjust; adjust && adjust(chosen_, box_of(chosen_), event))
        return true;
    if (event.type == pointer_up) return !pressed_chosen_ || hovered_ != chosen_;
    const int row = chosen_ + static_cast<int>(event.direction().y);
    if (row == chosen_ || row < 0 || row >= rows_.count) return event.type == wheel;
    move_to(row);
    return true;
}

void List::draw(Canvas& canvas, bool focused) const {
    for (int row = first_; row < std::min(rows_.count, first_ + rows_in_view()); ++row) {
        const Rect box = box_of(row);
        const bool is_chosen = row == chosen_ && (focused || rows_.choose);
        if (is_chosen || (focused && row == hovered_)) {
            canvas.rounded(box, theme::button_radius,
                           theme::panel.mixed(theme::line, is_chosen ? 0.8F : 0.4F));
        }
        if (is_chosen && focused) canvas.outline(box, theme::button_radius, 3, accent_);
        rows_.draw(canvas, row, box);
    }
    paint_scroll_bar(canvas, {box_.right() - 6, box_.y, 6, box_.height}, first_, rows_in_view(),
                     rows_.count);
}

void paint_scroll_bar(Canvas& canvas, Rect track, int first, int in_view, int count) {
    if (count <= in_view) return;
    const float length = std::max(24.F, track.height * real(in_view) / real(count));
    canvas.rounded(track, 3, theme::line);
    canvas.rounded(
        {track.x, track.y + (track.height - length) * real(first) / real(count - in_view),
         track.width, length},
        3, theme::quiet);
}

}  // namespace perennial
