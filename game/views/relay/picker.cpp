#include "game/views/relay/picker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "content/relay/passwords.hpp"
#include "engine/rules/fingerprint.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"

namespace perennial::relay {
namespace {

constexpr float picker_gap = 6;
constexpr float picker_margin = 12;
constexpr float picker_heading = 40;

}  // namespace

Picker Picker::of_roles() {
    return {"Who are you?", {{"relay/agent", "Agent"}, {"relay/hacker", "Hacker"}}, 2, 1};
}

Picker Picker::of_icons() {
    static_assert(fingerprint_icons.size() == icon_count);
    std::vector<Choice> icons;
    icons.reserve(icon_count);
    for (const std::string_view icon : fingerprint_icons)
        icons.push_back({fmt::format("icons/{}", icon)});
    return {"Password", icons, 4, password_length};
}

void Picker::lay_out(const Frame& frame, Rect room) {
    const int rows = count() / columns_;
    const float side = picks_ == 1 ? 116 : std::max(frame.target(), frame.is_wide() ? 60.F : 52.F);
    const Vec2 size =
        Vec2{real(columns_), real(rows)} * (side + picker_gap) - Vec2{picker_gap, picker_gap};
    panel_ = Rect::around(room.centre(), size.x + 2 * picker_margin,
                          size.y + picker_heading + 2 * picker_margin)
                 .kept_in(frame.safe);
    grid_ = panel_.grown(-picker_margin);
    take_top(grid_, picker_heading);
}

Rect Picker::box_of(int choice) const {
    return cell_in_grid(grid_, choice, columns_, count() / columns_, picker_gap);
}

std::optional<int> Picker::result() const {
    if (std::ssize(picked_) < picks_) return std::nullopt;
    int number = 0;
    for (const int digit : picked_) number = number * count() + digit;
    return number;
}

void Picker::handle(const perennial::InputEvent& event) {
    if (event.type == InputEvent::Type::pointer_down) {
        is_cancelled_ = !panel_.contains(event.at);
        for (int choice = 0; choice < count(); ++choice) {
            if (box_of(choice).grown(picker_gap / 2).contains(event.at))
                picked_.push_back(cursor_ = choice);
        }
    }
    if (event.device == Device::mouse) return;
    const Vec2 way = event.direction();
    const int column = (cursor_ % columns_ + static_cast<int>(way.x) + columns_) % columns_;
    cursor_ =
        (cursor_ / columns_ * columns_ + column + static_cast<int>(way.y) * columns_ + count()) %
        count();
    if (event.taps(Control::primary)) picked_.push_back(cursor_);
    if (event.taps(Control::secondary) || event.taps(Control::erase)) {
        is_cancelled_ = picked_.empty();
        if (!is_cancelled_) picked_.pop_back();
    }
}

void Picker::draw(Canvas& canvas, Device device) const {
    paint_panel(canvas, panel_);
    Rect head{grid_.x, panel_.y + picker_margin - 4, grid_.width, picker_heading};
    canvas.text(heading_, left_of(head, 2), theme::label());
    for (int slot = picks_ - 1; slot >= 0 && picks_ > 1; --slot) {
        const Vec2 at = take_right(head, 34, 2).centre();
        canvas.disc(at, 16, theme::background);
        if (slot < std::ssize(picked_)) canvas.sprite(choices_[picked_[slot]].art, at, 24);
    }
    for (int choice = 0; choice < count(); ++choice) {
        Rect box = box_of(choice);
        canvas.rounded(box, 12, theme::background);
        if (choice == cursor_ && !is_pointer(device))
            paint_focus_ring(canvas, box, 12, theme::aqua);
        const auto& [art, label] = choices_[choice];
        if (!label.empty())
            canvas.text(label, take_bottom(box, 36).centre(),
                        theme::label(theme::text, Align::centre));
        canvas.sprite(art, box.centre(), 0.72F * box.height);
    }
}

}  // namespace perennial::relay
