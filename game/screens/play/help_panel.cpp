// The panels that say how to play a variant, and what is new on a level.
#include <algorithm>

#include <fmt/core.h>

#include "engine/rules/stars.hpp"
#include "engine/ui/theme.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/common/lesson_list.hpp"
#include "game/screens/play/play_panels.hpp"

namespace perennial {
namespace {

std::string how_to_play(const ModeUi& mode_ui, const Code& code) {
    return code.mode->variants.size() > 1
               ? fmt::format("How to play {}: {}", mode_ui.title, code.variant().name)
               : fmt::format("How to play {}", mode_ui.title);
}

PanelPlan lessons_panel(const ModeUi& mode_ui, const std::string& heading,
                        const std::vector<Lesson>& lessons, const Labelled& close) {
    PanelPlan plan{lessons.size() > 8 ? 1200.F : 940.F};
    plan.parts.head = [=, &mode_ui](Form& form) {
        form.text(heading, theme::heading(mode_ui.accent));
    };
    plan.parts.body = [lessons](Form& form) { add_lessons(form, lessons); };
    plan.parts.foot = [=, &mode_ui](Form& form) {
        form.add(main_button(close.first, mode_ui.accent, close.second),
                 narrowed_to(form.take_button_row(), 320));
    };
    plan.shortcuts = {{Control::back, close.second}, {Control::help, close.second}};
    return plan;
}

}  // namespace

std::vector<Lesson> lessons_for(const ModeUi& mode_ui, const Code& code) {
    std::vector<Lesson> lessons = mode_ui.lessons;
    std::erase_if(lessons, [&](const Lesson& lesson) {
        if (lesson.applies_to != nullptr && !lesson.applies_to(code)) return true;
        return !lesson.variants.empty() &&
               std::ranges::count(lesson.variants, code.variant().name) == 0;
    });
    return lessons;
}

PanelPlan rules_panel(const ModeUi& mode_ui, const Code& code, const PlayActions::Action& close) {
    return lessons_panel(mode_ui, how_to_play(mode_ui, code), lessons_for(mode_ui, code),
                         {"Got it", close});
}

PanelPlan help_panel(const ModeUi& mode_ui, const AnyPlaythrough& play,
                     const PlayActions& actions) {
    const Code& code = play.any_level().code();
    PanelPlan plan = rules_panel(mode_ui, code, actions.resume);
    plan.parts.body = [add_rules = plan.parts.body,
                       slots = star_slots(code.descriptor(), play.status())](Form& form) {
        add_rules(form);
        add_pictured_line(
            form, "ui/star", 34, theme::gold,
            fmt::format("The stars: {} · {} · {}", slots[0].label, slots[1].label, slots[2].label));
    };
    return plan;
}

PanelPlan pieces_panel(const ModeUi& mode_ui, const Code& code, const std::vector<Lesson>& lessons,
                       const PlayActions::Action& begin) {
    const bool has_first_lesson = lessons.front().id == lessons_for(mode_ui, code).front().id;
    PanelPlan plan =
        lessons_panel(mode_ui, has_first_lesson ? how_to_play(mode_ui, code) : "New on this level",
                      lessons, {"Let's go", begin});
    // In a run it may open under a finger that is still playing the level before.
    plan.interrupts = true;
    plan.shortcuts[Control::menu] = begin;
    return plan;
}

}  // namespace perennial
