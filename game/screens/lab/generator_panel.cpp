// LabScreen: the panel that chooses a mode and a variant.
#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/lab/lab_screen.hpp"

namespace perennial {

PanelPlan LabScreen::generator_panel() {
    const auto name_of = [this](const Mode& mode, int variant) {
        return fmt::format("{} {}", uses_.modes.ui_of(mode).title, mode.variants[variant].name);
    };
    const auto add_mode = [=, this](Form& form, const Mode& mode) {
        const ModeUi& mode_ui = uses_.modes.ui_of(mode);
        const Code& recipe = lab_->recipe();
        std::vector<Widget> variants;
        for (int variant = 0; variant < std::ssize(mode.variants); ++variant) {
            const bool is_chosen = recipe.mode == &mode && recipe.variant_index == variant;
            const Code code = Code::latest(mode, variant, recipe.difficulty, recipe.seed);
            const std::string label = capitalised(mode.variants[variant].name);
            Widget& widget =
                variants.emplace_back(choice(label, mode_ui.accent, is_chosen, [=, this] {
                    if (!is_chosen) lab_->open(code);
                    turn_to(page_);
                }));
            widget.name = name_of(mode, variant);
            widget.draw = [label, plain = widget.draw](Canvas& canvas, const Widget& shown,
                                                       bool focused) {
                plain(canvas, {.name = label, .box = shown.box}, focused);
            };
        }
        Rect rest = form.rest();
        const Rect title = take_left(rest, form.frame().is_tall() ? 84 : 120);
        form.paint({title.x, title.y, title.width - 6, form.frame().button_height()},
                   [&mode_ui](Canvas& canvas, Rect box) {
                       paint_fitted(canvas, mode_ui.title, left_of(box), box.width,
                                    theme::heading(mode_ui.accent));
                   });
        const int columns = columns_in(rest.width, 96, form.gap());
        for (int index = 0; index < std::ssize(variants); ++index) {
            if (index % columns == 0) rest.y = form.take_button_row().y;
            rest.height = form.frame().button_height();
            form.add(variants[index], cell_in_row(rest, index % columns, columns, form.gap()));
        }
    };
    const auto close = [this] { overlay().close(); };
    PanelPlan plan{.width = 740,
                   .focus = name_of(*lab_->recipe().mode, lab_->recipe().variant_index)};
    plan.parts.head = [close](Form& form) {
        Rect row = form.take_button_row();
        form.add(icon_button("Close", "ui/cross", close), take_right(row, form.frame().target()));
        form.paint(row, [](Canvas& canvas, Rect box) {
            paint_fitted(canvas, "Choose a generator", left_of(box), box.width, theme::heading());
        });
    };
    plan.parts.body = [=, this](Form& form) {
        for (const Mode& mode : uses_.modes.catalog) add_mode(form, mode);
    };
    plan.shortcuts = {{Control::back, close}};
    return plan;
}

}  // namespace perennial
