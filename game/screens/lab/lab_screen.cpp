#include "game/screens/lab/lab_screen.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/common/sharing.hpp"
#include "game/screens/lab/browse_page.hpp"
#include "game/screens/lab/edit_page.hpp"
#include "game/screens/lab/pack_page.hpp"
#include "game/screens/lab/stages_page.hpp"
#include "game/screens/lab/tune_page.hpp"

namespace perennial {
namespace {

constexpr std::array lab_page_names{"Tune", "Stages", "Browse", "Edit", "Pack"};
constexpr int lab_pages = lab_page_names.size();
// A level that comes sooner than this replaces the last with no flicker between them.
constexpr Time before_working_shows = std::chrono::milliseconds(150);

Widget generator_button(const ModeUi& mode_ui, const Code& code, std::function<void()> activate) {
    const std::string variant =
        code.mode->variants.size() > 1 ? capitalised(code.variant().name) : "";
    const auto draw = [&mode_ui, variant](Canvas& canvas, const Widget& widget, bool focused) {
        paint_panel(canvas, widget.box);
        if (focused) paint_focus_ring(canvas, widget.box, theme::panel_radius, theme::text);
        const bool is_roomy = widget.box.width > 360;
        const Vec2 start = left_of(widget.box, is_roomy ? 20 : 14);
        const float width =
            canvas.text(mode_ui.title, start,
                        is_roomy ? theme::heading(mode_ui.accent) : theme::label(mode_ui.accent)) +
            8;
        canvas.text(variant, start + Vec2{width, 2}, is_roomy ? theme::label() : theme::tag());
        if (is_roomy)
            canvas.text("Generator", right_of(widget.box, 46),
                        theme::note(theme::quiet, Align::right));
        canvas.sprite("ui/down", right_of(widget.box, is_roomy ? 28 : 20), 22, {theme::quiet});
    };
    return {"Generator", draw, std::move(activate)};
}

// The current page is underlined too, so that colour is not the only sign.
Widget page_button(int index, bool is_here, Color accent, std::function<void()> activate) {
    const auto draw = [=](Canvas& canvas, const Widget& widget, bool focused) {
        if (is_here) canvas.rounded(widget.box, theme::button_radius, theme::line);
        if (focused) canvas.outline(widget.box, theme::button_radius, 3, theme::text);
        const float width = paint_fitted(
            canvas, widget.name, widget.box.centre() - Vec2{0, 3}, widget.box.width - 2,
            theme::label(is_here || focused ? theme::text : theme::quiet, Align::centre));
        if (is_here)
            canvas.rounded(Rect::around(widget.box.centre() + Vec2{0, 14}, width, 4), 2, accent);
    };
    return {lab_page_names[index], draw, std::move(activate)};
}

Banner verdict_of(const LevelCheck& check) {
    if (!check.loaded) return {"No level", "ui/cross", theme::amber};
    if (!check.loaded->level().code().carries_level()) return {"Checked", "ui/tick", theme::leaf};
    if (!check.missed_stars.empty()) return {"Solvable", "ui/warning", theme::amber};
    if (check.verdict == Verdict::solved) return {"Solvable", "ui/tick", theme::leaf};
    if (check.verdict == Verdict::impossible) return {"Unsolvable", "ui/cross", theme::coral};
    return {"Unknown", "ui/question", theme::amber};
}

std::string grade_text(const LevelCheck& check) {
    if (!check.loaded) return "";
    const AnyLevel& level = check.loaded->level();
    const Grade& grade = level.grade();
    std::string cause = capitalised(trimmed(grade.remark.substr(grade.remark.find(':') + 1)));
    if (check.verdict != Verdict::solved && !cause.empty()) return cause;

    std::vector<std::string> parts;
    if (!check.missed_stars.empty()) parts.push_back(missed_stars_text(check));
    if (level.code().carries_level() && grade.difficulty)
        parts.push_back(fmt::format("Difficulty {}", *grade.difficulty));
    for (const std::string_view name : level.code().descriptor().metrics) {
        if (const std::optional<double> figure = level.metric(name))
            parts.push_back(fmt::format("{} {}", label_of(name), figure_text(*figure)));
    }
    if (!cause.empty()) parts.push_back(cause);
    return fmt::to_string(fmt::join(parts, " · "));
}

}  // namespace

std::unique_ptr<Screen> lab_screen(const Ui& ui, const LabScreen::Uses& uses) {
    switch (uses.lab.page) {
        case Lab::Page::stages: return std::make_unique<StagesPage>(ui, uses);
        case Lab::Page::browse: return std::make_unique<BrowsePage>(ui, uses);
        case Lab::Page::edit: return std::make_unique<EditPage>(ui, uses);
        case Lab::Page::pack: return std::make_unique<PackPage>(ui, uses);
        case Lab::Page::tune: break;
    }
    return std::make_unique<TunePage>(ui, uses);
}

LabScreen::LabScreen(const Ui& ui, const Uses& uses)
    : TabScreen(ui, ScreenId::lab), uses_(uses), lab_(&uses.lab), page_(uses.lab.page) {}

void LabScreen::build(Form& form) {
    const float side_width = std::clamp(0.33F * form.width(), 310.F, 440.F);
    add_strip(form, side_width);
    Rect main = form.rest();
    panels_top_ = main.y;
    const Rect side =
        form.frame().is_tall()
            ? take_bottom(main, std::round((1 - main_share()) * main.height), form.gap())
            : take_left(main, side_width, 1.5F * form.gap());
    form.panel(side, [this](Form& inside) { build_side(inside); });
    form.panel(main, [this](Form& inside) { build_main(inside); });
}

void LabScreen::add_strip(Form& form, float side_width) {
    const Frame& frame = form.frame();
    Rect row = form.take_button_row();
    const Rect play = take_right(row, frame.is_wide() ? 140 : 84, frame.is_wide() ? 24 : 8);
    Rect generator = row;
    if (frame.is_tall()) {
        row = form.take_button_row();
    } else {
        generator = take_left(row, frame.is_wide() ? side_width : 204, 1.5F * form.gap());
    }
    form.add(generator_button(lab_->mode_ui(), lab_->code(),
                              [this] { overlay().open(generator_panel()); }),
             generator);
    for (int index = 0; index < lab_pages; ++index) {
        const auto to = static_cast<Lab::Page>(index);
        form.add(page_button(index, to == page_, accent(), [=, this] { turn_to(to); }),
                 cell_in_row(row, index, lab_pages, 0));
    }
    form.add(main_button("Play", accent(), [this] { play_level(); }), play);
}

Rect LabScreen::sliding_box() const {
    Rect box = TabScreen::sliding_box();
    take_top(box, panels_top_ - 4 - box.y);
    return box;
}

void LabScreen::turn_to(Lab::Page to) {
    lab_->page = to;
    ui().navigator.go(ScreenId::lab);
}

void LabScreen::play_level() {
    ui().navigator.play({.code = lab_->code(), .back = ScreenId::lab});
}

void LabScreen::reroll() {
    Code code = lab_->recipe();
    code.seed = uses_.seeds.next();
    lab_->open(code);
    ui().audio.play("ui/restart");
    refresh();
}

void LabScreen::go_in_history(int steps) {
    ui().audio.play(lab_->go(steps) ? "ui/undo" : "ui/refuse");
    refresh();
}

bool LabScreen::intercept(const InputEvent& event) {
    if (page_intercept(event)) return true;
    // On a controller, the buttons for restart and redo change tabs.
    const bool has_keys = event.device != Device::controller;
    if (event.taps(Control::options)) {
        turn_to(static_cast<Lab::Page>((static_cast<int>(lab_->page) + 1) % lab_pages));
    } else if (event.taps(reroll_prompt().control)) {
        reroll();
    } else if (event.presses(Control::undo) || (has_keys && event.presses(Control::redo))) {
        go_in_history(event.presses(Control::undo) ? -1 : 1);
    } else if (event.taps(Control::menu) && !has_keys) {
        play_level();
    } else if (event.taps(Control::copy)) {
        ui().copy(lab_->code());
    } else if (event.taps(Control::card)) {
        uses_.sharing.save_card(lab_->code());
    } else {
        return false;
    }
    return true;
}

bool LabScreen::take(const Content& content) {
    if (content.kind != Content::Kind::levels || content.levels.size() > 1 || !content.code ||
        !content.file.empty())
        return false;
    ui().navigator.open_lab(*content.code);
    return true;
}

void LabScreen::pass(Time elapsed) {
    if (lab_->update()) refresh();
    working_for_ = lab_->is_working() ? working_for_ + elapsed : Time{};
    page_pass(elapsed);
}

Prompt LabScreen::reroll_prompt() const {
    return {ui().device == Device::controller ? Control::hint : Control::restart, "Reroll"};
}

std::vector<Prompt> LabScreen::prompts() const {
    std::vector<Prompt> all = page_prompts();
    if (ui().device == Device::controller) all.push_back({Control::menu, "Play"});
    all.push_back({Control::options, "Next page"});
    return all;
}

void LabScreen::add_level(Form& form) {
    const LevelCheck& check = lab_->check();
    add_picture(form, form.rest(), check.loaded);
    if (!check.loaded && !check.failure.empty())
        add_empty_state(form, form.rest(), "ui/warning", "No level",
                        capitalised(check.failure) + '.');
}

void LabScreen::add_help(Form& form, const std::function<std::string()>& help) {
    form.paint(form.take(form.frame().is_wide() ? 44 : 64), [help](Canvas& canvas, Rect box) {
        Paragraph(help(), box.width, {16, theme::quiet}).draw(canvas, box);
    });
}

void LabScreen::draw_verdict(Canvas& canvas, Rect box) const {
    const LevelCheck& check = lab_->check();
    const bool is_first = lab_->is_working() && !check.loaded && check.failure.empty();
    const bool is_stale = working_for_ > before_working_shows || is_first;
    const auto [word, icon, tint] =
        is_stale ? Banner{lab_->code().carries_level() ? "Solving…" : "Generating…", "ui/flask",
                          theme::quiet}
                 : verdict_of(check);
    canvas.sprite(icon, left_of(box, 11), 22, {tint});
    const float indent = 42 + canvas.text(word, left_of(box, 30), theme::label(tint));
    if (!is_stale)
        paint_fitted(canvas, grade_text(check), left_of(box, indent) + Vec2{0, 1},
                     box.width - indent, theme::note(theme::text));
}

void LabScreen::add_findings(Form& main) {
    main.footer([this](Form& foot) {
        foot.paint(foot.take(26), std::bind_front(&LabScreen::draw_verdict, this));
        if (foot.frame().is_wide()) add_code(foot);
    });
}

void LabScreen::add_code_in_side(Form& side) {
    if (side.frame().is_wide()) return;
    side.text(grade_text(lab_->check()), theme::note(theme::text));
    add_code(side);
}

void LabScreen::add_code(Form& form) {
    const auto add_to_pack = [this] {
        if (!lab_->is_working() && !lab_->check().loaded)
            return ui().notices.warn("there is no level to add");
        uses_.sharing.add_to_pack(lab_->code());
    };
    std::vector<Widget> buttons{
        small_button("Copy code", "ui/copy", [this] { ui().copy(lab_->code()); }),
        small_button("Add to pack", "ui/pack", add_to_pack),
        picture_button("Share", "ui/share",
                       [this] { uses_.sharing.share(overlay(), lab_->code()); })};
    Rect row = shows_prompts() ? form.take_button_row() : form.take(52);
    if (shows_prompts()) {
        form.column(take_right(row, 360, 8), [&](Form& end) {
            Rect places = end.take_button_row();
            end.add(buttons[2], take_right(places, places.height, 8));
            for (const int index : {0, 1})
                end.add(buttons[index], cell_in_row(places, index, 2, 8));
        });
    } else {
        buttons.push_back(
            small_button("Open a code", "ui/paste", [this] { ui().clipboard.request_paste(); }));
        form.row(buttons);
    }
    form.paint(row, [this](Canvas& canvas, Rect box) {
        const Rect icons = box.width > 400 ? take_left(box, 124) : take_bottom(box, box.height / 2);
        if (lab_->check().loaded && working_for_ <= before_working_shows)
            paint_fingerprint(canvas, lab_->check().loaded->level().fingerprint(), icons.centre(),
                              22);
        if (shows_codes()) paint_code(canvas, lab_->code(), box.centre(), box.width);
    });
}

}  // namespace perennial
