// Orbit on the play screen.
#pragma once

#include <concepts>
#include <vector>

#include "content/orbit/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "game/views/orbit/effects.hpp"
#include "game/views/orbit/framing.hpp"
#include "game/views/orbit/painter.hpp"
#include "game/views/orbit/trail.hpp"
#include "game/views/view.hpp"

namespace perennial::orbit {

class OrbitView final : public View {
public:
    template <std::derived_from<Rules> R>
    OrbitView(Playthrough<R>& play, Audio& audio)
        : OrbitView(play, play.level(), play.state(), audio) {
        play.listen([this](const Change<R>& change) {
            follow(change.cause, change.origin, change.events);
        });
    }

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    [[nodiscard]] TouchScheme touch_scheme() const override { return TouchScheme::holds; }
    bool handle(const InputEvent& /*event*/) override { return false; }
    void before_tick(const HeldControls& held) override;
    void become_ghost() override { is_ghost_ = true; }
    void update(float seconds) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    void draw_cards(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> whereabouts(float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> on_board(Vec2 place, float between_ticks) const override;
    [[nodiscard]] bool is_acting() const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;
    [[nodiscard]] std::vector<Control> buttons_down() const override;
    [[nodiscard]] std::optional<int> practice_tick() const override;

private:
    OrbitView(AnyPlaythrough& play, const Level& level, const State& state, Audio& audio);

    void act(Action action) { play_->apply(Rules::action_number(action)); }
    void follow(Cause cause, const State& origin, std::span<const Event> events);
    [[nodiscard]] Scene scene_at(float between_ticks) const;
    void draw_ship(Canvas& canvas, Scene scene, const CameraProjection& projection) const;
    [[nodiscard]] const Level& level() const { return *level_; }

    AnyPlaythrough* play_;
    const Level* level_;
    const State* state_;
    State previous_;  // A tick ago.
    Framing framing_;
    Trail trail_;
    Effects effects_;
    std::vector<Vector> bounds_;
    bool is_turned_ = false;
    bool is_ghost_ = false;
    // A button that is still down from the menu must not throw the ship out of its first orbit.
    bool primary_is_armed_ = false;
    bool secondary_was_down_ = false;
    float since_start_ = 0;  // Seconds.
    float since_ended_ = 0;
};

}  // namespace perennial::orbit
