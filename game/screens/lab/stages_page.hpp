// The Lab's page for watching a generator: its stages, and the candidates that it dropped.
#pragma once

#include "engine/ui/list.hpp"
#include "engine/ui/slider.hpp"
#include "game/jobs/stage_recorder.hpp"
#include "game/screens/lab/lab_screen.hpp"

namespace perennial {

class StagesPage final : public LabScreen {
public:
    StagesPage(const Ui& ui, const Uses& uses);

    [[nodiscard]] bool is_animating() const override {
        return LabScreen::is_animating() || job_.is_under_way() || is_running_;
    }

    // Empty until the player has agreed to watch, and the stages are there.
    [[nodiscard]] const std::vector<StageList>& stage_lists() const { return stage_lists_; }
    [[nodiscard]] const Stage<AnySnapshot>* on_show() const;

private:
    void build_side(Form& form) override;
    void build_main(Form& form) override;
    [[nodiscard]] float main_share() const override { return 0.6F; }
    bool page_intercept(const InputEvent& event) override;
    void page_pass(Time elapsed) override;
    [[nodiscard]] std::vector<Prompt> page_prompts() const override;

    void follow_level();
    void watch();
    void reroll_and_watch();
    void show(int index);
    void step(int steps);
    void toggle_running();
    void add_transport(Form& form);
    void add_stage_lists(Form& form);
    void draw_list_row(Canvas& canvas, int row, Rect box) const;
    [[nodiscard]] int last_index() const;
    [[nodiscard]] bool asks_first() const;

    List list_;
    Pending<StagesJob> job_;
    std::optional<Code> subject_;
    std::optional<Code> rerolled_;  // The last that was rerolled on this page.
    std::vector<StageList> stage_lists_;
    int index_ = 0;
    int pictures_shown_ = 0;
    bool is_running_ = false;
    Time shown_for_{};
};

}  // namespace perennial
