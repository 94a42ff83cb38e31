// Gale on the play screen.
#pragma once

#include <optional>
#include <vector>

#include "content/gale/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "game/views/gale/dashboard.hpp"
#include "game/views/gale/effects.hpp"
#include "game/views/gale/helm.hpp"
#include "game/views/view.hpp"

namespace perennial::gale {

class GaleView final : public View {
public:
    GaleView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    [[nodiscard]] TouchScheme touch_scheme() const override { return TouchScheme::leads; }
    bool handle(const InputEvent& event) override;
    void before_tick(const HeldControls& held) override;
    void become_ghost() override { is_ghost_ = true; }
    void update(float seconds) override;
    void draw_scenery(Canvas& /*canvas*/) const override {}
    void draw_card_frames(Canvas& canvas) const override;
    [[nodiscard]] std::optional<Rect> opaque_box() const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    void draw_cards(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> whereabouts(float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> on_board(Vec2 place, float between_ticks) const override;
    [[nodiscard]] bool races_own_ghost() const override { return true; }
    [[nodiscard]] std::vector<Control> buttons_down() const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] bool is_acting() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;

private:
    void follow(const Change<Rules>& change);
    // Once no more ticks come, the last state is shown whole.
    [[nodiscard]] float settled(float between_ticks) const;
    [[nodiscard]] Vec2 ship_place(float between_ticks) const;
    // From the course to the board.
    [[nodiscard]] Vec2 scroll(float between_ticks) const;
    [[nodiscard]] Vec2 baron_nose(float between_ticks) const;
    [[nodiscard]] ShipPose ship_pose(float between_ticks) const;
    void draw_course(Canvas& canvas, float between_ticks) const;
    void draw_streaks(Canvas& canvas, float between_ticks) const;
    void draw_shells(Canvas& canvas, float between_ticks) const;

    Playthrough<Rules>* play_;
    int scenery_;
    Helm helm_;
    Effects effects_;
    Dashboard dashboard_;
    State last_;                             // A tick ago.
    Follower baron_;                         // He follows the ship's height.
    std::vector<Timed<int>> passed_shells_;  // Their rows.
    float seconds_ = 0;
    float since_tick_ = 0;
    bool is_ghost_ = false;
};

}  // namespace perennial::gale
