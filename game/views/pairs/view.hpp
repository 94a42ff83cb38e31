// Pairs on the play screen.
#pragma once

#include <optional>

#include "content/pairs/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "game/views/pairs/tray_animator.hpp"
#include "game/views/view.hpp"

namespace perennial::pairs {

class PairsView final : public View {
public:
    PairsView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const Board& board, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    bool handle(const InputEvent& event) override;
    void update(float seconds) override { animator_.update(seconds); }
    void draw_scenery(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] bool is_acting() const override { return animator_.is_acting(); }
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<Control> buttons_down() const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;

private:
    void follow_change(const Change<Rules>& change);
    bool follow_pointer(const InputEvent& event);
    void tilt(Direction direction);
    void draw_forecast(Canvas& canvas, Direction direction) const;
    [[nodiscard]] const Board& board() const { return play_->level().board; }
    // The side of the tray that a point lies beyond, if it lies beyond one.
    [[nodiscard]] std::optional<Direction> side_at(Vec2 point) const;

    Playthrough<Rules>* play_;
    GridProjection projection_;
    Rect table_;  // What the tray and the plates take.
    TrayAnimator animator_;
    std::optional<Direction> hinted_;
    std::optional<Direction> hovered_;
    SwipeReader swipes_{false};
};

}  // namespace perennial::pairs
