// Hop on the play screen.
#pragma once

#include "content/hop/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "game/views/hop/effects.hpp"
#include "game/views/hop/jump_picker.hpp"
#include "game/views/move_animator.hpp"
#include "game/views/view.hpp"

namespace perennial::hop {

class HopView final : public View {
public:
    HopView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    [[nodiscard]] float cell_size() const override { return projection_.scale; }
    bool handle(const InputEvent& event) override;
    void update(float seconds) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] bool is_acting() const override { return jumps_.is_moving(); }
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;

private:
    struct ShownJump {
        JumpAnimation animation;
        State origin;
        bool is_undone = false;
    };

    void follow(const Change<Rules>& change);
    void animate_idle(Actor& actor) const;
    void draw_markers(Canvas& canvas) const;
    [[nodiscard]] const Board& board() const { return play_->level().board; }

    Playthrough<Rules>* play_;
    Audio* audio_;
    HexProjection projection_;
    JumpPicker picker_;
    Effects effects_;
    MoveAnimator<ShownJump> jumps_;
    // Seconds since each of these happened.
    float since_start_ = 0;
    float since_settled_ = 0;
    float since_refused_ = 0;
    Cell refused_ = nowhere;
};

}  // namespace perennial::hop
