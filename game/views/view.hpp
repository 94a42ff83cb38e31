// A view turns input into actions and events into effects, and draws. It is built with its typed
// playthrough; the screens see only this. It draws its board in coordinates of its own, which its
// camera maps to the window, and its cards in the window's.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/audio/tension.hpp"
#include "engine/graphics/frame.hpp"
#include "engine/input/seats.hpp"
#include "engine/ui/camera.hpp"
#include "engine/ui/touch_pad.hpp"
#include "game/views/match_seats.hpp"

namespace perennial {

// What the play screen leaves free. At first it is that of the usual window.
struct ViewRoom {
    Frame frame = Frame::of(usual_window);
    Rect area{44, 122, 1192, 488};
    Rect aside{};  // On a phone, a small spare box beside a real-time mode's buttons.
};

struct Readout {
    std::string headline;  // Progress towards the goal.
    std::string footnote{};
    std::vector<Prompt> prompts{};  // The mode's own, before the shared ones.
    std::string result{};           // What a win's results add, such as "12 pushes, par 10".
    // Where a loss is better followed by another level than by a retry: the name of that button.
    std::string_view fresh_start{};
};

// Whether play is paused or over, in which case a view shows the last state and not one between
// two.
constexpr bool have_ticks_stopped(float seconds_since_tick) {
    return seconds_since_tick > 2.F / ticks_per_second;
}

// For what goes on at the pace of ticks once they have stopped: how many fall in these next
// seconds.
constexpr int ticks_in(float since, float seconds) {
    return static_cast<int>((since + seconds) * ticks_per_second) -
           static_cast<int>(since * ticks_per_second);
}

class View {
public:
    View() = default;
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    virtual ~View() = default;

    // Fits the camera, before anything else and after each resize.
    virtual void lay_out(const ViewRoom& room) = 0;
    // The size on the board of what must be pointed at, if anything must. Small cells zoom.
    [[nodiscard]] virtual float cell_size() const { return 0; }
    [[nodiscard]] virtual TouchScheme touch_scheme() const { return TouchScheme::points; }
    [[nodiscard]] virtual int seats() const { return 1; }
    // Whether the keys round the arrows work a seat of their own now.
    [[nodiscard]] virtual bool shares_keyboard() const { return false; }

    // These three are for a mode with seats. Once it is told who sits where, it shows a networked
    // match: its playthrough is a prediction, which is rolled back and played again many times.
    virtual void show_match(const MatchSeats& /*seats*/) {}
    [[nodiscard]] virtual SeatLook seat_look(int /*seat*/) const { return {}; }
    [[nodiscard]] virtual SeatInput seat_input(const HeldControls& /*held*/) const { return 0; }

    // True if the event was for the view. Its place is on the board.
    virtual bool handle(const InputEvent& event) = 0;
    // Where a real-time mode turns what is held into actions, once for each seat.
    virtual void before_tick(const HeldControls& /*held*/) {}
    // From now on a plan plays, not the player: an action mode draws its avatar as a ghost.
    virtual void become_ghost() {}
    // Runs animations, which never touch the rules.
    virtual void update(float seconds) = 0;

    // What never changes in this level. It is drawn once, over the backdrop, and kept.
    virtual void draw_scenery(Canvas& canvas) const = 0;
    virtual void draw_card_frames(Canvas& /*canvas*/) const {}
    // What `draw` always paints over completely. Leaving the scenery out there saves time.
    [[nodiscard]] virtual std::optional<Rect> opaque_box() const { return std::nullopt; }
    // `between_ticks` runs from 0 at the previous state to 1 at the present one.
    virtual void draw(Canvas& canvas, float between_ticks) const = 0;
    virtual void draw_cards(Canvas& /*canvas*/, float /*between_ticks*/) const {}

    // For racing a ghost: where the avatar is, in the level's own coordinates, if the mode has one.
    [[nodiscard]] virtual std::optional<Vec2> whereabouts(float /*between_ticks*/) const {
        return std::nullopt;
    }
    // Where such a place is on the board; empty while it is out of sight.
    [[nodiscard]] virtual std::optional<Vec2> on_board(Vec2 place, float /*between_ticks*/) const {
        return place;
    }

    // Whether a retry races the best try so far: the quickest win, or else the highest score.
    [[nodiscard]] virtual bool races_own_ghost() const { return false; }

    // What a player would be pressing to do what is being shown: in real time what is held now, and
    // otherwise what gives the action in motion. Empty where actions are given by pointing.
    [[nodiscard]] virtual std::vector<Control> buttons_down() const { return {}; }
    // After a loss, the tick of this try from which it can be practised again, if there is one.
    [[nodiscard]] virtual std::optional<int> practice_tick() const { return std::nullopt; }

    // What the music follows.
    [[nodiscard]] virtual Tension tension() const { return {.action = 0.5F}; }

    // Whether the last action is still being shown. The results wait for it; input does not.
    [[nodiscard]] virtual bool is_acting() const = 0;
    // How long a turn-based plan then rests, so that its moves can be followed.
    [[nodiscard]] virtual int ticks_between_shown_moves() const { return 30; }
    [[nodiscard]] virtual Readout readout(Device device) const = 0;
    // The ids of the mode's lessons that the present position calls for, the most pressing first.
    [[nodiscard]] virtual std::vector<std::string_view> lessons() const = 0;
    // The ids of the lessons on the basic move and on every kind of piece that this level has, in
    // sight or not. Those that the player has not met are shown before the first move.
    [[nodiscard]] virtual std::vector<std::string_view> pieces() const { return lessons(); }
    // The id of the lesson on what is at this place, for a resting mouse or a long press; empty if
    // there is none.
    [[nodiscard]] virtual std::string_view lesson_at(Vec2 /*place*/) const { return {}; }

    // The ids of the entries of the mode's collections that the player has before him now.
    [[nodiscard]] virtual std::vector<std::string_view> discoveries() const { return {}; }

    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }

private:
    Camera camera_;
};

}  // namespace perennial
