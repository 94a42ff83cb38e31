#include "game/screens/play/play_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/rules/time_text.hpp"
#include "engine/ui/theme.hpp"
#include "game/screens/common/sharing.hpp"

namespace perennial {
namespace {

constexpr Time between_saves = std::chrono::seconds(2);
constexpr Time before_results = std::chrono::milliseconds(550);

constexpr int ticks_worth_keeping = 60 * ticks_per_second;

}  // namespace

PlayScreen::PlayScreen(const Ui& ui, const Uses& uses, PreparedLevel prepared)
    : ui_(ui),
      uses_(uses),
      loaded_(prepared.loaded),
      mode_ui_(&uses.modes.ui_of(*prepared.request.code.mode)),
      back_(prepared.request.back),
      rival_(prepared.request.rival),
      is_practice_(prepared.request.is_practice),
      progress_({uses.modes, uses.profile, uses.levels, uses.seeds}, std::move(prepared), ui.audio),
      is_favourite_(uses.profile.history().is_favourite(loaded_->level().code())),
      actions_(make_actions()),
      overlay_(ui),
      solving_(uses.jobs),
      hinting_(uses.jobs),
      hud_(ui, *mode_ui_) {
    lay_out();
    if (rival_ && ghost_.emplace(loaded_, *rival_).shows_the_way() &&
        !uses.profile.history().has_own(*rival_))
        play().note_solution_seen();
    if (play().pace() != Pace::turns && play().ticks() > 0) {
        progress_.session().settle();
        play().status().is_over() ? play().restart() : actions_.pause();
        if (is_practice_) resume();
    }
    if (phase_ == Phase::playing && play().moves() == 0) introduce_pieces();
}

PlayActions PlayScreen::make_actions() {
    const Code& code = loaded_->level().code();
    PlayActions::Action host;
    if (code.descriptor().has_seats && !ui_.system.is_browser())
        host = [this, &code] { ui_.navigator.open_match({code}); };
    return {
        .resume = [this] { resume(); },
        .undo = [this] { undo(); },
        .retry = [this] { confirm_new_try(Control::restart, [this] { retry(); }); },
        .practise = [this](int tick) { practise_from(tick); },
        .next = [this] { next(); },
        .show_solution = [this] { offer_solution(); },
        .copy = [this, &code] { ui_.copy(code); },
        .help = [this] { pause(help_panel(*mode_ui_, play(), actions_)); },
        .pause = [this] { pause(pause_panel(*mode_ui_, play().status(), actions_)); },
        .copy_result = [this] { uses_.sharing.copy_result(overlay_, progress_.attempt()); },
        .share_level = [this, &code] { uses_.sharing.share(overlay_, code); },
        .share_result = [this] { uses_.sharing.share_result(overlay_, progress_.attempt()); },
        .share_dated_win = [this] { share_win(); },
        .report = [this] { file_report(); },
        .open_board = [this, &code] { ui_.navigator.open_board({code}); },
        .open_lab = [this, &code] { ui_.navigator.open_lab(code); },
        .open_settings = [this] { ui_.navigator.pause_for_settings(progress_.request()); },
        .host = host,
        .leave = {back_ == ScreenId::home ? "Home" : "Back", [this] { ui_.navigator.go(back_); }},
        .is_favourite = [this] { return is_favourite_; },
        .toggle_favourite =
            [this, &code] {
                is_favourite_ = !is_favourite_;
                uses_.profile.history().set_favourite(code, is_favourite_);
            }};
}

void PlayScreen::leave() {
    progress_.save();
    remember_attempt();
}

void PlayScreen::lay_out() {
    caption_ = progress_.caption();
    hud_.lay_out(on_show().view().touch_scheme());
    progress_.session().lay_out(hud_.layout().room);
    if (solution_) solution_->lay_out();
    overlay_.lay_out();
}

// Only the controls move, so the board keeps its zoom.
void PlayScreen::follow_device() {
    hud_.lay_out(on_show().view().touch_scheme());
}

void PlayScreen::handle(const InputEvent& event) {
    using enum InputEvent::Type;
    PlaySession& session = progress_.session();
    if (event.type == focus_lost) progress_.save();
    if ((event.type == press || event.type == pointer_down) && catch_up()) return;
    if (overlay_.is_open() || solution_) {
        // What is let go behind a panel must not stay held.
        if (event.type != press && event.type != pointer_down) {
            for (const InputEvent& each : hud_.through_pad(event)) {
                if (each.type != press) session.notice(each);
            }
        }
        if (event.type == pointer_up || event.type == focus_lost) session.pointer().let_go();
        return handle_translated(event);
    }
    if (event.type == pointer_down)
        hud_.set_prompts(session, session.view().readout(ui_.device), offers());
    const std::optional<InputEvent> left = hud_.through_prompts(event);
    if (!left) return;
    const bool is_on_code = event.type == pointer_down && hud_.layout().code.contains(event.at);
    if (left->type != event.type || is_on_code) return handle_translated(*left);
    for (const InputEvent& each : hud_.through_pad(event)) {
        session.notice(each);
        handle_translated(each);
    }
}

void PlayScreen::handle_translated(const InputEvent& meant) {
    using enum InputEvent::Type;
    if (overlay_.is_stacked()) {
        overlay_.handle(meant);
    } else if (meant.type == controller_lost ||
               (meant.type == focus_lost && play().pace() != Pace::turns)) {
        if (is_live()) actions_.pause();
    } else if (handle_sharing(meant)) {
        return;
    } else if (solution_) {
        handle_watching(meant);
    } else if (overlay_.is_open()) {
        if (!overlay_.handle(meant) && phase_ == Phase::ended) handle_command(meant);
    } else if (!progress_.session().pointer().handle(meant)) {
        handle_command(meant);
    }
    follow_outcome();
}

// Waits for the player's next press, so that an idle window does not change by itself.
bool PlayScreen::catch_up() {
    if (!std::exchange(may_be_stale_, false) || !progress_.is_stale()) return false;
    ui_.navigator.play(progress_.request());
    ui_.notices.reply({"Caught up with your other window", "ui/tick", theme::leaf});
    return true;
}

bool PlayScreen::handle_sharing(const InputEvent& event) {
    if (event.taps(Control::copy) || (event.type == InputEvent::Type::pointer_down &&
                                      shows_code() && layout().code.contains(event.at))) {
        actions_.copy();
    } else if (event.taps(Control::paste)) {
        ui_.clipboard.request_paste();
    } else if (event.taps(Control::card)) {
        uses_.sharing.save_card(loaded_->level().code());
    } else if (event.taps(Control::share) && phase_ == Phase::ended) {
        actions_.copy_result();
    } else if (event.taps(Control::report)) {
        file_report();
    } else {
        return false;
    }
    return true;
}

void PlayScreen::handle_watching(const InputEvent& event) {
    if (event.taps(Control::back) || event.taps(Control::menu)) return resume();
    if (event.taps(Control::skip)) return next();
    const std::shared_ptr<ReplayPlayer> solution = solution_;
    solution->handle(event);
}

void PlayScreen::handle_command(const InputEvent& event) {
    const Status status = play().status();
    const bool asks_for_menu = event.taps(Control::back) || event.taps(Control::menu);
    if (event.taps(Control::restart)) return confirm_if_long_try({"Begin again", actions_.retry});
    if (event.taps(Control::skip)) return confirm_if_long_try({"Skip", actions_.next});
    if (event.taps(Control::help)) return actions_.help();
    if (status.is_over() && status.outcome == Outcome::won) {
        // In real time the same key is still being pressed for play, and must not skip the results.
        if (event.taps(Control::confirm) && play().pace() == Pace::turns) actions_.next();
        if (asks_for_menu) ui_.navigator.go(back_);
        return;
    }
    if (asks_for_menu) actions_.pause();
    if (event.taps(Control::options)) progress_.session().toggle_zoom();
    if (event.presses(Control::undo)) confirm_new_try(Control::undo, actions_.undo);
    if (event.presses(Control::redo)) play().redo();
    if (event.taps(Control::hint) && play().pace() == Pace::turns) offer_hint();
}

// These keys lie beside those of play, and what they throw away has no undo.
void PlayScreen::confirm_if_long_try(const Labelled& action) {
    if (play().pace() == Pace::turns || play().ticks() < ticks_worth_keeping ||
        play().status().is_over())
        return action.second();
    pause(question_panel(
        action.first + '?',
        fmt::format("You are {} into this try.", time_text(play().ticks(), Ranking::highest_score)),
        mode_ui_->accent, {action, {"Play on", actions_.resume}}));
}

void PlayScreen::update(Time elapsed) {
    if (!overlay_.is_open() && !solution_) progress_.teach(elapsed);
    overlay_.update(seconds_in(elapsed));
    hud_.update(seconds_in(elapsed));
    collect_jobs();
    since_hint_asked_ += elapsed;
    if (solution_) return solution_->update(elapsed, overlay_.is_open());
    if (!overlay_.is_open()) progress_.session().pointer().update(seconds_in(elapsed));
    if (phase_ == Phase::counting && count_ && count_->update(elapsed)) {
        phase_ = Phase::playing;
        return;
    }
    if (phase_ == Phase::paused || phase_ == Phase::counting) return;
    on_show().advance(at_chosen_speed(elapsed));
    if (ghost_) ghost_->keep_pace_with(play(), elapsed);
    since_end_ =
        play().status().is_over() && !on_show().view().is_acting() ? since_end_ + elapsed : Time{};
    follow_outcome();
    progress_.save_if_urgent();
    since_saved_ += elapsed;
    if (since_saved_ >= between_saves) {
        since_saved_ = {};
        progress_.save();
    }
}

Time PlayScreen::at_chosen_speed(Time elapsed) {
    const int speed = uses_.profile.settings().speed;
    if (play().pace() == Pace::turns || speed == full_speed) return elapsed;
    if (phase_ == Phase::playing && play().tally().assists == 0 && !play().status().is_over()) {
        Tally marked = play().tally();
        marked.assists = 1;
        play().restore(marked);
    }
    return elapsed * speed / full_speed;
}

void PlayScreen::follow_outcome() {
    if (undo_until_ && play().moves() <= *undo_until_) undo_until_.reset();
    const Status status = play().status();
    if (!status.is_over()) return;
    const bool won = status.outcome == Outcome::won;
    if (won) progress_.settle_win();
    if (phase_ != Phase::playing || since_end_ == Time{}) return;
    if (won && progress_.flows_on()) {
        phase_ = Phase::ended;
        next();
        if (progress_.has_climbed())
            ui_.notices.reply({progress_.outlook(), "ui/star", theme::gold});
        return;
    }
    if (won && since_end_ < before_results) return;
    phase_ = Phase::ended;
    ui_.audio.play(won ? "ui/win" : "ui/lose");
    if (const std::optional<RunEnd> end = progress_.concede()) {
        return overlay_.open(run_end_panel(*mode_ui_, play(), *end, actions_));
    }
    overlay_.open(won ? results_panel(*mode_ui_, progress_, ui_.audio, actions_)
                      : loss_panel(*mode_ui_, progress_, actions_));
}

void PlayScreen::resume() {
    solving_.cancel();
    overlay_.close();
    solution_.reset();
    const bool needs_count = play().pace() == Pace::frames && play().moves() + play().ticks() > 0 &&
                             !play().status().is_over();
    if (needs_count) count_.emplace(ui_.audio);
    phase_ = needs_count ? Phase::counting : Phase::playing;
}

void PlayScreen::pause(PanelPlan panel) {
    overlay_.open(std::move(panel));
    phase_ = Phase::paused;
    progress_.save();
}

void PlayScreen::give_up() {
    // Past its target, a try that goes on is a win already.
    if (play().status().outcome == Outcome::won) progress_.settle_win();
    if (const std::optional<RunEnd> end = progress_.concede()) {
        ui_.notices.reply({"Giving up ends the run. " + end->verdict(), "ui/star", theme::gold});
    }
}

void PlayScreen::next() {
    const std::optional<RunEnd> end = progress_.concede();
    const std::variant<PlayRequest, ScreenId> onward = progress_.move_on();
    const auto* const request = std::get_if<PlayRequest>(&onward);
    request != nullptr ? ui_.navigator.play(*request)
                       : ui_.navigator.go(std::get<ScreenId>(onward));
    if (end)
        ui_.notices.reply({"Skipping ends the run. " + end->verdict(), "ui/star", theme::gold});
}

void PlayScreen::undo() {
    if (!play().undo()) return;
    ui_.audio.play("ui/undo");
    resume();
}

void PlayScreen::retry() {
    if (play().moves() > 0) give_up();
    remember_attempt();
    race_best_try();
    progress_.retry();
    ui_.audio.play("ui/restart");
    resume();
}

void PlayScreen::race_best_try() {
    if (rival_ || play().moves() == 0 || !progress_.session().view().races_own_ghost()) return;
    const auto merit = [](const Replay& replay) {
        const bool won = replay.outcome == Outcome::won;
        return std::pair(won, won ? -std::int64_t{replay.final_tick} : replay.score);
    };
    const Replay last = play().replay();
    if (!best_try_ || merit(last) > merit(*best_try_))
        ghost_.emplace(loaded_, best_try_.emplace(last));
}

void PlayScreen::share_win() {
    if (const std::optional<Period>& period = progress_.period())
        uses_.sharing.share_dated_win(*period, loaded_->level().code(), Merit::of(play()));
}

void PlayScreen::file_report() {
    if (is_live()) actions_.pause();
    Attempt shown = progress_.attempt();
    shown.replay = on_show().play().replay();
    uses_.sharing.report(overlay_, shown, [this, context = shown.context](Canvas& canvas) {
        const PlayLayout& layout = this->layout();
        on_show().forget_scenery();
        on_show().draw(canvas);
        on_show().forget_scenery();
        paint_title(canvas, layout, *mode_ui_, context);
        paint_progress(canvas, layout, on_show().view().readout(ui_.device).headline,
                       on_show().play());
        paint_code_box(canvas, layout.code, loaded_->level());
    });
}

void PlayScreen::remember_attempt() {
    if (play().moves() > 0 || play().status().is_over())
        uses_.sharing.set_previous_attempt(progress_.attempt());
}

// Streamer mode may have been switched on there, and the kept picture holds the code.
void PlayScreen::reload() {
    may_be_stale_ = true;
    on_show().forget_scenery();
}

}  // namespace perennial
