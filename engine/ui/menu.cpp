#include "engine/ui/menu.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace perennial {

void Menu::set(std::vector<Widget> widgets) {
    const std::size_t count_before = std::exchange(widgets_, std::move(widgets)).size();
    focus_ = std::clamp(focus_, 0, std::max(0, static_cast<int>(widgets_.size()) - 1));
    if (widgets_.size() != count_before) hovered_ = pressed_ = std::nullopt;
    for (std::size_t tries = 0; tries < widgets_.size() && widgets_[focus_].mouse_only; ++tries) {
        focus_ = (focus_ + 1) % static_cast<int>(widgets_.size());
    }
}

bool Menu::handle(const InputEvent& event) {
    using enum InputEvent::Type;
    if (widgets_.empty()) return false;
    if (event.type == pointer_move || event.type == pointer_down) {
        hovered_ = widget_at(event.at);
        // What is being dragged keeps the focus.
        const bool may_move = !pressed_ || event.type == pointer_down;
        if (may_move && hovered_ && !widgets_[*hovered_].mouse_only) focus_ = *hovered_;
        if (event.type == pointer_down) pressed_ = hovered_;
        return offer(event) || hovered_.has_value();
    }
    if (offer(event)) {
        if (event.type == pointer_up) pressed_.reset();
        if (event.type == press) audio_->play("ui/move");
        return true;
    }
    if (event.type == pointer_up) {
        const std::optional<int> pressed = std::exchange(pressed_, std::nullopt);
        if (pressed && pressed == widget_at(event.at)) activate(*pressed);
        return pressed.has_value();
    }
    if (event.direction() != Vec2{}) {
        move_focus(event.direction());
        return true;
    }
    if (!event.taps(Control::confirm)) return false;
    activate(focus_);
    return true;
}

bool Menu::offer(const InputEvent& event) {
    const std::function<bool(const InputEvent&)> handle = widgets_[focus_].handle;
    return handle && handle(event);
}

void Menu::draw(Canvas& canvas) const {
    for (int index = 0; index < std::ssize(widgets_); ++index) {
        const Widget& widget = widgets_[index];
        if (widget.hidden || !widget.draw) continue;
        widget.draw(canvas, widget, widget.mouse_only ? hovered_ == index : focus_ == index);
    }
}

// Later widgets lie on top.
std::optional<int> Menu::widget_at(Vec2 point) const {
    for (int index = static_cast<int>(widgets_.size()) - 1; index >= 0; --index) {
        if (!widgets_[index].hidden && widgets_[index].box.contains(point)) return index;
    }
    return std::nullopt;
}

void Menu::move_focus(Vec2 direction) {
    const Rect from = widgets_[focus_].box;
    std::vector<Rect> boxes;
    boxes.reserve(widgets_.size());
    for (const Widget& widget : widgets_) boxes.push_back(widget.mouse_only ? from : widget.box);
    if (const std::optional<int> next = nearest_toward(from, direction, boxes)) {
        focus_ = *next;
        audio_->play("ui/move");
    }
}

void Menu::activate(int index) {
    const std::function<void()> act = widgets_[index].activate;
    audio_->play("ui/tap");
    if (act) act();
}

std::optional<int> nearest_toward(Rect from, Vec2 direction, std::span<const Rect> boxes) {
    constexpr float cost_of_straying = 3;
    const Vec2 ahead{std::abs(direction.x), std::abs(direction.y)};
    const Vec2 aside{ahead.y, ahead.x};
    std::optional<int> best;
    float least_cost = std::numeric_limits<float>::max();
    for (int index = 0; index < std::ssize(boxes); ++index) {
        const Vec2 offset = boxes[index].centre() - from.centre();
        const Vec2 reach =
            Vec2{boxes[index].width + from.width, boxes[index].height + from.height} * 0.5F;
        const float gap = offset.dot(direction) - reach.dot(ahead);
        if (gap < -0.5F) continue;
        const float stray = std::abs(offset.dot(aside));
        const float cost =
            gap + cost_of_straying * std::max(0.F, stray - reach.dot(aside)) + stray / 100;
        if (cost < least_cost) best = index;
        least_cost = std::min(least_cost, cost);
    }
    return best;
}

}  // namespace perennial
