#include "game/screens/play/play_panels.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/rules/stars.hpp"
#include "engine/rules/time_text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "engine/ui/widgets.hpp"

namespace perennial {
namespace {

constexpr float star_pop_seconds = 0.35F;

constexpr float star_arrival(int star) {
    return 0.15F + 0.22F * real(star);
}

PanelPlan strip_panel(std::string heading, Color accent, const std::vector<Labelled>& entries,
                      std::string remark = {}) {
    const auto body = [=, heading = std::move(heading), remark = std::move(remark)](Form& form) {
        const std::vector<Widget> buttons = buttons_for(accent, entries);
        const float pitch =
            std::ranges::max(buttons, {}, &Widget::least_width).least_width + form.gap();
        const float room = form.width() - pitch * real(buttons.size()) - 2 * form.gap();
        if (room <
            std::max(text_width(heading, theme::label()), text_width(remark, theme::note()))) {
            form.text(heading, theme::label(theme::text, Align::centre));
            form.text(remark, theme::note(theme::gold, Align::centre));
            return form.row(buttons);
        }
        Rect line = form.take_button_row();
        form.paint(
            take_left(line, std::min(room, 300.F), form.gap()), [=](Canvas& canvas, Rect box) {
                const Vec2 start = left_of(box, 10);
                paint_fitted(canvas, heading, start - Vec2{0, remark.empty() ? 0.F : 13.F},
                             box.width - 10, remark.empty() ? theme::heading() : theme::label());
                canvas.text(remark, start + Vec2{0, 14}, theme::note(theme::gold));
            });
        form.column(line, [&](Form& row) { row.row(buttons); });
    };
    return {.width = 330 + 176 * real(entries.size()),
            .parts = {.body = body},
            .dimming = 0,
            .interrupts = true};
}

constexpr float star_row_width = 450;

Paragraph label_of(const StarSlot& slot, float row_width) {
    const Color color = slot.state == StarState::earned ? theme::text : theme::quiet;
    return {slot.label, std::min(row_width, star_row_width) / star_count - 4,
            theme::note(color, Align::centre)};
}

float label_height(const StarSlots& slots, float row_width) {
    float height = 0;
    for (const StarSlot& slot : slots)
        height = std::max(height, label_of(slot, row_width).height());
    return height;
}

void paint_stars(Canvas& canvas, Rect box, const StarSlots& slots, float age) {
    const Rect labels = take_bottom(box, label_height(slots, box.width), 4);
    for (int star = 0; star < star_count; ++star) {
        const Rect cell = cell_in_row(narrowed_to(labels, star_row_width), star, star_count, 0);
        const Vec2 at{cell.centre().x, box.centre().y};
        const bool earned = slots[star].state == StarState::earned;
        const float size =
            earned ? overshoot(progress(age, star_arrival(star), star_pop_seconds)) : 0;
        if (size < 1)
            canvas.sprite("ui/star-empty", at, box.height - 4,
                          {theme::line.mixed(theme::quiet, 0.25F)});
        canvas.sprite("ui/star", at + Vec2{0, 4}, box.height,
                      {theme::gold.mixed(theme::shadow, 0.4F), {size, size}});
        canvas.sprite("ui/star", at, box.height, {theme::gold, {size, size}});
        label_of(slots[star], box.width).draw(canvas, cell);
    }
}

Widget favourite_button(const PlayActions& actions) {
    Widget heart = small_button("Favourite", "ui/heart-empty", actions.toggle_favourite);
    heart.draw = [is_favourite = actions.is_favourite, empty = heart.draw,
                  full = small_button("", "ui/heart", {}, theme::coral).draw](
                     Canvas& canvas, const Widget& widget, bool focused) {
        (is_favourite() ? full : empty)(canvas, widget, focused);
    };
    return heart;
}

}  // namespace

PanelPlan pause_panel(const ModeUi& mode_ui, const Status& status, const PlayActions& actions) {
    const std::vector<Labelled> entries{
        {"Resume", actions.resume},
        {"Restart", actions.retry},
        {status.outcome == Outcome::won ? "Next level" : "Skip", actions.next},
        {"Show solution", actions.show_solution},
        {"How to play", actions.help},
        {"Open in Lab", actions.open_lab},
        {"Settings", actions.open_settings},
        actions.leave};
    PanelPlan plan{640};
    plan.parts.body = [=, accent = mode_ui.accent](Form& form) {
        form.text("Paused", theme::title(theme::text, Align::centre));
        form.row(buttons_for(accent, entries), form.frame().is_compact() ? 4 : 2);
        form.skip(form.gap() / 2);
        form.row({small_button("Copy code", "ui/copy", actions.copy),
                  small_button("Share", "ui/share", actions.share_level),
                  small_button("Report", "ui/flag", actions.report), favourite_button(actions)});
        if (actions.host) form.row({small_button("Host this level", "ui/network", actions.host)});
    };
    plan.shortcuts = {{Control::back, actions.resume},
                      {Control::menu, actions.resume},
                      {Control::restart, actions.retry},
                      {Control::skip, actions.next},
                      {Control::help, actions.help}};
    return plan;
}

std::string result_summary(PlaySession& session) {
    const AnyPlaythrough& play = session.play();
    const Ranking ranking = play.any_level().code().descriptor().ranking;
    std::vector<std::string> parts{time_text(play.ticks(), ranking)};
    if (ranking == Ranking::highest_score) {
        parts.push_back(counted(play.status().score, "point"));
    }
    if (std::string own = session.view().readout(Device::keyboard).result; !own.empty()) {
        parts.push_back(std::move(own));
    } else if (play.pace() == Pace::turns) {
        parts.push_back(counted(play.moves(), "move"));
    }
    const int tries = play.tally().tries();
    parts.push_back(tries == 1 ? "first try" : fmt::format("{} tries", tries));
    if (play.tally().had_help()) parts.push_back(help_text(play.tally()));
    return fmt::to_string(fmt::join(parts, " · "));
}

PanelPlan results_panel(const ModeUi& mode_ui, const LevelProgress& level_progress, Audio& audio,
                        const PlayActions& actions) {
    const AnyPlaythrough& play = level_progress.session().play();
    constexpr std::array headings{"Done", "Well played", "Lovely!", "Perfect!"};
    const Status status = play.status();
    const auto age = std::make_shared<float>(0);
    PanelPlan plan{.width = 640, .dimming = 0.45F, .interrupts = true};
    plan.parts.body = [=, accent = mode_ui.accent,
                       slots = star_slots(play.any_level().code().descriptor(), status),
                       summary = result_summary(level_progress.session()),
                       record = level_progress.record(),
                       outlook = level_progress.outlook()](Form& form) {
        const bool is_compact = form.frame().is_compact();
        form.text(headings[status.stars_won()], is_compact ? theme::heading(accent, Align::centre)
                                                           : theme::title(accent, Align::centre));
        form.paint(form.take((is_compact ? 48.F : 84.F) + label_height(slots, form.width())),
                   [=](Canvas& canvas, Rect box) { paint_stars(canvas, box, slots, *age); });
        form.text(summary, theme::body(theme::text, Align::centre));
        for (const std::string& news : {record, outlook})
            form.text(news,
                      theme::note(news.ends_with('!') ? theme::gold : theme::quiet, Align::centre));
        if (!is_compact) form.skip(form.gap() / 2);
    };
    plan.parts.foot = [=, accent = mode_ui.accent,
                       is_dated = level_progress.period().has_value()](Form& form) {
        form.row(buttons_for(
            accent, {{"Next level", actions.next}, {"Play again", actions.retry}, actions.leave}));
        std::vector<Widget> extras{
            small_button("Copy result", "ui/chat", actions.copy_result),
            small_button("Share", "ui/share",
                         is_dated ? actions.share_dated_win : actions.share_result),
            small_button("Board", "ui/podium", actions.open_board), favourite_button(actions)};
        if (is_dated)
            extras.insert(extras.begin() + 2,
                          small_button("Link", "ui/link", actions.share_result));
        form.row(extras);
    };
    plan.on_time = [status, age, &audio](float from, float to) {
        *age = to;
        for (int star = 0; star < star_count; ++star) {
            const bool arrives = from <= star_arrival(star) && star_arrival(star) < to;
            if (arrives && status.stars[star]) audio.play("ui/star", rising_pitch(star));
        }
    };
    plan.shortcuts = {{Control::restart, actions.retry},
                      {Control::skip, actions.next},
                      {Control::menu, actions.next}};
    return plan;
}

PanelPlan loss_panel(const ModeUi& mode_ui, const LevelProgress& level_progress,
                     const PlayActions& actions) {
    const PlaySession& session = level_progress.session();
    const AnyPlaythrough& play = session.play();
    std::vector<Labelled> entries{{"Retry", actions.retry},
                                  {"Skip", actions.next},
                                  {"Show solution", actions.show_solution},
                                  {"Menu", actions.pause}};
    const std::string_view fresh_start = session.view().readout(Device::keyboard).fresh_start;
    if (!fresh_start.empty()) {
        entries[1] = std::exchange(entries[0], {std::string(fresh_start), actions.next});
        return strip_panel(std::string(play.status().loss), mode_ui.accent, entries,
                           level_progress.best_text());
    }
    if (play.can_undo()) entries.insert(entries.begin(), {"Undo", actions.undo});
    const std::optional<int> tick = session.view().practice_tick();
    if (tick) entries.insert(entries.begin() + 1, {"Practise", [=] { actions.practise(*tick); }});
    return strip_panel(std::string(play.status().loss), mode_ui.accent, entries,
                       tick ? "Practice counts as assisted" : "");
}

PanelPlan run_end_panel(const ModeUi& mode_ui, const AnyPlaythrough& play, const RunEnd& end,
                        const PlayActions& actions) {
    return strip_panel(std::string(play.status().loss), mode_ui.accent,
                       {{"New run", actions.next},
                        {"Retry", actions.retry},
                        {"Show solution", actions.show_solution},
                        actions.leave},
                       end.verdict());
}

}  // namespace perennial
