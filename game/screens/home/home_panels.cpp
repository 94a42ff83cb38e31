#include "game/screens/home/home_panels.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/ui/theme.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/common/text_panel.hpp"
#include "game/screens/common/variant_row.hpp"
#include "game/sharing/series.hpp"

namespace perennial {
namespace {

std::string rung_name(int rung) {
    return rung == top_rung ? "Mix" : std::to_string(rung);
}

// Dashes come and go by themselves, between groups of four.
std::string with_symbol(std::string text, char symbol) {
    const std::size_t dash = text.rfind('-');
    if (dash != std::string::npos && text.size() - dash > 4) text += '-';
    return text + symbol;
}

std::string without_symbol(const std::string& text) {
    std::string shorter = without_last_character(text);
    if (shorter.ends_with('-') && std::ranges::count(shorter, '-') > 1) shorter.pop_back();
    return shorter;
}

void ask_for_phrase(Overlay& overlay, const Run& run, const SetupActions& actions) {
    ask(overlay,
        {"A phrase", "Any words make a level, the same for everyone: a friend's name, say.", "",
         longest_phrase, [run, actions](const std::string& phrase) {
             if (fold_name(phrase).empty()) return;
             actions.play_other({code_of_phrase(*run.mode, run.variant_index,
                                                std::min(run.rung, max_difficulty), phrase)});
         }});
}

// The stars of the player's best win stand along its top edge.
Widget with_stars(Widget widget, int stars) {
    widget.draw = [stars, plain = widget.draw](Canvas& canvas, const Widget& shown, bool focused) {
        plain(canvas, shown, focused);
        for (int star = 0; star < std::min(stars, star_count); ++star) {
            const Vec2 at{shown.box.centre().x + 6.5F * real(2 * star + 1 - stars),
                          shown.box.y + 3};
            canvas.sprite("ui/star", at, 19, {theme::panel});
            canvas.sprite("ui/star", at, 14, {theme::gold});
        }
    };
    return widget;
}

void add_difficulties(Form& form, Color accent, const Setup& setup, const SetupActions& actions) {
    const Run& run = setup.run;
    std::vector<Widget> rungs;
    for (int rung = min_difficulty; rung <= top_rung; ++rung) {
        // Choosing the chosen one plays it, so that two presses are enough.
        const auto choose = [=] {
            if (rung == run.rung) return actions.play();
            actions.change(run, [rung](const Run& stored) { return stored.on_rung(rung); });
        };
        rungs.push_back(with_stars(choice(rung_name(rung), accent, rung == run.rung, choose),
                                   rung == top_rung ? 0 : setup.most_stars[rung - 1]));
    }
    form.text("Difficulty", theme::tag(theme::quiet));
    form.row(rungs);
    const std::string pace = run.held ? "Wins and skips leave it as it is."
                                      : "Three wins raise it, and two skips lower it.";
    form.text(fmt::format("{} Mix deals {} to {}.", pace, easiest_in_mix, max_difficulty),
              theme::note());
}

void add_match_buttons(Form& form, const Ui& ui, const Code& code) {
    std::vector<Widget> buttons;
    if (!ui.system.is_browser())
        buttons.push_back(
            small_button("Host a match", "ui/network", [=] { ui.navigator.open_match({code}); }));
    buttons.push_back(
        small_button("Join a match", "ui/link", [=] { ui.navigator.open_match({}); }));
    form.row(buttons);
}

}  // namespace

PanelPlan setup_panel(const ModeUi& mode_ui, Overlay& overlay, const Setup& setup,
                      const SetupActions& actions) {
    const Run& run = setup.run;
    const auto toggled = [held = !run.held](Run stored) {
        stored.held = held;
        return stored.on_rung(stored.rung);
    };
    PanelPlan plan{.width = 880, .focus = rung_name(run.rung)};
    plan.parts.body = [=, &mode_ui, &overlay](Form& form) {
        const std::string_view summary = run.mode->variants[run.variant_index].summary;
        const bool is_narrow = form.frame().is_tall();
        form.paint(form.take(40), [=, &mode_ui](Canvas& canvas, Rect box) {
            const float width =
                canvas.text(mode_ui.title, left_of(box), theme::title(mode_ui.accent));
            if (!is_narrow)
                canvas.text(summary, left_of(box, width + 18) + Vec2{0, 6},
                            theme::body(theme::quiet));
        });
        if (is_narrow) form.text(summary, theme::body(theme::quiet));
        if (run.mode->variants.size() > 1) form.text("Variant", theme::tag(theme::quiet));
        add_variant_row(form, *run.mode, run.variant_index, mode_ui.accent, actions.choose_variant);
        add_difficulties(form, mode_ui.accent, setup, actions);
        std::vector<Widget> extras{toggle("Hold this difficulty", mode_ui.accent, run.held,
                                          [=] { actions.change(run, toggled); }),
                                   small_button("From a phrase", "ui/chat", [=, &overlay] {
                                       ask_for_phrase(overlay, run, actions);
                                   })};
        if (const std::optional<TourProgress>& tour = setup.tour)
            extras.push_back(
                small_button(tour->label(), "ui/flag", [=] { actions.play_other(tour->next); }));
        form.row(extras);
        if (run.code().descriptor().has_seats) add_match_buttons(form, overlay.ui(), run.code());
    };
    plan.parts.foot = [=, &mode_ui](Form& form) {
        form.row(
            {button("Back", actions.close), main_button("Play", mode_ui.accent, actions.play)});
    };
    plan.shortcuts = {{Control::back, actions.close},
                      {Control::options, actions.close},
                      {Control::menu, actions.play}};
    return plan;
}

PanelPlan medley_panel(const Run& run, const SetupActions& actions) {
    const auto name_of_choice = [](MedleyChoice each) {
        return capitalised(medley_choice_names[static_cast<int>(each)]);
    };
    PanelPlan plan{.width = 560, .focus = name_of_choice(run.medley_choice)};
    plan.parts.body = [=](Form& form) {
        form.text("Medley", theme::title());
        form.text("A level of each mode in turn. Which modes?", theme::body(theme::quiet));
        std::vector<Widget> choices;
        for (const MedleyChoice each :
             {MedleyChoice::all, MedleyChoice::puzzles, MedleyChoice::action}) {
            const auto limit = [each](const Run& stored) { return stored.limited_to(each); };
            choices.push_back(choice(name_of_choice(each), theme::leaf, each == run.medley_choice,
                                     [=] { actions.change(run, limit); }));
        }
        form.row(choices);
    };
    plan.parts.foot = [=](Form& form) {
        form.row({button("Back", actions.close), main_button("Play", theme::leaf, actions.play)});
    };
    plan.shortcuts = {{Control::back, actions.close},
                      {Control::options, actions.close},
                      {Control::menu, actions.play}};
    return plan;
}

PanelPlan keypad_panel(const ModeRegistry& modes, const std::string& text,
                       const KeypadActions& actions) {
    const auto erase = [=] { actions.change(without_symbol(text)); };
    PanelPlan plan{.width = 800};
    plan.parts.head = [text](Form& form) {
        form.paint(form.take_button_row(), [text](Canvas& canvas, Rect box) {
            paint_text_field(canvas, box, text, "", true);
        });
    };
    plan.parts.body = [=, &modes](Form& form) {
        std::vector<Widget> names;
        for (const Mode& mode : modes.catalog) {
            const ModeUi& mode_ui = modes.ui_of(mode);
            const std::string name = upper_ascii(mode_ui.mode);
            const std::string renamed = name + text.substr(std::min(text.find('-'), text.size()));
            names.push_back(choice(name, mode_ui.accent, text.starts_with(name), [=] {
                actions.change(renamed == name ? name + '-' : renamed);
            }));
        }
        form.row(names, 5);
        std::vector<Widget> symbols;
        for (const char symbol : code_alphabet)
            symbols.push_back(button({symbol}, [=] { actions.change(with_symbol(text, symbol)); }));
        form.row(symbols, 11);
    };
    plan.parts.foot = [=](Form& form) {
        form.row({button("Erase", erase), button("Paste", actions.paste),
                  button("Back", actions.close), main_button("Play", theme::leaf, actions.play)});
    };
    plan.shortcuts = {
        {Control::back, actions.close}, {Control::menu, actions.play}, {Control::undo, erase}};
    return plan;
}

}  // namespace perennial
