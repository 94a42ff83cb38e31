// Spin on the play screen.
#pragma once

#include <optional>

#include "content/spin/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "engine/ui/visual_effects.hpp"
#include "game/views/gauges.hpp"
#include "game/views/spin/crowd.hpp"
#include "game/views/spin/painter.hpp"
#include "game/views/view.hpp"

namespace perennial::spin {

inline constexpr Dial play_dial{{}, 232};

class SpinView final : public View {
public:
    SpinView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const Forecast& forecast, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    [[nodiscard]] TouchScheme touch_scheme() const override { return TouchScheme::holds; }
    bool handle(const InputEvent& event) override;
    void before_tick(const HeldControls& held) override;
    void update(float seconds) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw_card_frames(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    void draw_cards(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] bool is_acting() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;
    [[nodiscard]] std::vector<Control> buttons_down() const override;

private:
    void follow(const Change<Rules>& change);
    void follow_event(const Event& event);
    void follow_alignment(const State& before);
    void draw_hub(Canvas& canvas) const;
    [[nodiscard]] const State& state() const { return play_->state(); }

    Playthrough<Rules>* play_;
    Audio* audio_;
    VisualEffects visuals_;
    Crowd crowd_;
    CardPlaces places_;

    // Where they were a tick ago.
    int earlier_sky_ = 0;
    int earlier_disc_ = 0;
    int later_disc_ = 0;  // After the last tick, and before any drag since.

    std::optional<InputEvent> pointer_;  // The last that was heard of the one that drags.
    float dragged_degrees_ = 0;          // Not yet given to the rules.
    int ticks_in_line_ = 0;
    float since_tick_ = 0;  // Seconds.
};

}  // namespace perennial::spin
