#include "engine/rules/any_playthrough.hpp"

#include <algorithm>
#include <ranges>

#include "engine/rules/code_symbols.hpp"

namespace perennial {
namespace {

// The player is waiting. Generated levels need a small part of this.
constexpr int hint_nodes = 400'000;

}  // namespace

AnyPlaythrough::AnyPlaythrough(const AnyLevel& level, Carry carried_in)
    : level_(&level), pace_(level.code().edition().pace), carried_in_(carried_in) {}

bool AnyPlaythrough::record(ActionNumber action) {
    if (moves() == max_replay_actions || rules_status().is_over() || !step_state(action)) {
        return false;
    }
    actions_.push_back({ticks_, action});
    if (pace_ == Pace::turns) checkpoints_.push_back(state_hash());
    undoing_ = false;
    return true;
}

bool AnyPlaythrough::apply(ActionNumber action) {
    if (can_redo() && undone_.back() == action) return redo();
    if (!record(action)) return false;
    undone_.clear();
    return true;
}

void AnyPlaythrough::pass(int ticks) {
    const int until = ticks_ + std::clamp(ticks, 0, max_replay_ticks - ticks_);
    if (pace_ == Pace::turns) {
        if (rules_status().outcome != Outcome::won) ticks_ = until;
        return;
    }
    if (actions_.empty() &&
        (pace_ == Pace::clock || level_->code().descriptor().clock_waits_for_input)) {
        return;
    }
    while (ticks_ < until && !rules_status().is_over()) {
        tick_state();
        if (++ticks_ % ticks_per_second == 0) checkpoints_.push_back(state_hash());
    }
}

void AnyPlaythrough::restart() {
    if (pace_ == Pace::turns) {
        if (actions_.empty()) return;
        for (const auto& step : actions_ | std::views::reverse) undone_.push_back(step.action);
    } else {
        ticks_ = 0;
    }
    actions_.clear();
    checkpoints_.clear();
    ++tally_.restarts;
    restart_state();
}

void AnyPlaythrough::roll_back_to(const AnyPlaythrough& confirmed) {
    ticks_ = confirmed.ticks_;
    actions_ = confirmed.actions_;
    checkpoints_ = confirmed.checkpoints_;
    roll_back_state(confirmed);
}

bool AnyPlaythrough::undo() {
    if (!can_undo()) return false;
    undone_.push_back(actions_.back().action);
    actions_.pop_back();
    checkpoints_.pop_back();
    ++tally_.undos;
    if (!undoing_) ++tally_.undo_runs;
    undoing_ = true;
    undo_state(undone_.back());
    return true;
}

bool AnyPlaythrough::redo() {
    if (!can_redo() || !record(undone_.back())) return false;
    undone_.pop_back();
    return true;
}

Hint AnyPlaythrough::find_hint(const std::stop_token& stop) const {
    if (pace_ != Pace::turns || rules_status().outcome == Outcome::won) return {};
    // Every position after a lost one is lost too, so the last that is not is found by halving.
    int undos = moves() + 1;
    Verdict verdict = Verdict::impossible;
    for (int lost = -1, probe = 0; lost + 1 < undos; probe = (lost + undos) / 2) {
        const auto [found, plan] = solve_from(probe, {hint_nodes, stop});
        if (probe == 0 && found == Verdict::solved) return {Hint::Kind::move, 0, plan};
        (found == Verdict::impossible ? lost : undos) = probe;
        if (found != Verdict::impossible) verdict = found;
    }
    if (verdict == Verdict::out_of_budget) return {};
    if (verdict == Verdict::impossible) return {Hint::Kind::hopeless};
    return {Hint::Kind::undo, undos};
}

void AnyPlaythrough::take_hint(const Hint& hint) {
    if (hint.kind == Hint::Kind::move || hint.kind == Hint::Kind::undo) ++tally_.hints;
    if (!hint.plan.steps.empty()) show_hint(hint.plan);
}

Status AnyPlaythrough::status() const {
    Status status = rules_status();
    const Descriptor& descriptor = level_->code().descriptor();
    for (int star = 0; star < star_count; ++star) {
        if (descriptor.stars[star].lost_by_help && tally_.had_help()) status.stars[star] = false;
    }
    return status;
}

Replay AnyPlaythrough::replay() const {
    const Status now = status();
    Replay replay{to_text(level_->code()),
                  level_->fingerprint().text(),
                  carried_in_,
                  actions_,
                  ticks_,
                  checkpoints_,
                  tally_,
                  now.outcome,
                  now.score};
    replay.checkpoints.push_back(state_hash());
    return replay;
}

}  // namespace perennial
