// PlayScreen: the help that a player can have, and saying first what each kind costs.
#include <algorithm>

#include "engine/ui/theme.hpp"
#include "game/screens/play/play_screen.hpp"

namespace perennial {
namespace {

constexpr std::string_view told_of_tries_key = "told_of_tries";

std::string cost_of_help(const Descriptor& descriptor) {
    return std::ranges::any_of(descriptor.stars, &Star::lost_by_help)
               ? "It costs a star on this level for good, and your win will rank behind unaided "
                 "ones."
               : "From then on, your wins on this level will rank behind unaided ones.";
}

}  // namespace

void PlayScreen::introduce_pieces() {
    const std::vector<Lesson> lessons =
        progress_.lessons().unmet(progress_.session().view().pieces());
    if (lessons.empty()) return;
    overlay_.open(pieces_panel(*mode_ui_, loaded_->level().code(), lessons, [=, this] {
        progress_.lessons().note_met(lessons);
        resume();
    }));
    phase_ = Phase::paused;
}

// The key that asked also says yes.
void PlayScreen::ask_first(const Question& question) {
    const auto accept = [this, action = question.yes.second] {
        overlay_.pop();
        action();
    };
    PanelPlan plan =
        question_panel(question.heading, question.words, mode_ui_->accent,
                       {{question.yes.first, accept}, {"Not now", [this] { overlay_.pop(); }}});
    if (question.control) plan.shortcuts[*question.control] = accept;
    overlay_.push(std::move(plan));
}

bool PlayScreen::counts_tries() const {
    return loaded_->level().code().descriptor().ranking == Ranking::stars_tries_time &&
           play().moves() > 0 && !play().status().is_over();
}

// Only the first time. After that the prompts say it.
void PlayScreen::confirm_new_try(Control control, const std::function<void()>& action) {
    if (!counts_tries() || !uses_.profile.recall(told_of_tries_key).empty()) return action();
    const auto go_ahead = [=, this] {
        uses_.profile.keep(told_of_tries_key, "1");
        action();
    };
    ask_first({"That begins a new try",
               "It costs no star, but of two wins with the same stars, the one with fewer tries "
               "ranks first. Undos in a row count as one.",
               {"Go ahead", go_ahead},
               control});
}

void PlayScreen::offer_hint() {
    if (!gives_hints())
        return ui_.notices.reply({"Hints are off in streamer mode", "ui/hidden", theme::quiet});
    if (play().tally().had_help() || hinting_.is_under_way()) return ask_for_hint();
    ask_first({"Take a hint?",
               cost_of_help(loaded_->level().code().descriptor()),
               {"Show the hint", [this] { ask_for_hint(); }},
               Control::hint});
}

void PlayScreen::offer_solution() {
    const bool ends_run = progress_.would_end_run();
    if (play().tally().had_help() && !ends_run) return show_solution();
    ask_first({"See the solution?",
               cost_of_help(loaded_->level().code().descriptor()) +
                   (ends_run ? " It also ends your run." : ""),
               {"Show it", [this] { show_solution(); }}});
}

void PlayScreen::practise_from(int tick) {
    Replay part = play().replay();
    std::erase_if(part.actions, [tick](const auto& step) { return step.tick >= tick; });
    part.final_tick = tick;
    part.tally.assists = 1;
    ++part.tally.restarts;
    PlayRequest request = progress_.request();
    request.take_over = std::move(part);
    request.is_practice = true;
    ui_.navigator.play(std::move(request));
}

bool PlayScreen::gives_hints() const {
    return play().pace() == Pace::turns && !uses_.profile.settings().streamer;
}

void PlayScreen::ask_for_hint() {
    Replay position = play().replay();
    if (hinting_.is_under_way() && hinted_position_ == position.actions) return;
    hinted_position_ = position.actions;
    hinting_.start({loaded_->level().code(), loaded_->level().data(), std::move(position)});
    since_hint_asked_ = {};
    collect_jobs();
}

void PlayScreen::collect_jobs() {
    if (auto found = solving_.collect())
        found->failure.empty() ? watch(std::move(found->answer.solution))
                               : ui_.notices.warn(found->failure);
    // A hint that comes after the player has moved on is neither shown nor counted.
    if (hinting_.is_under_way() && play().replay().actions != hinted_position_) hinting_.cancel();
    if (const auto found = hinting_.collect()) show_hint(found->answer);
}

void PlayScreen::show_hint(const Hint& hint) {
    const auto& [kind, undos, plan] = hint;
    play().take_hint(hint);
    if (kind == Hint::Kind::hopeless) return ui_.notices.warn("this level cannot be won");
    if (kind == Hint::Kind::unknown)
        return ui_.notices.warn("no hint: there are too many positions to search");
    ui_.audio.play("ui/hint");
    if (kind == Hint::Kind::undo) undo_until_ = play().moves() - undos;
}

void PlayScreen::show_solution() {
    if (loaded_->level().has_proof()) return watch(loaded_->level().solve({}));
    ui_.notices.reply({"Looking for a way…", "ui/bulb", theme::gold});
    solving_.start({loaded_->level().code(), true, loaded_->level().data()});
}

void PlayScreen::watch(Solution<ActionNumber> solution) {
    if (solution.verdict == Verdict::impossible)
        return ui_.notices.warn("this level cannot be won");
    if (solution.verdict == Verdict::out_of_budget)
        return ui_.notices.warn("no way to win was found, though there may be one");
    give_up();
    remember_attempt();
    progress_.reopen();
    play().note_solution_seen();
    play().restart();
    progress_.save();
    Replay shown = play().replay();
    shown.carried_in = 0;
    shown.actions = std::move(solution.plan.steps);
    shown.final_tick = solution.plan.final_tick;
    solution_ = std::make_shared<ReplayPlayer>(
        ui_, *mode_ui_, uses_.clock,
        ReplayPlayer::Showing{
            loaded_,
            std::move(shown),
            {{{"Your turn", "ui/cross", actions_.resume}, {"Skip", "ui/right", actions_.next}}}});
    overlay_.close();
    phase_ = Phase::watching;
}

}  // namespace perennial
