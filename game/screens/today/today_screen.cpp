#include "game/screens/today/today_screen.hpp"

#include <algorithm>

#include "engine/ui/widgets.hpp"

namespace perennial {

TodayScreen::TodayScreen(const Ui& ui, const Uses& uses, const std::optional<Period>& period)
    : TabScreen(ui, ScreenId::today),
      uses_(uses),
      shown_(uses.profile, uses.modes,
             period.value_or(present_period(Cadence::daily, uses.profile.now()))),
      calendar_(uses.profile, uses.modes) {
    open(shown_.period);
}

void TodayScreen::show(const Period& period) {
    shown_ = PeriodProgress(uses_.profile, uses_.modes, period);
    present_ = present_period(cadence(), uses_.profile.now());
    time_left_ = time_left_text(present_, uses_.profile.now());
    streak_ = streak_of(uses_.profile, uses_.modes.catalog, cadence());
    if (cadence() == Cadence::weekly)
        weeks_.choose(static_cast<int>(present_.index - shown_.period.index));
    refresh();
}

// As `show`, with the focus on what to play.
void TodayScreen::open(const Period& period) {
    overlay().close();
    calendar_.turn_to(period.first_day());
    show(period);
    page_menu().scroll_to_top("cards");
    const bool follows_order = cadence() == Cadence::daily;
    focus_on(name_of_card(follows_order ? shown_.next().value_or(shown_.levels.front().code)
                                        : shown_.featured));
}

void TodayScreen::reload() {
    calendar_.forget();
    kept_weeks_.clear();
    show(shown_.period);
}

// A screen that is left showing the present goes on to the next day or week with it.
void TodayScreen::pass(Time /*elapsed*/) {
    const Period present = present_period(cadence(), uses_.profile.now());
    if (present == present_ && time_left_ == time_left_text(present, uses_.profile.now())) return;
    if (present != present_ && shown_.period == present_) open(present);
    reload();
}

void TodayScreen::build(Form& form) {
    if (!form.frame().is_wide()) {
        return form.scroll("cards", {[this](Form& top) { add_cadences(top); },
                                     [this](Form& column) {
                                         add_heading(column);
                                         add_cards(column, 0);
                                     }});
    }
    Rect rest = form.rest();
    const Rect archive =
        take_left(rest, 7 * form.frame().target() + 2 * form.frame().padding(), 1.5F * form.gap());
    form.column(rest, [this](Form& right) {
        add_heading(right);
        right.scroll("cards", {.body = [this, room = right.rest().height](Form& column) {
                         add_cards(column, room);
                     }});
    });
    form.panel(archive, [this](Form& left) {
        left.scroll("archive", {[this](Form& top) { add_cadences(top); },
                                [this](Form& column) { add_archive(column, false); }});
    });
}

void TodayScreen::add_cadences(Form& form) {
    std::vector<Widget> row;
    for (const Cadence each : {Cadence::daily, Cadence::weekly}) {
        const auto choose = [=, this] {
            const Period present = present_period(each, uses_.profile.now());
            calendar_.turn_to(present.first_day());
            page_menu().scroll_to_top("archive");
            show(present);
        };
        row.push_back(choice(each == Cadence::weekly ? "Weeks" : "Days", theme::leaf,
                             each == cadence(), choose));
    }
    if (!form.frame().is_wide())
        row.push_back(button(cadence() == Cadence::daily ? "Calendar" : "Earlier",
                             [this] { open_archive(); }));
    form.row(row);
}

void TodayScreen::add_archive(Form& form, bool is_panel) {
    if (cadence() == Cadence::daily) {
        return calendar_.add_month(
            form, shown_.period, {[this](const Period& day) { open(day); }, [this] { refresh(); }});
    }
    List::Rows rows{periods_in_archive, 44, std::bind_front(&TodayScreen::draw_week, this),
                    [this](int row) { open(present_.later(-row)); }};
    if (!is_panel) rows.choose = [this](int row) { show(present_.later(-row)); };
    weeks_.add_to(form, "Archive", rows);
}

void TodayScreen::open_archive() {
    const auto close = [this] { overlay().close(); };
    overlay().open({.width = 440,
                    .parts = {.body = [this](Form& form) { add_archive(form, true); },
                              .foot = [close](Form& form) { form.row({button("Back", close)}); }},
                    .focus = cadence() == Cadence::daily ? shown_.period.name() : "",
                    .shortcuts = {{Control::back, close}}});
}

void TodayScreen::draw_week(Canvas& canvas, int weeks_ago, Rect box) {
    const Period week = present_.later(-weeks_ago);
    if (!kept_weeks_.contains(weeks_ago))
        kept_weeks_[weeks_ago] = uses_.profile.streaks(uses_.modes.catalog).has_kept(week);
    const float width = canvas.text(week.title(), left_of(box, 16), theme::label());
    canvas.text(weeks_ago == 0 ? "now" : week.name().substr(0, 4),
                left_of(box, 26 + width) + Vec2{0, 1}, theme::note());
    if (kept_weeks_[weeks_ago]) canvas.sprite("ui/flame", right_of(box, 20), 22, {theme::amber});
}

const DatedLevel& TodayScreen::selected_level() const {
    const auto named = [this](const std::string& name) {
        return std::ranges::find(shown_.levels, name, [this](const DatedLevel& each) {
            return name_of_card(each.code);
        });
    };
    const auto level = named(focus());
    return level != shown_.levels.end() ? *level : *named(name_of_card(shown_.featured));
}

void TodayScreen::share(const DatedLevel& level) {
    if (!level.best) return ui().notices.warn("win it first, and then you can share your stars");
    uses_.sharing.share_dated_win(shown_.period, level.code, level.best->merit);
}

bool TodayScreen::intercept(const InputEvent& event) {
    const DatedLevel& level = selected_level();
    if (event.taps(Control::options)) ui().navigator.open_board({level.code});
    if (event.taps(Control::copy)) ui().copy(level.code);
    if (event.taps(Control::card)) uses_.sharing.save_card(level.code);
    if (event.taps(Control::share) || event.taps(Control::hint)) share(level);
    return false;
}

std::vector<Prompt> TodayScreen::prompts() const {
    return {{Control::confirm, "Play"},
            {Control::options, "Board"},
            {ui().device == Device::controller ? Control::hint : Control::share, "Share",
             selected_level().best.has_value()},
            {Control::copy, "Copy code"},
            {Control::card, "Share card"}};
}

}  // namespace perennial
