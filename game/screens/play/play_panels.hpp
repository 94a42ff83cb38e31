// The panels of the play screen.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/screens/common/panel.hpp"
#include "game/session/level_progress.hpp"

namespace perennial {

// What their buttons do.
struct PlayActions {
    using Action = std::function<void()>;

    Action resume;
    Action undo;
    Action retry;
    std::function<void(int tick)> practise;
    Action next;  // After a win, or as a skip.
    Action show_solution;
    Action copy;
    Action help;
    Action pause;
    Action copy_result;
    Action share_level;
    Action share_result;
    Action share_dated_win;
    Action report;
    Action open_board;
    Action open_lab;
    Action open_settings;
    Action host;  // Empty unless the level can be hosted from here.
    Labelled leave;
    std::function<bool()> is_favourite;
    Action toggle_favourite;
};

PanelPlan pause_panel(const ModeUi& mode_ui, const Status& status, const PlayActions& actions);

// The lessons that apply to the code's variant.
std::vector<Lesson> lessons_for(const ModeUi& mode_ui, const Code& code);
// Shows those, and scrolls if they are many.
PanelPlan rules_panel(const ModeUi& mode_ui, const Code& code, const PlayActions::Action& close);
// The same with what the stars are for.
PanelPlan help_panel(const ModeUi& mode_ui, const AnyPlaythrough& play, const PlayActions& actions);

// Before a level's first move: those of its pieces that are new to the player.
PanelPlan pieces_panel(const ModeUi& mode_ui, const Code& code, const std::vector<Lesson>& lessons,
                       const PlayActions::Action& begin);

// Such as "0:42 · 17 moves · first try".
std::string result_summary(PlaySession& session);
PanelPlan results_panel(const ModeUi& mode_ui, const LevelProgress& level_progress, Audio& audio,
                        const PlayActions& actions);

// These are strips along the foot of the screen, so the board stays in view.
PanelPlan loss_panel(const ModeUi& mode_ui, const LevelProgress& level_progress,
                     const PlayActions& actions);
PanelPlan run_end_panel(const ModeUi& mode_ui, const AnyPlaythrough& play, const RunEnd& end,
                        const PlayActions& actions);

}  // namespace perennial
