// BoardScreen: what only a contest's host can do.
#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/common/text_panel.hpp"
#include "game/screens/contest/board_screen.hpp"
#include "game/screens/contest/host_panels.hpp"
#include "game/sharing/board_export.hpp"

namespace perennial {

void BoardScreen::add_host_controls(std::vector<Widget>& all) {
    Contests& contests = uses_.contests;
    const bool is_open = is_at(Contests::Stage::open);
    all.push_back(
        small_button(is_open ? "Close entries" : "Reopen", "ui/flag", [=, this, &contests] {
            is_open ? contests.close() : contests.reopen();
            refresh();
        }));
    all.push_back(small_button("Follow", "ui/chat", [this, &contests] {
        ask_what_to_follow(contests, overlay(), [] {});
    }));
    all.push_back(small_button("Deadline", "ui/clock", [this, &contests] {
        ask_for_deadline(overlay(), uses_.profile,
                         std::bind_front(&Contests::set_deadline, &contests));
    }));
    all.push_back(
        small_button("OBS", "ui/card", [this] { offer_obs_files(overlay(), uses_.files); }));
}

void BoardScreen::add_contest_buttons(Form& form) {
    if (!is_contest()) return;
    const auto begin_awards = [this] {
        if (is_at(Contests::Stage::open))
            return ui().notices.warn("close the entries first, since the show plays replays");
        if (board_->entries().players() == 0) return ui().notices.warn("nobody has entered");
        ui().navigator.go(ScreenId::awards);
    };
    const auto export_board = [this] {
        if (board_->is_busy())
            return ui().notices.warn("entries are still being checked; try again in a moment");
        uses_.sharing.export_table(overlay(), "contests", to_text(board_->code()),
                                   board_csv(board_->entries()), board_json(board_->entries()));
    };
    std::vector<Widget> all{
        small_button("Awards", "ui/cup", begin_awards, theme::gold),
        small_button("Export", "ui/share", export_board),
        small_button("Season", "ui/podium", [this] { ui().navigator.go(ScreenId::season); })};
    if (is_hosted_)
        all.push_back(small_button("End contest", "ui/cross", [this] { offer_to_end(); }));
    form.row(all);
}

void BoardScreen::offer_to_end() {
    const auto confirm = [this] {
        overlay().close();
        uses_.contests.end();
    };
    overlay().open(question_panel(
        "End this contest?",
        fmt::format("It is kept in {}, and its places score there. You can still remove entries "
                    "and hold the awards.",
                    uses_.profile.contests().season_of(board_->contest_id())),
        mode_ui_->accent, {{"End it", confirm}, {"Back", [this] { overlay().close(); }}}));
}

void BoardScreen::ask_about_doubtful_posts() {
    const auto count_them = [this] {
        overlay().close();
        uses_.contests.close_with_doubtful_posts();
    };
    const auto leave_them = [this] {
        overlay().close();
        uses_.contests.close();
    };
    PanelPlan plan = question_panel(
        "The deadline passed while the game was not running",
        "What you follow has been written to since, and the game cannot tell which "
        "of the unread posts there were in time.",
        mode_ui_->accent, {{"Count them all", count_them}, {"Leave them out", leave_them}});
    // Neither answer can be taken back, so a stray key must not give one.
    plan.shortcuts.clear();
    overlay().open(std::move(plan));
}

void BoardScreen::rule(const Ruling& ruling) {
    overlay().close();
    board_->rule(ruling);
    undoable_.push_back(ruling);
    ui().notices.confirm(fmt::format(
        fmt::runtime(ruling.bars_name() ? "{} is barred for the season" : "{}'s entry is removed"),
        ruling.player));
    refresh();
}

void BoardScreen::undo(const Ruling& ruling) {
    overlay().close();
    board_->undo(ruling);
    std::erase(undoable_, ruling);
    ui().notices.confirm(ruling.player +
                         (ruling.bars_name() ? " is no longer barred" : "'s entry is back"));
    refresh();
}

void BoardScreen::ask_for_name_to_bar() {
    ask(overlay(),
        {"A name to bar", "It is left out of every contest of this season, in any letter case.", "",
         longest_entrant_name, [this](const std::string& typed) {
             std::string_view name = trimmed(typed);
             if (name.starts_with('@')) name.remove_prefix(1);
             if (!fold_name(printable(name)).empty()) rule({printable(name)});
         }});
}

}  // namespace perennial
