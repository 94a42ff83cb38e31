#include "game/screens/lab/stages_page.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/widgets.hpp"

namespace perennial {
namespace {

using std::chrono::milliseconds;

constexpr Time time_for_a_list = std::chrono::seconds(18);
constexpr Time briefest_stage = milliseconds(50);
constexpr Time longest_stage = milliseconds(900);

}  // namespace

StagesPage::StagesPage(const Ui& ui, const Uses& uses)
    : LabScreen(ui, uses), list_(theme::text), job_(uses.jobs) {
    follow_level();
    refresh();
    focus_on(asks_first() ? "Watch" : "Reroll");
}

// Stages give the solution away, so the player is asked first, unless they have seen them before or
// rerolled the level on this page.
void StagesPage::follow_level() {
    if (subject_ == lab().code()) return;
    job_.cancel();
    stage_lists_.clear();
    is_running_ = false;
    subject_.reset();
    if (lab().is_working()) return;
    subject_ = lab().code();
    const std::shared_ptr<const LoadedLevel>& loaded = lab().check().loaded;
    if (!subject_->carries_level() &&
        (!loaded || subject_ == rerolled_ || uses().profile.has_studied(loaded->level())))
        watch();
    refresh();
}

bool StagesPage::asks_first() const {
    return subject_ && !subject_->carries_level() && stage_lists_.empty() && !job_.is_under_way();
}

void StagesPage::watch() {
    if (lab().check().loaded) uses().profile.note_studied(lab().check().loaded->level());
    job_.start({lab().code()});
}

void StagesPage::reroll_and_watch() {
    reroll();
    rerolled_ = lab().code();
}

const Stage<AnySnapshot>* StagesPage::on_show() const {
    if (stage_lists_.empty() || stage_lists_[list_.chosen()].stages.empty()) return nullptr;
    return &stage_lists_[list_.chosen()].stages[index_];
}

int StagesPage::last_index() const {
    return stage_lists_.empty()
               ? 0
               : std::max(static_cast<int>(stage_lists_[list_.chosen()].stages.size()) - 1, 0);
}

void StagesPage::show(int index) {
    index_ = std::clamp(index, 0, last_index());
    shown_for_ = {};
    ++pictures_shown_;
    if (index_ == last_index()) is_running_ = false;
    refresh();
}

void StagesPage::step(int steps) {
    is_running_ = false;
    show(index_ + steps);
}

void StagesPage::toggle_running() {
    is_running_ = !is_running_;
    show(index_ == last_index() ? 0 : index_);
}

void StagesPage::page_pass(Time elapsed) {
    follow_level();
    if (auto made = job_.collect()) {
        stage_lists_ = std::move(made->answer);
        stage_lists_.resize(std::max<std::size_t>(stage_lists_.size(), 1));
        list_.choose(0);
        is_running_ = true;
        show(0);
        return focus_on("Stage lists");
    }
    if (!is_running_ || overlay().is_open()) return;
    shown_for_ += elapsed;
    if (shown_for_ >=
        std::clamp(time_for_a_list / (last_index() + 1), briefest_stage, longest_stage))
        show(index_ + 1);
}

bool StagesPage::page_intercept(const InputEvent& event) {
    if (event.direction().x != 0 && focus() == "Stage lists") {
        step(static_cast<int>(event.direction().x));
        return true;
    }
    if (!event.taps(reroll_prompt().control)) return false;
    reroll_and_watch();
    return true;
}

void StagesPage::build_side(Form& form) {
    const auto body = [this](Form& column) {
        if (!stage_lists_.empty()) return add_stage_lists(column);
        const std::string_view icon = column.frame().is_wide() ? "ui/eye" : "";
        if (subject_ && subject_->carries_level()) {
            add_empty_state(
                column, icon, "Made by hand",
                "No generator made this level, so it has no stages. Reroll for one that has.");
        } else if (asks_first()) {
            add_empty_state(column, icon, "Watch it being made",
                            "The stages can show the solution, so your results on this level will "
                            "be marked as assisted.");
        }
    };
    const auto foot = [this](Form& row) {
        std::vector<Widget> buttons{
            small_button("Reroll", "ui/shuffle", [this] { reroll_and_watch(); })};
        if (asks_first()) {
            buttons.push_back(main_button("Watch", accent(), [this] {
                watch();
                refresh();
            }));
        }
        row.row(buttons);
    };
    form.scroll("side", {.body = body, .foot = foot});
}

void StagesPage::add_stage_lists(Form& form) {
    int dropped = 0;
    for (const StageList& stage_list : stage_lists_ | std::views::drop(1))
        dropped += stage_list.count;
    form.text(
        dropped == 0 ? "No candidate was dropped" : counted(dropped, "candidate") + " dropped",
        theme::label());
    list_.add_to(form, "Stage lists",
                 {.count = static_cast<int>(stage_lists_.size()),
                  .height = 67,
                  .draw = std::bind_front(&StagesPage::draw_list_row, this),
                  .activate = [this](int /*row*/) { toggle_running(); },
                  .choose = [this](int /*row*/) { step(-index_); }});
}

void StagesPage::build_main(Form& form) {
    const Stage<AnySnapshot>* const shown = on_show();
    if (shown == nullptr) {
        add_findings(form);
        return add_level(form);
    }
    form.footer([&](Form& foot) {
        const bool is_dropped = !shown->rejection.empty();
        const std::string caption =
            is_dropped ? shown->caption + ": " + shown->rejection : shown->caption;
        const bool is_wide = foot.frame().is_wide();
        foot.paint(foot.take(is_wide ? 26 : 42), [=](Canvas& canvas, Rect box) {
            const Color color = is_dropped ? theme::coral : theme::text;
            const Paragraph lines(caption, box.width, {16, color});
            if (!is_wide && lines.height() <= box.height) return lines.draw(canvas, box);
            paint_fitted(canvas, caption, left_of(box), box.width, theme::body(color));
        });
        add_transport(foot);
    });
    add_picture(form, form.rest(), this, pictures_shown_,
                [&mode_ui = lab().mode_ui(), snapshot = shown->snapshot](Canvas& canvas, Rect box) {
                    mode_ui.draw_snapshot(canvas, snapshot, box);
                });
}

void StagesPage::add_transport(Form& form) {
    Rect row = form.take_button_row();
    for (const Widget& widget :
         {picture_button("Step back", "ui/step-back", [this] { step(-1); }),
          picture_button(is_running_ ? "Pause" : "Run", is_running_ ? "ui/pause" : "ui/play",
                         [this] { toggle_running(); }),
          picture_button("Step", "ui/step", [this] { step(1); })})
        form.add(widget, take_left(row, form.frame().target() + 2, form.gap() - 2));
    if (row.width > 300) {
        form.paint(take_right(row, 110), [this](Canvas& canvas, Rect box) {
            paint_fitted(canvas, fmt::format("{} of {}", index_ + 1, last_index() + 1),
                         right_of(box), box.width, theme::note(theme::quiet, Align::right));
        });
    }
    form.add(slider_widget(
                 "Timeline", accent(),
                 [this](Rect box) {
                     return Slider{narrowed_to(box, box.width - 34), 0, last_index(), index_};
                 },
                 [this](int index) { step(index - index_); }),
             row);
}

void StagesPage::draw_list_row(Canvas& canvas, int row, Rect box) const {
    if (row >= std::ssize(stage_lists_)) return;
    const StageList& stage_list = stage_lists_[row];
    const Color color = row == 0 ? theme::leaf : theme::coral;
    const Rect bar{box.x + 40, box.bottom() - 15, box.width - 54, 6};
    const float middle = box.y + 27;
    canvas.sprite(row == 0 ? "ui/tick" : "ui/cross", {box.x + 22, middle}, 18, {color});
    const float room = bar.width - 10 -
                       canvas.text(with_commas(stage_list.count), {bar.right(), middle},
                                   theme::tag(theme::text, Align::right));
    const TextStyle style{16, theme::text};
    const std::vector<std::string> lines =
        Paragraph(row == 0 ? "Stages that were kept" : capitalised(stage_list.rejection), room,
                  style)
            .lines();
    canvas.text(lines[0], {bar.x, lines.size() > 1 ? middle - 10 : middle}, style);
    if (lines.size() > 1)
        canvas.text(lines[1] + (lines.size() > 2 ? "…" : ""), {bar.x, middle + 9}, style);

    const int greatest = std::ranges::max(stage_lists_ | std::views::transform(&StageList::count));
    const float share = real(stage_list.count) / real(std::max(greatest, 1));
    canvas.rounded(bar, 3, theme::background);
    canvas.rounded({bar.x, bar.y, std::max(bar.height, share * bar.width), bar.height}, 3, color);
}

std::vector<Prompt> StagesPage::page_prompts() const {
    if (on_show() == nullptr || focus() != "Stage lists")
        return {{Control::confirm, "Choose"}, reroll_prompt()};
    return {{Control::confirm, is_running_ ? "Pause" : "Run"},
            {Control::right, "Step"},
            reroll_prompt()};
}

}  // namespace perennial
