// Glean on the play screen, in both of its variants.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "content/glean/rules.hpp"
#include "engine/audio/audio.hpp"
#include "engine/rules/playthrough.hpp"
#include "engine/ui/gestures.hpp"
#include "engine/ui/visual_effects.hpp"
#include "game/views/glean/painter.hpp"
#include "game/views/glean/steering.hpp"
#include "game/views/move_animator.hpp"
#include "game/views/view.hpp"

namespace perennial::glean {

class GleanView final : public View {
public:
    template <typename R>
    GleanView(Playthrough<R>& play, Audio& audio)
        : GleanView(play, play.level(), play.state(), audio) {
        play.listen([this](const Change<R>& change) {
            follow(change.cause, change.origin, change.events, change.plan);
        });
    }

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    // In real time the whole field stays in view, and taps are forgiven instead.
    [[nodiscard]] float cell_size() const override { return takes_turns() ? projection_.scale : 0; }
    bool handle(const InputEvent& event) override;
    void before_tick(const HeldControls& held) override;
    void become_ghost() override { is_ghost_ = !takes_turns(); }
    void update(float seconds) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    void draw_cards(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> whereabouts(float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> on_board(Vec2 place, float /*between_ticks*/) const override {
        return projection_.at(place);
    }
    [[nodiscard]] std::vector<Control> buttons_down() const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] bool is_acting() const override { return beats_.is_moving(); }
    [[nodiscard]] int ticks_between_shown_moves() const override { return 2; }
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;

private:
    struct ShownBeat {
        State from;
        State to;
        Action action = Action::wait;  // Falling counts as waiting.
    };

    GleanView(AnyPlaythrough& play, const Level& level, const State& state, Audio& audio);

    [[nodiscard]] bool takes_turns() const { return play_->pace() == Pace::turns; }
    // The beat in motion, or else the present position standing still.
    [[nodiscard]] ShownBeat shown() const;

    bool handle_pointer(const InputEvent& event);
    void act(Action action);
    void take_turn(Action action);
    void follow(Cause cause, const State& origin, std::span<const Event> events,
                std::span<const Timed<Action>> hinted);
    void show_beat(const State& origin, std::span<const Event> events);
    void cue(const Event& event);
    void draw_holes(Canvas& canvas, const ShownBeat& beat) const;
    void draw_gold(Canvas& canvas, const ShownBeat& beat) const;
    void draw_guards(Canvas& canvas, const ShownBeat& beat) const;
    void draw_hero(Canvas& canvas, const ShownBeat& beat) const;
    void draw_hint(Canvas& canvas) const;

    AnyPlaythrough* play_;
    const Level* level_;
    const State* state_;
    Audio* audio_;
    Rect area_;
    GridProjection projection_;
    Steering steering_;
    SwipeReader swipes_{true};
    MoveAnimator<ShownBeat> beats_;
    VisualEffects effects_;
    std::vector<Action> hint_;
    Device device_ = Device::keyboard;  // The last that was pressed.
    int ticks_until_repeat_ = 0;        // In `steps`, of a held key, a swipe or a tap.
    float facing_ = 1;
    float seconds_ = 0;
    float since_revealed_ = 0;
    bool is_wide_ = true;
    bool is_dead_end_ = false;
    bool is_ghost_ = false;
};

}  // namespace perennial::glean
