// A card laid over a screen, which takes its input: pause, results, set-up and the like.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "engine/ui/menu.hpp"

namespace perennial {

struct PanelPlan {
    Rect box;
    float dimming = 0.72F;  // Of the screen behind.
    std::vector<Widget> widgets{};
    int focus = 0;
    // Draws what is not a widget. `age` is in seconds since the panel opened.
    std::function<void(Canvas&, float age)> decorate{};
    // Called as the age grows from one value to the next, for sounds.
    std::function<void(float from, float to)> on_time{};
    // `back` also answers a click outside a panel that dims the screen.
    std::map<Control, std::function<void()>> shortcuts{};
};

// The place on a screen for one panel at a time.
class Overlay {
public:
    explicit Overlay(Audio& audio) : menu_(audio) {}

    void open(PanelPlan plan);
    // For a panel whose contents have changed: keeps its focus and its age.
    void refresh(PanelPlan plan);
    void close() { plan_.reset(); }

    [[nodiscard]] bool is_open() const { return plan_ != nullptr; }
    [[nodiscard]] bool covers(Vec2 point) const { return plan_ && plan_->box.contains(point); }
    [[nodiscard]] const Menu& menu() const { return menu_; }

    // True if the event meant something to the panel.
    bool handle(const InputEvent& event);
    void update(float seconds);
    void draw(Canvas& canvas) const;

private:
    std::shared_ptr<const PanelPlan> plan_;  // Shared, since its own callbacks may replace it.
    Menu menu_;
    float age_ = 0;
};

}  // namespace perennial
