// A playthrough and its view, kept in step with real time.
#pragma once

#include <memory>

#include "engine/rules/any_playthrough.hpp"
#include "engine/rules/tick_clock.hpp"
#include "game/views/action_source.hpp"
#include "game/views/board_pointer.hpp"

namespace perennial {

class PlaySession {
public:
    PlaySession(std::shared_ptr<const AnyLevel> level, std::unique_ptr<AnyPlaythrough> play,
                std::unique_ptr<View> view);

    // From now on a plan acts in the player's place. The moves made so far must be its first.
    void play_plan(Plan<ActionNumber> plan);
    [[nodiscard]] bool has_plan() const { return has_plan_; }
    [[nodiscard]] bool is_plan_finished() const { return source_->is_finished(*play_); }

    // Must see every release, even while paused, or a key let go meanwhile would stay held.
    void notice(const InputEvent& event) { source_->notice(pointer_.on_board(event)); }
    void lay_out(const ViewRoom& room);
    void advance(Time elapsed);
    // The next action of a turn-based plan, or the next tick of another.
    void step();
    // Lets what is animated come to rest, as after a jump in time.
    void settle();
    // Only the animations, while time stands still.
    void animate(float seconds);
    // The same, where something else moves the playthrough on and says how far into a tick it is.
    void follow(Time elapsed, float between_ticks);

    // Covers the window. `paint_still` adds what the screen shows unchanged until the next
    // `lay_out`, which is then kept with the scenery and costs nothing.
    void draw(Canvas& canvas, const Canvas::Paint& paint_still = {});
    void forget_scenery() { scenery_.invalidate(); }
    // About the avatar, if there is one.
    void toggle_zoom();
    // With no backdrop or cards, and nothing kept.
    void draw_board(Canvas& canvas) const;
    [[nodiscard]] float between_ticks() const { return between_ticks_; }

    [[nodiscard]] AnyPlaythrough& play() const { return *play_; }
    [[nodiscard]] View& view() const { return *view_; }
    [[nodiscard]] BoardPointer& pointer() { return pointer_; }
    [[nodiscard]] const BoardPointer& pointer() const { return pointer_; }

private:
    // Each refers to the one before, so they must go in the opposite order.
    std::shared_ptr<const AnyLevel> level_;
    std::unique_ptr<AnyPlaythrough> play_;
    std::unique_ptr<View> view_;

    BoardPointer pointer_{*view_};
    TickClock clock_;
    std::unique_ptr<ActionSource> source_ = std::make_unique<PlayerActions>(view_->seats());
    bool has_plan_ = false;
    float between_ticks_ = 0;
    Layer scenery_;
    bool was_zoomed_ = false;
    std::optional<Vec2> followed_;  // The avatar, as the camera last saw it.
};

}  // namespace perennial
