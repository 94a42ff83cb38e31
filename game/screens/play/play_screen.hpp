// Plays one level of any mode.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "game/profile/profile.hpp"
#include "game/screens/common/sharing.hpp"
#include "game/screens/play/ghost.hpp"
#include "game/screens/play/play_hud.hpp"
#include "game/screens/play/play_panels.hpp"
#include "game/screens/play/replay_player.hpp"
#include "game/screens/play/resume_count.hpp"
#include "game/session/level_progress.hpp"

namespace perennial {

class PlayScreen final : public Screen {
public:
    struct Uses {
        const ModeRegistry& modes;
        Profile& profile;
        LevelCache& levels;
        Sharing& sharing;
        Jobs& jobs;
        Rng& seeds;
        const Clock& clock;
    };

    PlayScreen(const Ui& ui, const Uses& uses, PreparedLevel prepared);

    void lay_out() override;
    void follow_device() override;
    void handle(const InputEvent& event) override;
    void update(Time elapsed) override;
    void draw(Canvas& canvas) override;
    bool type_text(const std::string& text) override { return overlay_.type_text(text); }
    void leave() override;
    void reload() override;
    [[nodiscard]] Rect message_room() const override {
        return overlay_.message_room(layout().message);
    }
    [[nodiscard]] std::optional<Rect> text_field() const override { return overlay_.text_field(); }
    [[nodiscard]] const Menu* prompt_menu() const override {
        return solution_ ? nullptr : &hud_.prompt_menu();
    }
    [[nodiscard]] const PlayHud& hud() const { return hud_; }
    [[nodiscard]] bool is_animating() const override;
    [[nodiscard]] const Menu* menu() const override {
        if (overlay_.is_open()) return &overlay_.menu();
        return solution_ ? &solution_->menu() : nullptr;
    }
    [[nodiscard]] const PlaySession* session() const override { return &on_show(); }

private:
    enum class Phase : std::uint8_t {
        playing,
        paused,
        counting,  // After a pause in real time.
        ended,     // Won or lost, and the panel is up.
        watching,  // The solution, in a session of its own.
    };

    struct Question {
        std::string heading;
        std::string words;
        Labelled yes;
        std::optional<Control> control{};  // That asked for it.
    };

    [[nodiscard]] PlaySession& on_show() const {
        return solution_ ? solution_->session() : progress_.session();
    }
    [[nodiscard]] const PlayLayout& layout() const {
        return solution_ ? solution_->layout() : hud_.layout();
    }
    [[nodiscard]] AnyPlaythrough& play() const { return progress_.session().play(); }
    [[nodiscard]] bool is_live() const {
        return phase_ == Phase::playing || phase_ == Phase::counting;
    }

    // play_screen.cpp
    PlayActions make_actions();
    bool catch_up();
    void handle_translated(const InputEvent& meant);
    bool handle_sharing(const InputEvent& event);
    void handle_watching(const InputEvent& event);
    void handle_command(const InputEvent& event);
    void confirm_if_long_try(const Labelled& action);
    void follow_outcome();
    [[nodiscard]] Time at_chosen_speed(Time elapsed);
    void resume();
    void pause(PanelPlan panel);
    void give_up();
    void next();
    void undo();
    void retry();
    void race_best_try();
    void share_win();
    void file_report();
    void remember_attempt();

    // play_help.cpp
    void introduce_pieces();
    void ask_first(const Question& question);
    [[nodiscard]] bool counts_tries() const;
    void confirm_new_try(Control control, const std::function<void()>& action);
    [[nodiscard]] bool gives_hints() const;
    void offer_hint();
    void offer_solution();
    void practise_from(int tick);
    void ask_for_hint();
    void collect_jobs();
    void show_hint(const Hint& hint);
    void show_solution();
    void watch(Solution<ActionNumber> solution);

    // play_drawing.cpp
    [[nodiscard]] bool shows_code() const;
    [[nodiscard]] PlayHud::Offers offers() const;
    void draw_solution(Canvas& canvas, ReplayPlayer& solution);
    void draw_still_parts(Canvas& canvas) const;
    [[nodiscard]] std::optional<Banner> message() const;

    Ui ui_;
    Uses uses_;
    std::shared_ptr<const LoadedLevel> loaded_;
    const ModeUi* mode_ui_;
    ScreenId back_;
    std::optional<Replay> rival_;
    bool is_practice_;
    LevelProgress progress_;
    std::optional<Ghost> ghost_;
    std::optional<Replay> best_try_;  // Since this screen opened.
    bool is_favourite_;
    std::shared_ptr<ReplayPlayer> solution_;  // Shared, since its own buttons end it.
    std::optional<ResumeCount> count_;
    PlayActions actions_;
    Overlay overlay_;
    Pending<MakeJob> solving_;
    Pending<HintJob> hinting_;
    std::vector<Timed<ActionNumber>> hinted_position_;
    PlayHud hud_;
    // These two as they are in the kept picture.
    std::string caption_;
    CodeVisibility drawn_visibility_ = CodeVisibility::shown;
    Layer blank_;
    Phase phase_ = Phase::playing;
    std::optional<int> undo_until_;  // The number of moves that a hint said to go back to.
    Time since_hint_asked_{};
    bool may_be_stale_ = false;
    Time since_saved_{};
    Time since_end_{};  // Since the last action of a won or lost level finished showing.
};

}  // namespace perennial
