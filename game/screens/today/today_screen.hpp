// The day's levels, ticked off one after another, with the calendar and the player's streak. The
// week's levels are shown the same way.
#pragma once

#include <map>
#include <optional>

#include "engine/ui/list.hpp"
#include "engine/ui/theme.hpp"
#include "game/screens/common/sharing.hpp"
#include "game/screens/common/tab_screen.hpp"
#include "game/screens/today/day_calendar.hpp"

namespace perennial {

class TodayScreen final : public TabScreen {
public:
    struct Uses {
        const ModeRegistry& modes;
        Profile& profile;
        LevelCache& levels;
        Sharing& sharing;
    };

    // With no period, it opens at today.
    TodayScreen(const Ui& ui, const Uses& uses, const std::optional<Period>& period);

    void reload() override;

private:
    // today_screen.cpp
    void build(Form& form) override;
    bool intercept(const InputEvent& event) override;
    void pass(Time elapsed) override;
    [[nodiscard]] std::vector<Prompt> prompts() const override;

    [[nodiscard]] Cadence cadence() const { return shown_.period.cadence; }
    void show(const Period& period);
    void open(const Period& period);
    void add_cadences(Form& form);
    void add_archive(Form& form, bool is_panel);
    void draw_week(Canvas& canvas, int weeks_ago, Rect box);
    void open_archive();
    void share(const DatedLevel& level);
    // The one that has the focus, or else the featured one.
    [[nodiscard]] const DatedLevel& selected_level() const;

    // today_cards.cpp
    void add_heading(Form& form);
    [[nodiscard]] std::string subtitle() const;
    void add_cards(Form& form, float room);
    void add_card(Form& form, const DatedLevel& level, Rect box);
    void add_card_tools(Form& form, const DatedLevel& level, Rect row);
    [[nodiscard]] std::string name_of_card(const Code& code) const {
        return std::string(uses_.modes.ui_of(*code.mode).title);
    }

    Uses uses_;
    PeriodProgress shown_;
    Period present_;  // Of the same cadence.
    std::string time_left_;
    int streak_ = 0;
    DayCalendar calendar_;
    List weeks_{theme::leaf};
    std::map<int, bool> kept_weeks_;  // By weeks ago, as they come into view.
};

}  // namespace perennial
