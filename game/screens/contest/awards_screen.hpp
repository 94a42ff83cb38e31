// A contest's awards show: the podium, then the winners' replays in turn or all together.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/ui/visual_effects.hpp"
#include "game/screens/common/screen.hpp"
#include "game/screens/contest/podium.hpp"
#include "game/session/contest/contests.hpp"

namespace perennial {

class AwardsScreen final : public Screen {
public:
    struct Uses {
        const ModeRegistry& modes;
        Profile& profile;
        Contests& contests;
    };

    // The board in view must be ready.
    AwardsScreen(const Ui& ui, const Uses& uses);

    void lay_out() override;
    void handle(const InputEvent& event) override;
    void update(Time elapsed) override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] Rect message_room() const override { return layout_.message; }
    [[nodiscard]] bool is_animating() const override;
    [[nodiscard]] const Menu* menu() const override { return &menu_; }
    [[nodiscard]] const PlaySession* session() const override {
        return runs_.empty() || is_side_by_side() ? nullptr : runs_.front().session.get();
    }

private:
    // One winner's replay on show.
    struct WinnerRun {
        const Winner* winner;
        std::unique_ptr<PlaySession> session;
    };

    void play(int first_place, int last_place);
    void go_on();
    void show_podium();
    void leave_show();
    [[nodiscard]] int winner_count() const { return static_cast<int>(winners_.size()); }
    // Puzzles have nobody to draw as a ghost, so each winner gets a board.
    [[nodiscard]] bool is_side_by_side() const;
    [[nodiscard]] Rect podium_box() const;
    [[nodiscard]] Rect card_box(int index) const;
    void update_podium(float seconds);
    void draw_podium(Canvas& canvas);
    void draw_side_by_side(Canvas& canvas);
    void draw_runners(Canvas& canvas) const;

    Ui ui_;
    Uses uses_;
    std::shared_ptr<LiveBoard> board_;
    const ModeUi* mode_ui_;
    ScreenId back_;
    std::vector<Winner> winners_;
    std::vector<const Entry*> entries_;  // Theirs, which the board keeps.
    PlayLayout layout_;
    ViewRoom small_room_;  // Of each board, when they are side by side.
    Menu menu_;
    Layer backdrop_;
    VisualEffects effects_;
    float podium_age_ = 0;

    Audio silence_{Audio::Output::none};
    std::vector<WinnerRun> runs_;  // The best first. Empty while the podium is up.
    float finished_for_ = 0;       // Seconds.
};

}  // namespace perennial
