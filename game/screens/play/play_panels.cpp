#include "game/screens/play_panels.hpp"

#include <utility>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/play/time_text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "engine/ui/widgets.hpp"

namespace perennial {
namespace {

constexpr float padding = 32;
constexpr float row_pitch = theme::button_height + 14;
constexpr float star_pop_seconds = 0.35F;

using Labelled = std::pair<std::string, PlayActions::Action>;

constexpr float star_arrival(int star) {
    return 0.15F + 0.22F * real(star);
}

// The first is the main one.
std::vector<Widget> button_row(Rect row, Color accent, const std::vector<Labelled>& entries) {
    std::vector<Widget> widgets;
    for (const auto& [label, action] : entries) {
        const Rect box = cell_in_row(row, static_cast<int>(widgets.size()),
                                     static_cast<int>(entries.size()), 14);
        widgets.push_back(choice(label, box, accent, widgets.empty(), action));
    }
    return widgets;
}

PanelPlan strip_panel(std::string heading, Color accent, const std::vector<Labelled>& entries,
                      std::string remark = {}) {
    const float row_width = 176 * real(entries.size());
    PanelPlan plan{Rect::around({stage.centre().x, 665}, row_width + 300, 80), 0};
    plan.widgets = button_row(
        {plan.box.right() - 16 - row_width, plan.box.y + 15, row_width, theme::button_height},
        accent, entries);
    plan.decorate = [box = plan.box, heading = std::move(heading), remark = std::move(remark)](
                        Canvas& canvas, float /*age*/) {
        canvas.text(heading, {box.x + 28, box.centre().y - (remark.empty() ? 0.F : 14.F)},
                    theme::heading());
        canvas.text(remark, {box.x + 28, box.centre().y + 17}, theme::note(theme::gold));
    };
    return plan;
}

std::string summary_of(const AnyPlaythrough& play) {
    const Ranking ranking = play.any_level().code().descriptor().ranking;
    std::vector<std::string> parts{time_text(play.ticks(), ranking)};
    if (ranking == Ranking::highest_score) {
        parts.push_back(counted(play.status().score, "point"));
    }
    if (play.pace() == Pace::turns) parts.push_back(counted(play.moves(), "move"));
    const int tries = play.tally().tries();
    parts.push_back(tries == 1 ? "first try" : fmt::format("{} tries", tries));
    if (play.tally().hints > 0) parts.push_back(counted(play.tally().hints, "hint"));
    if (play.tally().solutions_seen > 0) parts.emplace_back("solution seen");
    return fmt::to_string(fmt::join(parts, " · "));
}

void paint_stars(Canvas& canvas, Vec2 middle, const Status& status, const Descriptor& descriptor,
                 float age) {
    for (int star = 0; star < star_count; ++star) {
        const Vec2 at = middle + Vec2{150 * real(star - 1), 0};
        const bool earned = status.stars[star];
        const float size =
            earned ? overshoot(progress(age, star_arrival(star), star_pop_seconds)) : 0;
        if (size < 1)
            canvas.sprite("ui/star-empty", at, 76, {theme::line.mixed(theme::quiet, 0.25F)});
        canvas.sprite("ui/star", at + Vec2{0, 4}, 80,
                      {theme::gold.mixed(theme::shadow, 0.4F), {size, size}});
        canvas.sprite("ui/star", at, 80, {theme::gold, {size, size}});
        canvas.text(descriptor.stars[star].label, at + Vec2{0, 60},
                    theme::note(earned ? theme::text : theme::quiet, Align::centre));
    }
}

}  // namespace

PanelPlan pause_panel(const Look& look, bool muted, const PlayActions& actions) {
    const std::vector<Labelled> entries{
        {"Resume", actions.resume},      {"Restart", actions.retry},
        {"Skip", actions.next},          {"Show solution", actions.show_solution},
        {"Copy code", actions.copy},     {"How to play", actions.help},
        {"Sound", actions.toggle_sound}, {"Home", actions.home}};
    PanelPlan plan{Rect::around(stage.centre(), 540, 112 + 4 * row_pitch)};
    for (int index = 0; index < std::ssize(entries); ++index) {
        const Rect row{plan.box.x + padding, plan.box.y + 94 + real(index / 2) * row_pitch,
                       plan.box.width - 2 * padding, theme::button_height};
        const Rect box = cell_in_row(row, index % 2, 2, 16);
        const auto& [label, action] = entries[index];
        plan.widgets.push_back(label == "Sound"
                                   ? toggle(label, box, look.accent, !muted, action)
                                   : choice(label, box, look.accent, index == 0, action));
    }
    plan.decorate = [box = plan.box](Canvas& canvas, float /*age*/) {
        canvas.text("Paused", {box.centre().x, box.y + 50},
                    theme::title(theme::text, Align::centre));
    };
    plan.shortcuts = {{Control::back, actions.resume},
                      {Control::menu, actions.resume},
                      {Control::restart, actions.retry},
                      {Control::skip, actions.next},
                      {Control::help, actions.help}};
    return plan;
}

PanelPlan help_panel(const Look& look, const Descriptor& descriptor, const PlayActions& actions) {
    constexpr float lesson_pitch = 50;
    PanelPlan plan{
        Rect::around(stage.centre(), 880, 180 + lesson_pitch * real(look.lessons.size()))};
    const Rect done{plan.box.right() - padding - 160, plan.box.bottom() - 76, 160,
                    theme::button_height};
    plan.widgets = {main_button("Got it", done, look.accent, actions.resume)};
    plan.decorate = [&look, &descriptor, done, box = plan.box](Canvas& canvas, float /*age*/) {
        canvas.text(fmt::format("How to play {}", look.title), {box.x + padding, box.y + 48},
                    theme::heading(look.accent));
        Vec2 at{box.x + padding + 24, box.y + 108};
        for (const Lesson& lesson : look.lessons) {
            canvas.sprite(lesson.icon, at, 52);
            canvas.text(lesson.text, at + Vec2{42, 0}, theme::body());
            at.y += lesson_pitch;
        }
        at = {at.x, done.centre().y};
        for (const Star& star : descriptor.stars) {
            canvas.sprite("ui/star", at, 24, {theme::gold});
            at.x += 62 + canvas.text(star.label, at + Vec2{20, 0}, theme::note());
        }
    };
    plan.shortcuts = {{Control::back, actions.resume}, {Control::help, actions.resume}};
    return plan;
}

PanelPlan results_panel(const Look& look, const AnyPlaythrough& play, std::string outlook,
                        Audio& audio, const PlayActions& actions) {
    constexpr std::array headings{"Done", "Well played", "Lovely!", "Perfect!"};
    const Status status = play.status();
    PanelPlan plan{Rect::around(play_area.centre(), 600, 400), 0.45F};
    plan.widgets = button_row(
        {plan.box.x + padding, plan.box.bottom() - padding - theme::button_height,
         plan.box.width - 2 * padding, theme::button_height},
        look.accent,
        {{"Next level", actions.next}, {"Play again", actions.retry}, {"Home", actions.home}});
    plan.decorate = [=, &look, &descriptor = play.any_level().code().descriptor(), box = plan.box,
                     summary = summary_of(play),
                     outlook = std::move(outlook)](Canvas& canvas, float age) {
        const auto at = [&](float down) { return Vec2{box.centre().x, box.y + down}; };
        canvas.text(headings[status.stars_won()], at(52), theme::title(look.accent, Align::centre));
        paint_stars(canvas, at(134), status, descriptor, age);
        canvas.text(summary, at(246), theme::body(theme::text, Align::centre));
        canvas.text(outlook, at(278), theme::note(theme::quiet, Align::centre));
    };
    plan.on_time = [status, &audio](float from, float to) {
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

PanelPlan loss_panel(const Look& look, const AnyPlaythrough& play, const PlayActions& actions) {
    std::vector<Labelled> entries{{"Retry", actions.retry},
                                  {"Skip", actions.next},
                                  {"Show solution", actions.show_solution},
                                  {"Menu", actions.pause}};
    if (play.can_undo()) entries.insert(entries.begin(), {"Undo", actions.undo});
    return strip_panel(std::string(play.status().loss), look.accent, entries);
}

PanelPlan run_end_panel(const Look& look, const AnyPlaythrough& play, const RunEnd& end,
                        const PlayActions& actions) {
    return strip_panel(std::string(play.status().loss), look.accent,
                       {{"New run", actions.next},
                        {"Retry", actions.retry},
                        {"Show solution", actions.show_solution},
                        {"Home", actions.home}},
                       end.verdict());
}

PanelPlan shown_panel(const Look& look, std::string heading, const PlayActions& actions) {
    PanelPlan plan = strip_panel(std::move(heading), look.accent,
                                 {{"Your turn", actions.resume}, {"Skip", actions.next}});
    plan.shortcuts = {{Control::back, actions.resume},
                      {Control::menu, actions.resume},
                      {Control::restart, actions.retry},
                      {Control::skip, actions.next}};
    return plan;
}

}  // namespace perennial
