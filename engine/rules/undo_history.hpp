// The earlier states of a turn-based playthrough. Only a few are kept, and the rest are played
// again from those, so that a long game on a large board takes little memory.
#pragma once

#include <vector>

#include "engine/rules/ruleset.hpp"

namespace perennial {

template <Ruleset R>
class UndoHistory {
public:
    using State = typename R::State;

    // The action has been accepted in that state.
    void add(const State& before, const typename R::Action& action) {
        if (actions_.size() % actions_per_state == 0) states_.push_back(before);
        actions_.push_back(action);
    }

    void drop_last() {
        actions_.pop_back();
        if (actions_.size() % actions_per_state == 0) states_.pop_back();
    }

    // From 1, for the state before the last action.
    [[nodiscard]] State state_ago(const typename R::Level& level, int moves) const {
        const std::size_t end = actions_.size() - moves;
        State state = states_[end / actions_per_state];
        for (std::size_t index = end - end % actions_per_state; index < end; ++index)
            static_cast<void>(R::step(level, state, actions_[index], {}));
        return state;
    }

private:
    static constexpr std::size_t actions_per_state = 64;

    std::vector<State> states_;
    std::vector<typename R::Action> actions_;
};

}  // namespace perennial
