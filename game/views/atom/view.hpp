// Atom on the play screen.
#pragma once

#include "content/atom/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "game/views/atom/avatar.hpp"
#include "game/views/atom/effects.hpp"
#include "game/views/gauges.hpp"

namespace perennial::atom {

class AtomView final : public View {
public:
    AtomView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    [[nodiscard]] TouchScheme touch_scheme() const override { return TouchScheme::holds; }
    bool handle(const InputEvent& /*event*/) override { return false; }
    void before_tick(const HeldControls& held) override;
    void become_ghost() override;
    void update(float seconds) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw_card_frames(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    void draw_cards(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> whereabouts(float between_ticks) const override {
        return avatar_.place(play_projection, between_ticks);
    }
    [[nodiscard]] bool is_acting() const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;
    [[nodiscard]] std::vector<Control> buttons_down() const override;

private:
    void follow(const Change<Rules>& change);
    void draw_wave(Canvas& canvas, const PolarProjection& projection, float between_ticks) const;
    void draw_core(Canvas& canvas, const PolarProjection& projection, Vec2 player) const;
    // The wave's clock, between the previous tick's and the present one's.
    [[nodiscard]] float clock_at(float between_ticks) const;
    [[nodiscard]] float since_announced() const;
    // No more ticks come, because the level or the plan that was playing it has ended.
    [[nodiscard]] bool has_stopped() const;
    [[nodiscard]] bool has_ended() const { return is_over(play_->level(), play_->state()); }
    [[nodiscard]] bool is_cleared() const { return has_ended() && play_->state().health > 0; }

    Playthrough<Rules>* play_;
    Audio* audio_;
    Effects effects_;
    Avatar avatar_;
    CardPlaces places_;
    // In seconds.
    float since_start_ = 0;
    float since_tick_ = 0;
};

}  // namespace perennial::atom
