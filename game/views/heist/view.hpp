// Heist on the play screen. Everyone sees the whole arena; a tall window adds a close-up.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/heist/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "game/views/heist/effects.hpp"
#include "game/views/heist/rollbacks.hpp"
#include "game/views/heist/scoreboard.hpp"
#include "game/views/view.hpp"

namespace perennial::heist {

// The control that is named for one of Heist's buttons. Use is E or RB, and Q or Y work too.
Control control_for(Buttons button, Device device);

class HeistView final : public View {
public:
    HeistView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    [[nodiscard]] TouchScheme touch_scheme() const override { return TouchScheme::sticks; }
    [[nodiscard]] int seats() const override { return seat_count; }
    [[nodiscard]] bool shares_keyboard() const override { return shares_keyboard_; }
    void show_match(const MatchSeats& seats) override { match_ = seats; }
    [[nodiscard]] SeatLook seat_look(int seat) const override;
    [[nodiscard]] SeatInput seat_input(const HeldControls& held) const override;
    bool handle(const InputEvent& event) override;
    void before_tick(const HeldControls& held) override;
    void become_ghost() override { is_ghost_ = true; }
    void update(float seconds) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw_card_frames(Canvas& canvas) const override { scoreboard_.draw_frames(canvas); }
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
    [[nodiscard]] int own_seat() const { return match_ ? match_->own_seat : 0; }
    [[nodiscard]] const Runner& own_runner() const { return play_->state().runners[own_seat()]; }
    // Whether someone at this screen has the seat.
    [[nodiscard]] bool is_played_here(int seat) const {
        return match_ ? seat == match_->own_seat : !play_->state().runners[seat].is_bot;
    }
    [[nodiscard]] std::string footnote(Device device) const;
    void follow(const Change<Rules>& change);
    void remember_places(const State& state);
    // In tiles, as it is shown.
    [[nodiscard]] Vec2 foot_of(int seat, float between_ticks) const;
    void draw_close_up(Canvas& canvas, float between_ticks) const;

    Playthrough<Rules>* play_;
    int scenery_;
    GridProjection projection_;
    Effects effects_;
    Scoreboard scoreboard_;
    std::optional<MatchSeats> match_;
    Rollbacks rollbacks_;
    int newest_tick_;
    Rect close_up_;                             // In the window. Empty if there is no room for it.
    Follower eye_;                              // Of the close-up, on the board.
    std::array<Vec2, seat_count> last_feet_{};  // A tick ago.
    std::array<int, seat_count> idle_ticks_{};
    Device device_ = Device::keyboard;  // The last that was pressed.
    bool shares_keyboard_ = false;
    bool is_ghost_ = false;
    float seconds_ = 0;
    float since_tick_ = 0;
};

}  // namespace perennial::heist
