#include "game/screens/collection/collection_screen.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/common/sharing.hpp"
#include "game/session/carrying_on.hpp"

namespace perennial {
namespace {

// Narrower rows take two lines.
constexpr float least_width_for_one_line = 680;

struct TabText {
    CollectionTab tab;
    std::string_view name;
    std::string_view icon;
    std::string_view when_empty;
    std::string_view advice;
};

constexpr auto tab_texts = std::to_array<TabText>({
    {CollectionTab::in_progress, "In progress", "ui/pause", "Nothing left unfinished",
     "Every level that you have begun and not finished waits here, as you left it."},
    {CollectionTab::history, "History", "ui/flag", "Nothing played yet",
     "Every level that you win or skip is kept here, with its replay."},
    {CollectionTab::bests, "Bests", "ui/podium", "No bests yet",
     "Your best win at each difficulty of each mode is kept here."},
    {CollectionTab::favourites, "Favourites", "ui/heart-empty", "No favourites yet",
     "Press the heart in a level's menu or results to keep it here."},
    {CollectionTab::replays, "Replays", "ui/play", "No replays saved",
     "Save one from your history. Reports, and files that you put in the replays folder, show here "
     "too."},
    {CollectionTab::pack, "Pack", "ui/pack", "No pack opened yet",
     "Drop a pack, or a list of codes, on the window, or make one in the Lab."},
});

}  // namespace

CollectionScreen::CollectionScreen(const Ui& ui, const Uses& uses)
    : TabScreen(ui, ScreenId::collection),
      uses_(uses),
      items_(uses.profile, uses.modes.catalog, uses.jobs, uses.files) {
    list_.choose(items_.pack_progress().first_not_won);
    refresh();
    focus_on("Levels");
}

void CollectionScreen::open(CollectionTab tab) {
    items_.open(tab);
    page_menu().scroll_to_top("list");
    list_.choose(items_.pack_progress().first_not_won);
    refresh();
}

void CollectionScreen::pass(Time /*elapsed*/) {
    if (items_.update()) refresh();
}

void CollectionScreen::play_chosen() {
    if (chosen() == nullptr) return;
    PlayRequest request{
        .code = chosen()->code, .back = ScreenId::collection, .title = chosen()->title};
    if (items_.tab() == CollectionTab::pack) request.in_pack = {items_.pack(), list_.chosen()};
    if (items_.tab() == CollectionTab::in_progress)
        request = carry_on_with(request.code, uses_.profile, uses_.modes.catalog, request.back);
    ui().navigator.play(std::move(request));
}

void CollectionScreen::ask_to_clear() {
    const auto then = [this](void (History::*change)()) {
        return [=, this] {
            // GCC 12's UBSan miscompiles the same call written with `.*`.
            std::invoke(change, uses_.profile.history());
            overlay().close();
            open(CollectionTab::history);
        };
    };
    const Labelled keep{"Keep it", [this] { overlay().close(); }};
    const auto ask_to_erase = [=, this] {
        PanelPlan plan =
            question_panel("Erase every result?",
                           "Your garden, stars, bests and streaks go too, and cannot be brought "
                           "back. Settings can "
                           "export the profile first.",
                           theme::coral, {{"Erase for good", then(&History::erase_all)}, keep});
        plan.focus = keep.first;
        overlay().open(std::move(plan));
    };
    overlay().open(question_panel(
        "Clear the history?", "The list is emptied. Your garden, bests and streaks stay.",
        theme::leaf,
        {{"Clear the list", then(&History::clear_list)}, {"Erase those too", ask_to_erase}, keep}));
}

// In a tall frame a level's details open over the list.
void CollectionScreen::build(Form& form) {
    Rect rest = form.rest();
    const bool has_details = !form.frame().is_tall() && items_.size() > 0;
    const Rect details =
        has_details
            ? take_right(rest, std::clamp(0.34F * rest.width, 316.F, 460.F), 1.5F * form.gap())
            : Rect{};
    form.panel(rest, [this](Form& inside) { add_list(inside); });
    if (!has_details) return;
    form.panel(details, [this](Form& inside) {
        inside.scroll("details", {.body = [this](Form& column) { add_details(column); }});
    });
}

void CollectionScreen::add_list(Form& form) {
    const auto head = [this](Form& top) {
        std::vector<Widget> tabs;
        tabs.reserve(tab_texts.size());
        for (const TabText& text : tab_texts) {
            tabs.push_back(choice(std::string(text.name), theme::leaf, text.tab == items_.tab(),
                                  [this, &text] { open(text.tab); }));
        }
        top.row(tabs);
        if (items_.tab() != CollectionTab::pack || items_.size() == 0) return;
        top.text(fmt::format("{} · {} of {} won", first_characters(title_of(*items_.pack()), 40),
                             with_commas(items_.pack_progress().won), with_commas(items_.size())),
                 theme::note());
    };
    Form::Build foot;
    if (items_.tab() == CollectionTab::history && uses_.profile.history().has_any()) {
        foot = [this](Form& bottom) {
            Rect row = bottom.take(bottom.frame().target());
            const Widget clear =
                small_button("Clear history", "ui/eraser", [this] { ask_to_clear(); });
            bottom.add(clear, take_right(row, clear.least_width + 20));
        };
    }
    if (items_.size() == 0) {
        const TabText& front = *std::ranges::find(tab_texts, items_.tab(), &TabText::tab);
        head(form);
        if (foot) form.footer(foot);
        return add_empty_state(form, form.rest(), front.icon, front.when_empty, front.advice);
    }
    const auto body = [this](Form& column) {
        List::Rows rows{items_.size(), column.width() < least_width_for_one_line ? 60.F : 44.F,
                        std::bind_front(&CollectionScreen::draw_row, this),
                        [this](int /*row*/) { open_details(); }};
        if (!column.frame().is_tall()) {
            rows.activate = [this](int /*row*/) { play_chosen(); };
            rows.choose = [this](int /*row*/) { refresh(); };
        }
        list_.add_to(column, "Levels", rows);
    };
    form.scroll("list", {head, body, foot});
}

void CollectionScreen::open_details() {
    const auto close = [this] { overlay().close(); };
    overlay().open({.width = 520,
                    .parts = {.body = [this](Form& form) { add_details(form); },
                              .foot = [close](Form& form) { form.row({button("Back", close)}); }},
                    .shortcuts = {{Control::back, close}}});
}

void CollectionScreen::add_details(Form& form) {
    if (chosen() == nullptr) return;
    const Code code = chosen()->code;
    const std::shared_ptr<const LoadedLevel> loaded = level_if_ready(uses_.levels, code);
    add_picture(form, form.take(form.frame().is_compact() ? 90 : 118), loaded);
    const bool shows_code = code_visibility(uses_.profile.settings()) == CodeVisibility::shown;
    form.paint(form.take(50), [=](Canvas& canvas, Rect box) {
        if (shows_code) paint_code(canvas, code, box.centre() - Vec2{0, 14}, box.width, 22);
        if (loaded)
            paint_fingerprint(canvas, loaded->level().fingerprint(), box.centre() + Vec2{0, 14},
                              22);
    });
    add_actions(form);
}

void CollectionScreen::add_actions(Form& form) {
    const Code code = chosen()->code;
    const bool is_favourite = uses_.profile.history().is_favourite(code);
    const auto toggle_favourite = [=, this] {
        uses_.profile.history().set_favourite(code, !is_favourite);
        refresh();
    };
    std::vector<Widget> all{
        main_button("Play", uses_.modes.ui_of(*code.mode).accent, [this] { play_chosen(); }),
        small_button("Copy code", "ui/copy", [=, this] { ui().copy(code); }),
        small_button("Favourite", is_favourite ? "ui/heart" : "ui/heart-empty", toggle_favourite,
                     is_favourite ? theme::coral : theme::quiet),
        small_button("Share", "ui/share", [=, this] { uses_.sharing.share(overlay(), code); }),
        small_button("Open in Lab", "ui/flask", [=, this] { ui().navigator.open_lab(code); }),
        small_button("Add to pack", "ui/pack", [=, this] { uses_.sharing.add_to_pack(code); })};
    if (chosen()->replay) {
        all.push_back(
            small_button("Watch", "ui/play", [this] { go_with_replay(&PlayRequest::watch); }));
        all.push_back(
            small_button("Race", "ui/ghost", [this] { go_with_replay(&PlayRequest::rival); }));
        all.push_back(small_button("Copy result", "ui/chat", [this] {
            with_attempt(
                [this](const Attempt& attempt) { uses_.sharing.copy_result(overlay(), attempt); });
        }));
        all.push_back(small_button("Save replay", "ui/folder", [this] {
            with_attempt([this](const Attempt& attempt) { uses_.sharing.save_replay(attempt); });
        }));
        if (!shows_prompts())
            all.push_back(small_button("Report", "ui/flag", [this] { report_chosen(); }));
    }
    form.row(all, 2);
}

void CollectionScreen::report_chosen() {
    with_attempt([this](const Attempt& attempt) { uses_.sharing.report(overlay(), attempt); });
}

void CollectionScreen::with_attempt(const std::function<void(const Attempt&)>& use) {
    try {
        if (!chosen()->replay) throw BadInput("this level has no replay yet");
        use({chosen()->code, chosen()->replay(), kind_caption(chosen()->code)});
    } catch (const BadInput& error) {
        ui().notices.warn(error.what());
    }
}

void CollectionScreen::go_with_replay(std::optional<Replay> PlayRequest::* role) {
    with_attempt([&](const Attempt& attempt) {
        PlayRequest request{
            .code = attempt.code, .back = ScreenId::collection, .report = chosen()->report};
        request.*role = attempt.replay;
        ui().navigator.play(std::move(request));
    });
}

bool CollectionScreen::intercept(const InputEvent& event) {
    if (chosen() == nullptr) return false;
    if (event.taps(Control::copy)) ui().copy(chosen()->code);
    if (event.taps(Control::card)) uses_.sharing.save_card(chosen()->code);
    if (event.taps(Control::share))
        with_attempt(
            [this](const Attempt& attempt) { uses_.sharing.copy_result(overlay(), attempt); });
    if (event.taps(Control::report) || event.taps(Control::options)) report_chosen();
    return false;
}

std::vector<Prompt> CollectionScreen::prompts() const {
    const bool has_any = items_.size() > 0;
    return {{Control::confirm, "Choose"},
            {Control::copy, "Copy code", has_any},
            {ui().device == Device::controller ? Control::options : Control::report,
             "Report a fault", has_any}};
}

void CollectionScreen::draw_row(Canvas& canvas, int row, Rect box) {
    if (items_.item(row) == nullptr) {
        canvas.text("This code cannot be read", {box.x + 16, box.centre().y}, theme::note());
        return;
    }
    const CollectionItem& item = *items_.item(row);
    const ModeUi& mode_ui = uses_.modes.ui_of(*item.code.mode);
    const bool has_two_lines = box.width < least_width_for_one_line;
    Rect first = narrowed_to(box, box.width - 28);
    Rect second = has_two_lines ? take_bottom(first, box.height / 2).moved({0, -3})
                                : take_right(first, 0.58F * first.width, 8);
    if (has_two_lines) first.y += 2;
    paint_fitted(canvas, mode_ui.title, left_of(first), 74, theme::label(mode_ui.accent));
    take_left(first, 80);
    paint_fitted(canvas, title_of(PackLevel{item.code, item.title}), left_of(first), first.width,
                 theme::note(theme::text));
    if (item.stars) paint_star_row(canvas, left_of(second, 32), *item.stars, star_count, 19);
    if (items_.tab() != CollectionTab::in_progress) take_left(second, 80);
    // The result matters more than the date.
    const float spare = second.width - text_width(item.result, theme::note()) - 10;
    if (spare >= text_width(item.when, theme::note()))
        canvas.text(item.when, right_of(second),
                    style_for(item.when, theme::note(theme::quiet, Align::right)));
    paint_fitted(canvas, item.result, left_of(second), second.width,
                 theme::note(has_two_lines ? theme::quiet : theme::text));
}

}  // namespace perennial
