// Crates on the play screen.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "content/crates/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "game/views/crates/actors.hpp"
#include "game/views/crates/pointer_input.hpp"
#include "game/views/view.hpp"

namespace perennial::crates {

class CratesView final : public View {
public:
    CratesView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const Yard& yard, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    [[nodiscard]] float cell_size() const override { return projection_.scale; }
    bool handle(const InputEvent& event) override;
    void before_tick(const HeldControls& held) override;
    void update(float seconds) override { actors_.update(seconds); }
    void draw_scenery(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> whereabouts(float /*between_ticks*/) const override {
        return actors_.keeper_place();
    }
    [[nodiscard]] std::optional<Vec2> on_board(Vec2 place, float /*between_ticks*/) const override {
        return projection_.at(place);
    }
    [[nodiscard]] bool is_acting() const override { return actors_.is_moving(); }
    [[nodiscard]] int ticks_between_shown_moves() const override { return 3; }
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<Control> buttons_down() const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;

private:
    // The moves that one click made, which undo and redo take as one.
    struct ClickMoves {
        int first = 0;
        int end = 0;
    };

    // A direction that is being held, and so goes on walking or goes on pushing.
    struct Hold {
        Control control;
        Step step;
        int ticks = 0;
    };

    void follow_change(const Change<Rules>& change);
    void follow_hint(std::span<const Timed<Step>> plan);
    void start_step(Control control, Direction direction);
    void run(std::span<const Step> steps);
    void widen_undo_or_redo(const InputEvent& event);
    [[nodiscard]] const Yard& yard() const { return play_->level().yard; }
    [[nodiscard]] const Placement& now() const { return play_->state().now; }
    [[nodiscard]] std::vector<Step> hinted_steps() const;

    Playthrough<Rules>* play_;
    Audio* audio_;
    Rect room_ = ViewRoom().area;
    GridProjection projection_;
    Actors actors_;
    PointerInput pointer_;
    std::optional<Line> hinted_;  // What is left of it.
    std::optional<Hold> hold_;
    std::vector<ClickMoves> clicks_;
};

}  // namespace perennial::crates
