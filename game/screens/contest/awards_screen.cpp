#include "game/screens/contest/awards_screen.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/form.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/contest/medal.hpp"

namespace perennial {
namespace {

constexpr float seconds_after_a_replay = 2.5F;
constexpr float seconds_until_cup = 0.5F;
constexpr float podium_still_after = 8;
constexpr Vec2 upright_phone{390, 760};

}  // namespace

AwardsScreen::AwardsScreen(const Ui& ui, const Uses& uses)
    : ui_(ui),
      uses_(uses),
      board_(uses.contests.viewed()),
      mode_ui_(&uses.modes.ui_of(*board_->code().mode)),
      back_(uses.contests.views_hosted() ? ScreenId::contest : ScreenId::board),
      layout_(ui.frame, PlayLayout::Controls::transport),
      menu_(ui.audio, ui.device) {
    const Leaderboard& entries = board_->entries();
    for (const Entry* const entry : entries.standings(medal_colors.size())) {
        winners_.push_back({winner_count() + 1, entry->player,
                            entry->merit.figures(entries.ranking()), entry->merit.stars});
        entries_.push_back(entry);
    }
    lay_out();
}

bool AwardsScreen::is_side_by_side() const {
    return runs_.size() > 1 && (runs_.front().session->play().pace() == Pace::turns ||
                                !runs_.front().session->view().whereabouts(1));
}

void AwardsScreen::lay_out() {
    const Frame& frame = ui_.frame;
    layout_ = PlayLayout(frame, PlayLayout::Controls::transport);
    small_room_ = frame.is_tall()
                      ? ViewRoom{}
                      : PlayLayout(Frame::of(upright_phone), PlayLayout::Controls::buttons).room;
    for (const WinnerRun& run : runs_)
        run.session->lay_out(is_side_by_side() ? small_room_ : layout_.room);

    std::vector<Widget> buttons;
    if (!runs_.empty()) {
        if (runs_.front().winner->place > 1) buttons.push_back(button("Next", [this] { go_on(); }));
        buttons.push_back(button("Podium", [this] { show_podium(); }));
    } else {
        const int last = winner_count();
        if (last > 0)
            buttons.push_back(main_button(last > 1 ? "In turn" : "Watch", mode_ui_->accent,
                                          [=, this] { play(last, last); }));
        if (last > 1) buttons.push_back(button("Together", [=, this] { play(1, last); }));
        buttons.push_back(button("Back", [this] { leave_show(); }));
    }
    Page page;
    Rect foot = narrowed_to(layout_.tools, 200 * real(buttons.size()));
    Form(page, frame, take_bottom(foot, frame.button_height())).row(buttons);
    menu_.set(std::move(page));
}

void AwardsScreen::play(int first_place, int last_place) {
    const LoadedLevel& loaded = board_->loaded();
    runs_.clear();
    for (int place = first_place; place <= last_place; ++place) {
        const Entry& entry = *entries_[place - 1];
        std::unique_ptr<AnyPlaythrough> start = loaded.level().start(0);
        start->restore(entry.tally);
        std::unique_ptr<PlaySession> shown =
            loaded.show(std::move(start), runs_.empty() ? ui_.audio : silence_);
        shown->play_plan(entry.plan.expanded());
        runs_.push_back({&winners_[place - 1], std::move(shown)});
    }
    // Having seen how someone else wins counts as help with the level.
    uses_.profile.attempts().note_help(loaded.level(), {.solutions_seen = 1});
    finished_for_ = 0;
    lay_out();
}

// In turn, the winner comes last.
void AwardsScreen::go_on() {
    const int next = runs_.front().winner->place - 1;
    next > 0 ? play(next, next) : show_podium();
}

void AwardsScreen::show_podium() {
    runs_.clear();
    podium_age_ = std::max(podium_age_, podium_still_after);
    menu_.clear();
    lay_out();
}

void AwardsScreen::leave_show() {
    ui_.navigator.go(back_);
}

void AwardsScreen::handle(const InputEvent& event) {
    if (event.taps(Control::back) || event.taps(Control::menu))
        return runs_.empty() ? leave_show() : show_podium();
    menu_.handle(event);
}

bool AwardsScreen::is_animating() const {
    return !runs_.empty() || podium_age_ < podium_still_after || menu_.is_animating();
}

void AwardsScreen::update_podium(float seconds) {
    for (const Winner& winner : winners_) {
        const float due = podium_arrival(winner.place, winner_count()) + seconds_until_cup;
        if (podium_age_ >= due || podium_age_ + seconds < due) continue;
        const Vec2 cup = podium_cup(podium_box(), winner.place, winner_count());
        effects_.add({.at = cup,
                      .color = medal_colors.at(winner.place - 1),
                      .count = 18,
                      .speed = 380,
                      .sprite = "ui/spark"});
        if (winner.place == 1) effects_.confetti(cup);
        ui_.audio.play(winner.place == 1 ? "ui/win" : "ui/star",
                       rising_pitch(winner.place == 2 ? 1 : 0));
    }
    podium_age_ += seconds;
}

void AwardsScreen::update(Time elapsed) {
    const float seconds = seconds_in(elapsed);
    menu_.update(seconds);
    effects_.update(seconds);
    if (runs_.empty()) return update_podium(seconds);
    for (const WinnerRun& run : runs_) run.session->advance(elapsed);
    if (std::ranges::all_of(runs_,
                            [](const WinnerRun& run) { return run.session->is_plan_finished(); }))
        finished_for_ += seconds;
    if (finished_for_ > seconds_after_a_replay) go_on();
}

Rect AwardsScreen::podium_box() const {
    Rect box = ui_.frame.inner();
    take_top(box, ui_.frame.is_compact() ? 44 : 104);
    take_bottom(box, ui_.frame.button_height(), 2 * ui_.frame.gap());
    return box;
}

// Where the play screen has its heading.
Rect AwardsScreen::card_box(int index) const {
    const Frame& frame = ui_.frame;
    const Rect area = layout_.room.area;
    const auto count = static_cast<int>(runs_.size());
    Rect rest = frame.inner();
    if (frame.is_wide())
        return cell_in_row(take_top(rest, area.y - rest.y - 6), index, count, 2 * frame.gap());
    const Rect box = frame.is_tall() ? take_top(rest, area.y - rest.y - 4)
                                     : Rect{rest.x, area.y, area.x - rest.x - 12, area.height};
    return cell_in_column(box, index, count, 2);
}

void AwardsScreen::draw_podium(Canvas& canvas) {
    Rect head = ui_.frame.inner();
    const bool is_compact = ui_.frame.is_compact();
    const Rect title = take_top(head, is_compact ? 40 : 70).moved({0, is_compact ? 0.F : 8.F});
    paint_fitted(
        canvas,
        fmt::format("{} · {}", mode_ui_->title, winner_count() > 1 ? "the winners" : "the winner"),
        title.centre(), title.width,
        {is_compact ? 28.F : 48.F, mode_ui_->accent, Face::bold, Align::centre});
    if (!is_compact) {
        paint_fitted(canvas,
                     fmt::format("{} · {}", capitalised(kind_caption(board_->code())),
                                 counted(board_->entries().players(), "player")),
                     take_top(head, 34).centre(), head.width,
                     theme::heading(theme::quiet, Align::centre));
    }
    paint_podium(canvas, podium_box(), winners_, podium_age_);
    effects_.draw(canvas);
}

void AwardsScreen::draw_side_by_side(Canvas& canvas) {
    const auto count = static_cast<int>(runs_.size());
    for (int index = 0; index < count; ++index) {
        const PlaySession& shown = *runs_[index].session;
        const Rect cell = (ui_.frame.is_tall() ? cell_in_column : cell_in_row)(
            layout_.room.area, index, count, ui_.frame.is_wide() ? 2 * ui_.frame.gap() : 4);
        canvas.within(cell, [&] {
            canvas.mapped(small_room_.area.grown(6), cell, [&] {
                shown.view().draw_card_frames(canvas);
                shown.draw_board(canvas);
                shown.view().draw_cards(canvas, shown.between_ticks());
            });
        });
        if (!ui_.frame.is_wide())
            paint_place(canvas, runs_[index].winner->place, cell.corner() + Vec2{16, 16});
    }
}

// Each on the winner's board with a name above: the others as ghosts.
void AwardsScreen::draw_runners(Canvas& canvas) const {
    const PlaySession& own = *runs_.front().session;
    const Camera& camera = own.view().camera();
    for (const auto& [winner, shown] : runs_ | std::views::reverse) {
        const std::optional<Vec2> place =
            shown->view().whereabouts(shown->is_plan_finished() ? 1 : shown->between_ticks());
        const std::optional<Vec2> at =
            place ? own.view().on_board(*place, own.between_ticks()) : std::nullopt;
        if (!at) continue;
        const Color medal = medal_colors.at(winner->place - 1);
        if (winner->place > 1)
            camera.show(canvas, [&] { canvas.sprite("ui/ghost", *at, 38, {medal.faded(0.85F)}); });
        // At three heights, so that all can be read when they run level.
        const TextStyle style =
            style_for(winner->name, theme::label(theme::background, Align::centre));
        const std::string name = fit_text(winner->name, 170, style);
        const Vec2 above{0, -12 - 28 * real(winner_count() + 1 - winner->place)};
        const Rect tag =
            Rect::around(camera.to_window(*at) + above, text_width(name, style) + 18, 26)
                .kept_in(layout_.room.area);
        canvas.rounded(tag, 13, medal.faded(0.9F));
        canvas.text(name, tag.centre(), style);
    }
}

void AwardsScreen::draw(Canvas& canvas) {
    if (runs_.empty() || is_side_by_side()) {
        canvas.show(backdrop_, canvas.viewport().whole(), [&] { paint_backdrop(canvas); });
        runs_.empty() ? draw_podium(canvas) : draw_side_by_side(canvas);
    } else {
        runs_.front().session->draw(canvas);
        if (runs_.size() > 1) draw_runners(canvas);
    }
    for (int index = 0; index < std::ssize(runs_); ++index)
        paint_winner_card(canvas, card_box(index), *runs_[index].winner);
    menu_.draw(canvas);
}

}  // namespace perennial
