// A playthrough with its ruleset's own types, for that ruleset's view.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "engine/rules/any_playthrough.hpp"
#include "engine/rules/ruleset.hpp"
#include "engine/rules/undo_history.hpp"

namespace perennial {

enum class Cause : std::uint8_t { action, tick, undo, restart, hint, rollback };

template <Ruleset R>
struct Change {
    Cause cause;
    // The state that the events start from. After an undo, they are those of the undone action.
    const typename R::State& origin;
    std::span<const typename R::Event> events{};
    std::optional<typename R::Action> action{};         // Taken, undone or hinted.
    std::span<const Timed<typename R::Action>> plan{};  // The win that a hinted action begins.
};

template <Ruleset R>
typename R::Action typed_action(ActionNumber number) {
    const std::optional<typename R::Action> action = R::action_from(number);
    if (!action) throw std::logic_error("no action has this number");
    return *action;
}

template <Ruleset R>
Plan<typename R::Action> typed_plan(const Plan<ActionNumber>& plan) {
    Plan<typename R::Action> typed{{}, plan.final_tick};
    for (const auto& [tick, number] : plan.steps)
        typed.steps.push_back({tick, typed_action<R>(number)});
    return typed;
}

template <Ruleset R>
Plan<ActionNumber> numbered_plan(const Plan<typename R::Action>& plan) {
    Plan<ActionNumber> numbered{{}, plan.final_tick};
    for (const auto& [tick, action] : plan.steps)
        numbered.steps.push_back({tick, R::action_number(action)});
    return numbered;
}

template <Ruleset R>
class Playthrough final : public AnyPlaythrough {
public:
    using Level = typename R::Level;
    using State = typename R::State;
    using Action = typename R::Action;
    using Event = typename R::Event;
    using Listener = std::function<void(const Change<R>&)>;

    Playthrough(const AnyLevel& verified, const Level& level, Carry carried_in)
        : AnyPlaythrough(verified, carried_in),
          level_(&level),
          state_(R::start(level, carried_in)),
          ticker_(level) {}

    [[nodiscard]] const Level& level() const { return *level_; }
    [[nodiscard]] const State& state() const { return state_; }
    // The same, unless the state is a prediction.
    [[nodiscard]] const State& confirmed_state() const { return confirmed_->state_; }

    // Goes by way of the action's number, so that ordinary play exercises the replay path.
    bool act(const Action& action) { return apply(R::action_number(action)); }

    // The listener is told of each change once the state has changed, and must not itself act.
    void listen(Listener listener) { listener_ = std::move(listener); }

    [[nodiscard]] std::uint32_t state_hash() const override {
        Hasher hasher;
        R::hash(state_, hasher);
        return hasher.value32();
    }

    [[nodiscard]] std::vector<ActionNumber> legal_actions() const override {
        std::vector<ActionNumber> numbers;
        for (const Action& action : R::actions(*level_, state_)) {
            numbers.push_back(R::action_number(action));
        }
        return numbers;
    }

    [[nodiscard]] std::int64_t seat_score([[maybe_unused]] int seat) const override {
        if constexpr (Seated<R>) return R::seat_score(state_, seat);
        return 0;
    }

private:
    bool step_state(ActionNumber number) override {
        const std::optional<Action> action = R::action_from(number);
        const State origin = state_;
        if (!action || !R::step(*level_, state_, *action, fresh_events())) return false;
        tell({Cause::action, origin, events_, action});
        if constexpr (R::pace == Pace::turns) history_.add(origin, *action);
        return true;
    }

    void tick_state() override {
        if constexpr (Ticking<R>) {
            if (!listener_) return ticker_.tick(state_, {});
            const State origin = state_;
            ticker_.tick(state_, fresh_events());
            tell({Cause::tick, origin, events_});
        }
    }

    void undo_state(ActionNumber last_action) override {
        state_ = history_.state_ago(*level_, 1);
        history_.drop_last();
        const std::optional<Action> action = R::action_from(last_action);
        State again = state_;
        if (action && R::step(*level_, again, *action, fresh_events())) {
            tell({Cause::undo, state_, events_, action});
        }
    }

    void restart_state() override {
        history_ = {};
        state_ = R::start(*level_, carried_in());
        tell({Cause::restart, state_});
    }

    void roll_back_state([[maybe_unused]] const AnyPlaythrough& confirmed) override {
        if constexpr (Seated<R>) {
            confirmed_ = &dynamic_cast<const Playthrough&>(confirmed);
            const State origin = std::exchange(state_, confirmed_->state_);
            tell({Cause::rollback, origin});
        } else {
            throw std::logic_error("only a mode with seats rolls back");
        }
    }

    [[nodiscard]] Solution<ActionNumber> solve_from(int moves_ago,
                                                    const Budget& budget) const override {
        const State from = moves_ago == 0 ? state_ : history_.state_ago(*level_, moves_ago);
        const Solution<Action> solution = R::solve(*level_, from, budget);
        return {solution.verdict, numbered_plan<R>(solution.plan)};
    }

    void show_hint(const Plan<ActionNumber>& plan) override {
        const Plan<Action> typed = typed_plan<R>(plan);
        tell({Cause::hint, state_, {}, typed.steps.front().action, typed.steps});
    }

    [[nodiscard]] Status rules_status() const override { return R::status(*level_, state_); }

    Events<Event> fresh_events() {
        events_.clear();
        return Events<Event>(events_);
    }

    void tell(const Change<R>& change) const {
        if (listener_) listener_(change);
    }

    const Level* level_;
    State state_;
    const Playthrough* confirmed_ = this;
    Ticker<R> ticker_;
    UndoHistory<R> history_;  // In turn-based play.
    std::vector<Event> events_;
    Listener listener_;
};

}  // namespace perennial
