#include "game/screens/panel.hpp"

#include <utility>

#include "engine/ui/easing.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {
namespace {

constexpr float dimming_seconds = 0.2F;

}  // namespace

void Overlay::open(PanelPlan plan) {
    age_ = 0;
    menu_.focus_on(plan.focus);
    refresh(std::move(plan));
}

void Overlay::refresh(PanelPlan plan) {
    menu_.set(std::move(plan.widgets));
    plan_ = std::make_shared<const PanelPlan>(std::move(plan));
}

bool Overlay::handle(const InputEvent& event) {
    const std::shared_ptr<const PanelPlan> plan = plan_;
    if (menu_.handle(event)) return true;
    const bool dismisses = event.type == InputEvent::Type::pointer_down && plan->dimming > 0 &&
                           !plan->box.contains(event.at);
    const auto shortcut = plan->shortcuts.find(dismisses ? Control::back : event.control);
    if (shortcut == plan->shortcuts.end() || !(dismisses || event.taps(event.control)))
        return false;
    shortcut->second();
    return true;
}

void Overlay::update(float seconds) {
    if (plan_ && plan_->on_time) plan_->on_time(age_, age_ + seconds);
    age_ += seconds;
}

void Overlay::draw(Canvas& canvas) const {
    if (!plan_) return;
    if (plan_->dimming > 0) {
        const float opacity = plan_->dimming * ease_out(progress(age_, 0, dimming_seconds));
        canvas.fill(canvas.viewport().whole(), theme::shadow.faded(opacity));
    }
    paint_panel(canvas, plan_->box);
    if (plan_->decorate) plan_->decorate(canvas, age_);
    menu_.draw(canvas);
}

}  // namespace perennial
