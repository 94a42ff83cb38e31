// Dash on the play screen, in all its variants.
#pragma once

#include <concepts>
#include <optional>

#include "content/dash/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "game/views/dash/direction_input.hpp"
#include "game/views/dash/effects.hpp"
#include "game/views/move_animator.hpp"
#include "game/views/view.hpp"

namespace perennial::dash {

class DashView final : public View {
public:
    template <std::derived_from<SharedRules> R>
    DashView(Playthrough<R>& play, Audio& audio)
        : DashView(play, play.level(), play.state(), audio) {
        play.listen([this](const Change<R>& change) {
            follow_change(change.cause, change.events, change.action);
        });
    }

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const MazeSnapshot& snapshot, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    bool handle(const InputEvent& event) override;
    void before_tick(const HeldControls& /*held*/) override { steer(); }
    void become_ghost() override { is_ghost_ = true; }
    void update(float seconds) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> whereabouts(float /*between_ticks*/) const override {
        return cube_place();
    }
    [[nodiscard]] std::optional<Vec2> on_board(Vec2 place, float /*between_ticks*/) const override {
        return projection_.at(place);
    }
    [[nodiscard]] bool is_acting() const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::vector<Control> buttons_down() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;
    [[nodiscard]] const MazeProjection& projection() const { return projection_; }

private:
    DashView(AnyPlaythrough& play, const Level& level, const State& state, Audio& audio);

    void follow_change(Cause cause, std::span<const Slide> slides, std::optional<Direction> action);
    void steer();
    // These five follow the animation, which may lag behind the state.
    [[nodiscard]] std::optional<Slide> slide_under_way() const;
    [[nodiscard]] std::vector<Stretch> stretches_under_way() const;
    [[nodiscard]] Vec2 cube_place() const;
    [[nodiscard]] bool has_reached_goal() const;
    [[nodiscard]] std::vector<Stretch> path() const;

    [[nodiscard]] Cube cube() const;
    [[nodiscard]] ClockBar clock_bar() const;
    void draw_ends(Canvas& canvas) const;
    void draw_guides(Canvas& canvas) const;
    [[nodiscard]] bool has_clock() const { return level_->kind != Kind::trail; }

    AnyPlaythrough* play_;
    const Level* level_;
    const State* state_;
    const Scenery* scenery_;
    MazeProjection projection_;
    MoveAnimator<Slide> slides_;
    DirectionInput input_;
    Effects effects_;
    std::optional<Direction> hinted_;
    bool is_ghost_ = false;
    float age_ = 0;
};

}  // namespace perennial::dash
