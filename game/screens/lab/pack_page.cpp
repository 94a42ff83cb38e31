#include "game/screens/lab/pack_page.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/common/sharing.hpp"
#include "game/screens/common/text_panel.hpp"
#include "game/session/collection.hpp"

namespace perennial {
PackPage::PackPage(const Ui& ui, const Uses& uses)
    : LabScreen(ui, uses), list_(theme::text), saved_list_(theme::text) {
    was_adding_ = uses.sharing.is_busy();
    reload();
    focus_on(size_ > 0 ? "Levels" : "Title");
}

void PackPage::reload() {
    size_ = draft().size();
    can_undo_ = draft().can_undo_removal();
    list_.choose(std::clamp(list_.chosen(), 0, std::max(size_ - 1, 0)));
    load_rows_round(list_.chosen());
    refresh();
}

void PackPage::load_rows_round(int row) {
    constexpr int rows_each_way = 50;
    first_row_ = std::max(row - rows_each_way, 0);
    rows_ = draft().levels(first_row_, 2 * rows_each_way);
}

std::string PackPage::code_text_in(int row) {
    if (row < first_row_ || row >= first_row_ + rows_.size()) load_rows_round(row);
    return row - first_row_ < rows_.size() ? std::string(rows_.code_text(row - first_row_)) : "";
}

std::optional<PackLevel> PackPage::level_in(int row) {
    if (code_text_in(row).empty()) return std::nullopt;
    return rows_.level(row - first_row_, uses().modes.catalog);
}

void PackPage::with_chosen_code(const std::function<void(const Code&)>& use) {
    ui().notices.try_to(
        [&] { use(read_code(code_text_in(list_.chosen()), uses().modes.catalog)); });
}

void PackPage::page_pass(Time /*elapsed*/) {
    if (was_adding_ && !uses().sharing.is_busy()) {
        was_adding_ = false;
        list_.choose(std::max(draft().size() - 1, 0));
        reload();
        focus_on("Levels");
    }
    if (!saved_packs_) return;
    saved_packs_->update();
    if (!saved_packs_->is_busy()) show_saved_packs();
}

void PackPage::build_side(Form& form) {
    const auto draw_title = [this](Canvas& canvas, const Widget& widget, bool focused) {
        paint_text_field(canvas, widget.box, rows_.title(), "Give it a title", focused);
    };
    const auto retitle = [this] {
        ask(overlay(), {"Title", "It is shown above each of the pack's levels.", rows_.title(),
                        max_title_characters, [this](const std::string& title) {
                            draft().set_title(title);
                            reload();
                        }});
    };
    const auto head = [&](Form& top) {
        top.add({"Title", draw_title, retitle}, top.take_button_row());
        add_pack_actions(top);
    };
    const auto body = [this](Form& column) {
        list_.add_to(column, "Levels",
                     {.count = size_,
                      .height = 40,
                      .draw = std::bind_front(&PackPage::draw_row, this),
                      .activate = [this](int row) { play_from(row); },
                      .choose = [this](int /*row*/) { refresh(); }});
    };
    form.scroll("side", {head, body});
}

void PackPage::build_main(Form& form) {
    form.footer([this](Form& foot) { add_level_actions(foot); });
    if (size_ == 0) {
        return add_empty_state(form, form.rest(), "ui/pack", "An empty pack",
                               "Add levels of any mode from the other pages or from the "
                               "Collection, paste their codes, or drop a file here.");
    }
    const std::optional<PackLevel> level = level_in(list_.chosen());
    if (!level) return;
    const std::shared_ptr<const LoadedLevel> loaded = level_if_ready(uses().levels, level->code);
    form.footer([&](Form& foot) {
        foot.paint(foot.take(24), [=, this, code = level->code](Canvas& canvas, Rect box) {
            if (box.width > 560) {
                paint_fitted(canvas, fmt::format("Level {} of {}", list_.chosen() + 1, size_),
                             left_of(box), 190, theme::label());
                take_left(box, 200);
                if (loaded)
                    paint_fingerprint(canvas, loaded->level().fingerprint(), right_of(box, 58), 24);
                take_right(box, 124);
            }
            if (shows_codes()) paint_code(canvas, code, box.centre(), box.width);
        });
    });
    add_picture(form, form.rest(), loaded);
}

void PackPage::add_pack_actions(Form& form) {
    const auto if_any = [this](const std::function<void()>& act) {
        return [=, this] { size_ == 0 ? ui().notices.warn("the pack has no levels yet") : act(); };
    };
    const auto begin_anew = [this] {
        draft().clear();
        ui().notices.confirm("A new pack. Undo brings the last one back");
        reload();
    };
    const auto copy = [this] {
        ui().copy(chat_text_of(draft().levels()), "The pack's codes are copied, one a line");
    };
    std::vector<Widget> all{
        small_button("Add", "ui/plus", [this] { add(CodeList(Pack::of({lab().code()}))); }),
        small_button("Play all", "ui/play", if_any([this] { play_from(0); })),
        small_button("Save", "ui/folder", if_any([this] { save(); })),
        small_button("New", "ui/pack", begin_anew),
        small_button("Open", "ui/folder", [this] { offer_saved_packs(); }),
        small_button("Copy", "ui/copy", if_any(copy)),
        small_button("Share", "ui/share",
                     if_any([this] { uses().sharing.share(overlay(), draft().levels()); }))};
    if (!form.frame().is_wide() || ui().device == Device::touch)
        all.push_back(
            small_button("Paste", "ui/paste", [this] { ui().clipboard.request_paste(); }));
    form.row(all);
}

void PackPage::add_level_actions(Form& form) {
    const auto make = [&](const char* name, const char* icon, const Activate& act) {
        return form.frame().is_wide() ? small_button(name, icon, act)
                                      : picture_button(name, icon, act);
    };
    std::vector<Widget> all;
    if (size_ > 0) {
        all = {make("Earlier", "ui/up", [this] { shift_chosen(-1); }),
               make("Later", "ui/down", [this] { shift_chosen(1); }),
               make("Remove", "ui/eraser", [this] { remove_chosen(); }),
               make("Open in Lab", "ui/flask", [this] {
                   with_chosen_code([this](const Code& code) { ui().navigator.open_lab(code); });
               })};
    }
    if (can_undo_) all.push_back(make("Undo", "ui/undo", [this] { undo_removal(); }));
    form.row(all);
}

void PackPage::add(CodeList more, std::vector<LevelFault> left_out) {
    uses().sharing.add_to_pack(std::move(more), std::move(left_out));
    was_adding_ = true;
    page_pass({});
}

void PackPage::shift_chosen(int step) {
    const int from = list_.chosen();
    if (from + step < 0 || from + step >= size_) return;
    draft().move(code_text_in(from), step);
    list_.choose(from + step);
    reload();
}

void PackPage::remove_chosen() {
    draft().remove(code_text_in(list_.chosen()));
    reload();
}

void PackPage::undo_removal() {
    draft().undo_removal();
    ui().audio.play("ui/undo");
    reload();
}

void PackPage::save() {
    const CodeList pack = draft().levels();
    std::string place;
    if (!ui().notices.try_to([&] {
            place = uses().files.offer("packs", title_of(pack), "json", to_json_text(pack));
        }))
        return;
    if (ui().system.is_browser()) return ui().notices.confirm("Pack saved, in your downloads too");

    overlay().open(question_panel("Pack saved",
                                  fmt::format("The file is {}. Send it to anyone who has the game.",
                                              place.substr(place.find('/') + 1)),
                                  accent(), uses().sharing.saved_file_answers(overlay(), "packs")));
}

void PackPage::play_from(int row) {
    const auto pack = std::make_shared<const CodeList>(draft().levels());
    if (auto request = PlayRequest::of({pack, row}, ScreenId::lab, uses().modes.catalog))
        ui().navigator.play(std::move(*request));
}

void PackPage::offer_saved_packs() {
    saved_packs_ = std::make_shared<SavedFiles>(uses().jobs, uses().files, Content::Kind::levels,
                                                std::initializer_list<std::string_view>{"packs"});
    page_pass({});
}

void PackPage::show_saved_packs() {
    const std::shared_ptr<const SavedFiles> saved = std::exchange(saved_packs_, {});
    if (saved->found().empty())
        return ui().notices.warn("no pack has been saved yet; a file can be dropped here");
    const auto draw = [saved](Canvas& canvas, int row, Rect box) {
        const CodeList& pack = saved->found()[row].levels;
        paint_fitted(canvas, title_of(pack), {box.x + 16, box.centre().y}, box.width - 150,
                     theme::label());
        canvas.text(counted(pack.size(), "level"), {box.right() - 16, box.centre().y},
                    theme::note(theme::quiet, Align::right));
    };
    // Undo brings back the pack that this replaces.
    const auto open = [this, saved](int row) {
        overlay().close();
        draft().clear();
        add(saved->found()[row].levels);
    };
    PanelPlan plan{640};
    plan.parts = {
        [](Form& form) { form.text("Saved packs", theme::heading()); },
        [=, this](Form& form) {
            saved_list_.add_to(form, "Packs",
                               {static_cast<int>(saved->found().size()), 50, draw, open});
        },
        [this](Form& form) { form.row({button("Back", [this] { overlay().close(); })}); }};
    plan.shortcuts = {{Control::back, [this] { overlay().close(); }}};
    overlay().open(std::move(plan));
}

bool PackPage::take(const Content& content) {
    if (content.levels.size() == 0) return false;
    add(content.levels, content.left_out);
    return true;
}

bool PackPage::page_intercept(const InputEvent& event) {
    if (event.presses(Control::undo)) {
        undo_removal();
        return true;
    }
    if (size_ == 0) return false;
    if (event.taps(Control::erase)) remove_chosen();
    if (event.taps(Control::copy)) with_chosen_code([this](const Code& code) { ui().copy(code); });
    return event.taps(Control::erase) || event.taps(Control::copy);
}

void PackPage::draw_row(Canvas& canvas, int row, Rect box) {
    const std::optional<PackLevel> level = level_in(row);
    if (!level) return;
    const ModeUi& mode_ui = uses().modes.ui_of(*level->code.mode);
    const float middle = box.centre().y;
    canvas.text(std::to_string(row + 1), {box.x + 42, middle},
                theme::tag(theme::quiet, Align::right));
    canvas.text(mode_ui.title, {box.x + 54, middle}, theme::label(mode_ui.accent));
    paint_fitted(canvas, title_of(*level), {box.x + 134, middle + 1}, box.width - 144,
                 theme::note(theme::text));
}

std::vector<Prompt> PackPage::page_prompts() const {
    return {{Control::confirm, focus() == "Levels" ? "Play from here" : "Choose"},
            {Control::erase, "Remove", size_ > 0},
            {Control::undo, "Undo", can_undo_},
            {Control::paste, "Add codes"}};
}

}  // namespace perennial
