// Fold on the play screen.
#pragma once

#include <optional>

#include "content/fold/rules.hpp"
#include "engine/rules/playthrough.hpp"
#include "game/views/fold/board_animator.hpp"
#include "game/views/fold/patch_picker.hpp"
#include "game/views/fold/previews.hpp"
#include "game/views/view.hpp"

namespace perennial::folding {

class FoldView final : public View {
public:
    FoldView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    [[nodiscard]] float cell_size() const override { return painter_.pitch(); }
    bool handle(const InputEvent& event) override;
    void update(float seconds) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] bool is_acting() const override { return animator_.is_moving(); }
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;

    [[nodiscard]] const Painter& painter() const { return painter_; }
    [[nodiscard]] const PatchPicker& picker() const { return picker_; }
    [[nodiscard]] const Previews& previews() const { return previews_; }

private:
    void follow_change(const Change<Rules>& change);
    void follow_selection(float seconds);
    bool handle_cards(const InputEvent& event);
    void make(const Fold& fold);
    void look_for_dead_end();
    void draw_resting_tiles(Canvas& canvas) const;
    void draw_selection(Canvas& canvas, const Selection& selection) const;
    void draw_previews(Canvas& canvas, const Selection& selection) const;
    [[nodiscard]] Mood mood_at(Cell cell) const;
    // What is being selected, or else what was lately refused; null if neither.
    [[nodiscard]] const Selection* shown_selection() const;
    [[nodiscard]] std::string footnote(Device device) const;
    [[nodiscard]] const Board& board() const { return play_->level().board; }
    [[nodiscard]] const Tiles& tiles() const { return play_->state().tiles; }

    Playthrough<Rules>* play_;
    Audio* audio_;
    Season season_;
    Painter painter_;
    Previews previews_;
    PatchPicker picker_;
    BoardAnimator animator_;

    std::optional<Selection> refused_;
    float since_refusal_ = 0;
    std::optional<Crease> hovered_;  // That of the card under the mouse.
    bool is_making_fold_ = false;    // By hand, and not by a plan or a redo.
    bool is_dead_end_ = false;
    float seconds_ = 0;

    // These glide after the picker. Places are in cells.
    Follower first_corner_;
    Follower last_corner_;
    Follower cursor_;
    bool had_selection_ = false;
    float readiness_ = 0;  // Rises to 1 while the selection can be folded.
};

}  // namespace perennial::folding
