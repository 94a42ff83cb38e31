#include "engine/ui/touch_pad.hpp"

#include <algorithm>
#include <cmath>

#include "engine/input/bindings.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {
namespace {

constexpr float stick_radius = 46;
constexpr float dead_radius = 12;
// The sine of 22.5 degrees: each of the eight directions has an equal share of the circle.
constexpr float least_share_of_tilt = 0.383F;

void paint_stick(Canvas& canvas, Vec2 anchor, Vec2 knob, float opacity) {
    canvas.disc(anchor, stick_radius, theme::shadow.faded(0.5F * opacity));
    canvas.outline(Rect::around(anchor, 2 * stick_radius, 2 * stick_radius), stick_radius, 3,
                   theme::quiet.faded(opacity));
    canvas.disc(knob, 0.5F * stick_radius, theme::text.faded(0.8F * opacity));
}

}  // namespace

void TouchPad::set(TouchScheme scheme, const std::vector<Prompt>& prompts, const Frame& frame,
                   Rect box, Vec2 stick_home) {
    constexpr float largest_pitch = 104;
    scheme_ = scheme;
    stick_home_ = stick_home;
    middle_ = frame.safe.centre().x;
    buttons_.clear();
    if (scheme == TouchScheme::points || prompts.empty()) return;
    // The number of columns that gives the largest buttons.
    const auto count = static_cast<int>(prompts.size());
    const auto pitch_with = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        return std::min({largest_pitch, box.width / real(columns), box.height / real(rows)});
    };
    int columns = count;
    for (int fewer = count - 1; fewer > 0; --fewer) {
        if (pitch_with(fewer) > pitch_with(columns)) columns = fewer;
    }
    const float pitch = pitch_with(columns);
    // The gap between buttons gives way before they become too small to touch.
    const float radius = std::max(pitch / 2 - 4, std::min(pitch, frame.target()) / 2);
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const Vec2 steps{real(index % columns) + 0.5F, real(row) + 0.5F};
        buttons_.push_back(
            {prompts[index], Vec2{box.right(), box.bottom()} - steps * pitch, radius});
    }
}

TouchPad::Finger TouchPad::finger_at(Vec2 point) const {
    // A thumb is not looked at, so a near miss counts.
    constexpr float reach = 1.35F;
    const auto distance = [&](const Button& each) {
        return (each.centre - point).length() / each.radius;
    };
    const auto nearest = std::ranges::min_element(buttons_, {}, distance);
    if (nearest != buttons_.end() && distance(*nearest) <= reach)
        return {Finger::Role::button, nearest->prompt.control, point, point};
    Finger finger{Finger::Role::holding, Control::primary, point, point};
    if (scheme_ == TouchScheme::sticks)
        finger.role = point.x < middle_ ? Finger::Role::steering : Finger::Role::aiming;
    if (scheme_ == TouchScheme::leads) {
        const bool has_leader = std::ranges::any_of(
            fingers_, [](const auto& each) { return each.second.role == Finger::Role::leading; });
        finger.role = has_leader ? Finger::Role::button : Finger::Role::leading;
    }
    return finger;
}

std::set<Control> TouchPad::held() const {
    std::set<Control> controls;
    for (const auto& [pointer, finger] : fingers_) {
        if (finger.role <= Finger::Role::holding) controls.insert(finger.control);
        const Vec2 tilt = finger.at - finger.anchor;
        if (finger.role != Finger::Role::steering || tilt.length() < dead_radius) continue;
        const float least = least_share_of_tilt * tilt.length();
        if (std::abs(tilt.x) > least) controls.insert(tilt.x < 0 ? Control::left : Control::right);
        if (std::abs(tilt.y) > least) controls.insert(tilt.y < 0 ? Control::up : Control::down);
    }
    return controls;
}

std::vector<InputEvent> TouchPad::translate(const InputEvent& event) {
    using enum InputEvent::Type;
    if (event.type == focus_lost) fingers_.clear();
    if (scheme_ == TouchScheme::points || event.device != Device::touch || !event.is_of_pointer())
        return {event};
    const std::set<Control> before = held();
    if (event.type == pointer_down) fingers_[event.pointer] = finger_at(event.at);
    if (!fingers_.contains(event.pointer)) return {};
    Finger& finger = fingers_[event.pointer];
    finger.at = event.at;
    // A stick is pulled along by a thumb that passes its rim, so that turning back is always quick.
    const Vec2 tilt = finger.at - finger.anchor;
    if (tilt.length() > stick_radius)
        finger.anchor = finger.at - tilt * (stick_radius / tilt.length());

    std::vector<InputEvent> events;
    if (finger.role == Finger::Role::holding || finger.role == Finger::Role::leading)
        events.push_back(event);
    if (finger.role == Finger::Role::aiming) {
        const bool aims = event.type != pointer_up && tilt.length() >= dead_radius;
        events.push_back({.type = aim,
                          .device = Device::touch,
                          .time = event.time,
                          .at = aims ? tilt * (1 / tilt.length()) : Vec2{}});
    }
    if (event.type == pointer_up) fingers_.erase(event.pointer);
    const std::set<Control> after = held();
    for (const Control control : before) {
        if (!after.contains(control))
            events.push_back({release, control, Device::touch, event.time});
    }
    for (const Control control : after) {
        if (!before.contains(control))
            events.push_back({press, control, Device::touch, event.time});
    }
    return events;
}

void TouchPad::draw(Canvas& canvas, Device device) const {
    const std::set<Control> down = held();
    for (const auto& [prompt, centre, radius] : buttons_) {
        const bool is_down = down.contains(prompt.control);
        const float opacity = prompt.enabled ? 1 : 0.35F;
        const std::string key =
            device == Device::mouse ? "" : bindings().label(prompt.control, device);
        canvas.disc(centre, radius, (is_down ? theme::line : theme::panel).faded(0.85F));
        canvas.outline(Rect::around(centre, 2 * radius, 2 * radius), radius, 3,
                       (is_down ? theme::text : theme::quiet).faded(0.7F * opacity));
        canvas.sprite(prompt.icon, centre - Vec2{0, key.empty() ? 0 : 0.25F * radius},
                      1.1F * radius, {Color{}.faded(opacity)});
        canvas.text(key, centre + Vec2{0, 0.52F * radius}, theme::tag(theme::text, Align::centre));
    }
    if (scheme_ != TouchScheme::sticks || device != Device::touch) return;
    bool is_steering = false;
    for (const auto& [pointer, finger] : fingers_) {
        if (finger.role >= Finger::Role::steering)
            paint_stick(canvas, finger.anchor, finger.at, 0.8F);
        is_steering = is_steering || finger.role == Finger::Role::steering;
    }
    if (!is_steering) paint_stick(canvas, stick_home_, stick_home_, 0.35F);
}

}  // namespace perennial
