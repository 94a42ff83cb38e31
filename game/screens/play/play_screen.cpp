#include "game/screens/play_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/media/window.hpp"
#include "engine/ui/theme.hpp"
#include "game/screens/hud.hpp"

namespace perennial {
namespace {

constexpr Time between_saves = std::chrono::seconds(2);
constexpr Time before_results = std::chrono::milliseconds(550);

}  // namespace

PlayScreen::PlayScreen(Host& host, const Outing& outing, std::shared_ptr<const Deal> deal)
    : host_(&host),
      deal_(std::move(deal)),
      look_(&host.shelf().look_of(*outing.code.mode)),
      sitting_(host, *deal_, outing.run),
      actions_(make_actions()),
      overlay_(host.audio()) {
    if (outing.watch) {
        play().note_solution_seen();
        watch({outing.watch->actions, outing.watch->final_tick}, outing.watch->carried_in,
              "A replay");
        watched_->play().restore(outing.watch->tally);
    } else if (play().pace() != Pace::turns && play().ticks() > 0) {
        play().status().is_over() ? play().restart() : actions_.pause();
    }
}

PlayActions PlayScreen::make_actions() {
    const auto pause_menu = [this] {
        return pause_panel(*look_, host_->profile().is_muted(), actions_);
    };
    return {
        .resume = [this] { resume(); },
        .undo = [this] { undo(); },
        .retry = [this] { retry(); },
        .next = [this] { next(); },
        .show_solution = [this] { show_solution(); },
        .copy = [this] { host_->copy(deal_->level().code()); },
        .help = [this] { pause(help_panel(*look_, deal_->level().code().descriptor(), actions_)); },
        .pause = [=, this] { pause(pause_menu()); },
        .toggle_sound =
            [=, this] {
                host_->profile().set_muted(!host_->profile().is_muted());
                host_->audio().set_muted(host_->profile().is_muted());
                overlay_.refresh(pause_menu());
            },
        .home = [this] { host_->go_home(); }};
}

void PlayScreen::handle(const InputEvent& event) {
    using enum InputEvent::Type;
    const InputEvent meant = overlay_.is_open() ? event : prompt_bar_.translate(event);
    if (phase_ == Phase::playing || event.type != press) sitting_.table().notice(event);
    if (meant.taps(Control::copy) ||
        (meant.type == pointer_down && shows_code() && code_box.contains(meant.at))) {
        actions_.copy();
    } else if (meant.taps(Control::paste)) {
        host_->open_code(Window::clipboard());
    } else if (meant.type == controller_lost ||
               (meant.type == focus_lost && play().pace() != Pace::turns)) {
        if (phase_ == Phase::playing) actions_.pause();
    } else if (overlay_.is_open()) {
        if (!overlay_.handle(meant) && phase_ == Phase::ended) handle_command(meant);
    } else if (!sitting_.table().view().handle(meant)) {
        handle_command(meant);
    }
    follow_outcome();
}

void PlayScreen::handle_command(const InputEvent& event) {
    const Status status = play().status();
    const bool asks_for_menu = event.taps(Control::back) || event.taps(Control::menu);
    if (event.taps(Control::restart)) return retry();
    if (event.taps(Control::skip)) return actions_.next();
    if (event.taps(Control::help)) return actions_.help();
    if (status.is_over() && status.outcome == Outcome::won) {
        // In real time the same key is still being pressed for play, and must not skip the results.
        if (event.taps(Control::confirm) && play().pace() == Pace::turns) actions_.next();
        if (asks_for_menu) actions_.home();
        return;
    }
    if (asks_for_menu) actions_.pause();
    if (event.presses(Control::undo)) undo();
    if (event.presses(Control::redo)) play().redo();
    if (event.taps(Control::hint) && play().pace() == Pace::turns) hint();
}

void PlayScreen::update(Time elapsed) {
    if (!overlay_.is_open()) sitting_.teach(elapsed);
    overlay_.update(seconds_in(elapsed));
    if (phase_ == Phase::paused) return;
    on_show().advance(elapsed);
    since_end_ =
        play().status().is_over() && !on_show().view().is_acting() ? since_end_ + elapsed : Time{};
    follow_outcome();
    since_saved_ += elapsed;
    if (since_saved_ >= between_saves) {
        since_saved_ = {};
        sitting_.save();
    }
}

void PlayScreen::follow_outcome() {
    if (undo_until_ && play().moves() <= *undo_until_) undo_until_.reset();
    const Status status = play().status();
    if (!status.is_over()) return;
    const bool won = status.outcome == Outcome::won;
    if (won) sitting_.settle_win();
    if (phase_ != Phase::playing || since_end_ == Time{}) return;
    if (won && sitting_.flows_on()) {
        phase_ = Phase::ended;
        next();
        if (sitting_.has_climbed()) host_->notify({sitting_.outlook(), "ui/star", theme::gold});
        return;
    }
    if (won && since_end_ < before_results) return;
    phase_ = Phase::ended;
    host_->audio().play(won ? "ui/win" : "ui/lose");
    if (const std::optional<RunEnd> end = sitting_.concede()) {
        return overlay_.open(run_end_panel(*look_, play(), *end, actions_));
    }
    overlay_.open(won ? results_panel(*look_, play(), sitting_.outlook(), host_->audio(), actions_)
                      : loss_panel(*look_, play(), actions_));
}

void PlayScreen::resume() {
    overlay_.close();
    watched_.reset();
    phase_ = Phase::playing;
}

void PlayScreen::pause(PanelPlan panel) {
    overlay_.open(std::move(panel));
    phase_ = Phase::paused;
    sitting_.save();
}

void PlayScreen::give_up() {
    if (const std::optional<RunEnd> end = sitting_.concede()) {
        host_->notify({"Giving up ends the run. " + end->verdict(), "ui/star", theme::gold});
    }
}

void PlayScreen::next() {
    const std::optional<RunEnd> end = sitting_.concede();
    host_->play(sitting_.move_on());
    if (end) host_->notify({"Skipping ends the run. " + end->verdict(), "ui/star", theme::gold});
}

void PlayScreen::undo() {
    if (!play().undo()) return;
    host_->audio().play("ui/undo");
    resume();
}

void PlayScreen::retry() {
    if (play().moves() > 0) give_up();
    sitting_.reopen();
    play().restart();
    host_->audio().play("ui/restart");
    resume();
}

void PlayScreen::hint() {
    const auto [kind, undos] = play().hint();
    if (kind == Hint::Kind::hopeless) return host_->warn("this level cannot be won");
    if (kind == Hint::Kind::unknown)
        return host_->warn("no hint: there are too many positions to search");
    host_->audio().play("ui/hint");
    if (kind == Hint::Kind::undo) undo_until_ = play().moves() - undos;
}

void PlayScreen::show_solution() {
    Solution<ActionNumber> solution = deal_->level().solve({});
    if (solution.verdict == Verdict::impossible) return host_->warn("this level cannot be won");
    if (solution.verdict == Verdict::out_of_budget) return host_->warn("no solution was found");
    give_up();
    sitting_.reopen();
    play().note_solution_seen();
    play().restart();
    watch(std::move(solution.plan), 0, "The solution");
}

void PlayScreen::watch(Plan<ActionNumber> plan, Carry carried_in, std::string heading) {
    watched_ = deal_->open(host_->audio(), carried_in, std::nullopt);
    watched_->play().restore(play().tally());
    watched_->perform(std::move(plan));
    overlay_.open(shown_panel(*look_, std::move(heading), actions_));
    phase_ = Phase::watching;
}

bool PlayScreen::shows_code() const {
    return !overlay_.covers({code_box.x, code_box.bottom()});
}

Vec2 PlayScreen::message_place() const {
    constexpr Vec2 above_a_strip{0, -42};
    return Screen::message_place() +
           (overlay_.is_open() && phase_ != Phase::paused ? above_a_strip : Vec2{});
}

bool PlayScreen::is_lively() const {
    if (watched_) return !watched_->has_performed() || watched_->view().is_acting();
    return phase_ == Phase::playing && play().pace() != Pace::turns;
}

void PlayScreen::draw(Canvas& canvas) {
    Table& shown = on_show();
    const Readout readout = shown.view().readout(host_->device());
    // Against the clock, a pause must not be time to think.
    if (phase_ == Phase::paused && play().pace() == Pace::clock) {
        canvas.show(blank_, [&] { paint_backdrop(canvas); });
    } else {
        shown.draw(canvas);
    }
    paint_title(canvas, *look_, sitting_.caption());
    paint_progress(canvas, readout.headline, shown.play().status());
    if (!overlay_.is_open()) {
        prompt_bar_.draw(canvas, prompts(readout), host_->device());
        canvas.text(readout.footnote, {stage.right() - theme::margin, PromptBar::middle},
                    theme::note(theme::quiet, Align::right));
    }
    overlay_.draw(canvas);
    // Over the dimming, since a pause or a result is when a code gets shared.
    if (shows_code()) paint_code_box(canvas, deal_->level());
    if (!host_->is_notifying()) draw_message(canvas);
}

std::vector<Prompt> PlayScreen::prompts(const Readout& readout) const {
    std::vector<Prompt> all = readout.prompts;
    const bool takes_turns = play().pace() == Pace::turns;
    if (takes_turns) {
        all.push_back({Control::undo, "Undo", play().can_undo()});
        all.push_back({Control::redo, "Redo", play().can_redo()});
    }
    all.push_back({Control::restart, "Restart"});
    if (takes_turns) all.push_back({Control::hint, "Hint"});
    all.push_back({Control::copy, "Copy code"});
    all.push_back({Control::menu, "Menu"});
    return all;
}

void PlayScreen::draw_message(Canvas& canvas) const {
    const Lesson* const lesson = sitting_.lesson();
    if (undo_until_ && phase_ != Phase::paused) {
        const std::string advice = fmt::format("No win from here. Undo {}.",
                                               counted(play().moves() - *undo_until_, "move"));
        paint_banner(canvas, {advice, "ui/bulb", theme::gold}, message_place());
    } else if (lesson != nullptr && !overlay_.is_open()) {
        paint_banner(canvas, {std::string(lesson->text), std::string(lesson->icon)},
                     message_place());
    }
}

}  // namespace perennial
