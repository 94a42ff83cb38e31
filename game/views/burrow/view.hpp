// Burrow on the play screen.
#pragma once

#include <optional>
#include <vector>

#include "content/burrow/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "game/views/burrow/cards.hpp"
#include "game/views/burrow/effects.hpp"
#include "game/views/view.hpp"

namespace perennial::burrow {

// What everyone sees round the hero, in tiles.
inline constexpr Vec2 sight_tiles{19, 11};

// The control for one of Burrow's buttons. A rope is Q or Y and a bomb is E or RB, which the usual
// bindings pair the other way round.
Control control_for(Buttons button, Device device);

class BurrowView final : public View {
public:
    BurrowView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    [[nodiscard]] TouchScheme touch_scheme() const override { return TouchScheme::sticks; }
    bool handle(const InputEvent& event) override;
    void before_tick(const HeldControls& held) override;
    void become_ghost() override { is_ghost_ = true; }
    void update(float seconds) override;
    void draw_scenery(Canvas& /*canvas*/) const override {}
    void draw_card_frames(Canvas& canvas) const override { cards_.draw_frames(canvas); }
    [[nodiscard]] std::optional<Rect> opaque_box() const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    void draw_cards(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> whereabouts(float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> on_board(Vec2 place, float between_ticks) const override;
    [[nodiscard]] std::vector<Control> buttons_down() const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] bool is_acting() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;

private:
    void follow(const Change<Rules>& change);
    void cut_to_hero();
    void follow_hero();
    // Where the middle of the picture should be, in tiles.
    [[nodiscard]] Vec2 focus() const;
    // From the cave to the board.
    [[nodiscard]] Vec2 scroll(float between_ticks) const;
    [[nodiscard]] Vec2 hero_foot(float between_ticks) const;
    // Once no more ticks come, the last state is shown whole.
    [[nodiscard]] float settled(float between_ticks) const;
    [[nodiscard]] bool is_in_sight(Cell cell) const;
    void draw_cave(Canvas& canvas, float between_ticks) const;

    Playthrough<Rules>* play_;
    int scenery_;
    GridProjection projection_;
    Effects effects_;
    Cards cards_;
    Follower eye_;
    // A tick ago.
    Body last_hero_;
    std::vector<Actor> last_actors_;
    Device device_ = Device::keyboard;  // The last that was pressed.
    int peering_ticks_ = 0;             // For which he has stood looking up or down.
    float seconds_ = 0;
    float since_tick_ = 0;
    bool is_ghost_ = false;
};

}  // namespace perennial::burrow
