// Relay on the play screen: view.cpp takes input, view_drawing.cpp draws, and view_readout.cpp has
// the words and lessons.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/relay/rules.hpp"
#include "engine/audio/audio.hpp"
#include "engine/rules/playthrough.hpp"
#include "engine/ui/visual_effects.hpp"
#include "game/views/grid_projection.hpp"
#include "game/views/relay/picker.hpp"
#include "game/views/relay/role_cards.hpp"
#include "game/views/relay/steering.hpp"
#include "game/views/view.hpp"

namespace perennial::relay {

GridProjection whole_floor_in(Rect box);

class RelayView final : public View {
public:
    RelayView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery) {
        draw_picture(canvas, snapshot.level, box, scenery);
    }

    void lay_out(const ViewRoom& room) override;
    [[nodiscard]] int seats() const override { return is_pair() ? 2 : 1; }
    [[nodiscard]] bool shares_keyboard() const override { return is_pair(); }
    bool handle(const InputEvent& event) override;
    void before_tick(const HeldControls& held) override;
    void become_ghost() override;
    void update(float seconds) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    void draw_cards(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] std::vector<Control> buttons_down() const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] bool is_acting() const override {
        return play_->state().is_won && since_tick_ < 0.7F;
    }
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;

    [[nodiscard]] const GridProjection& projection() const { return projection_; }
    [[nodiscard]] Role selected() const { return selected_; }
    [[nodiscard]] const RoleCards& cards() const { return cards_; }
    [[nodiscard]] const std::optional<Picker>& picker() const { return picker_; }

private:
    [[nodiscard]] bool is_pair() const {
        return play_->level().options.form == Options::Form::pair;
    }
    [[nodiscard]] bool shows(Role layer) const {
        return play_->state().has_role(play_->level(), layer);
    }
    void open(Picker picker);
    void handle_picker(const InputEvent& event);
    void handle_tap(Vec2 point);
    void select(Role role);
    void steer(Role role);
    void follow(const Change<Rules>& change);
    void start_over();
    void cue(const Event& event);
    void find_pending();

    [[nodiscard]] Vec2 place_shown(Role role, float between_ticks) const;
    void draw_figure(Canvas& canvas, Role role, float between_ticks) const;
    void draw_wires(Canvas& canvas) const;
    [[nodiscard]] std::string headline() const;

    Playthrough<Rules>* play_;
    Audio* audio_;
    Reach reach_;
    int scenery_;
    ViewRoom room_;
    GridProjection projection_;
    VisualEffects effects_;
    RoleCards cards_;
    std::optional<Picker> picker_;
    std::array<Steering, 2> steering_{Steering(Role::agent), Steering(Role::hacker)};
    Role selected_ = Role::agent;  // The first seat's. A second seat has the other.
    DeviceSet pending_ = 0;        // Those that could be worked now, to some use.
    std::array<float, most_devices> opened_{};
    std::array<Cell, 2> last_places_{};  // A tick ago.
    float graph_share_ = 0;              // From 0 with the floor in front, to 1 with the graph.
    Device device_ = Device::keyboard;
    // The press that is held did something else, so it is no press of Work.
    bool ignores_work_ = false;
    bool is_ghost_ = false;
    float seconds_ = 0;
    float since_tick_ = 0;
};

}  // namespace perennial::relay
