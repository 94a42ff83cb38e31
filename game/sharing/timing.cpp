#include "game/sharing/timing.hpp"

#include <set>

#include "engine/rules/any_playthrough.hpp"

namespace perennial {

bool is_timed_beyond_chance(const std::vector<Timed<ActionNumber>>& steps, const AnyLevel& level) {
    const std::unique_ptr<AnyPlaythrough> play = level.start(0);
    if (play->pace() == Pace::turns) return false;
    if (play->pace() == Pace::frames) {
        // Input can change at any tick, so nothing need be played out.
        std::set<int> ticks{0};
        for (const auto& step : steps) ticks.insert(step.tick);
        return std::ssize(ticks) > chosen_ticks_beyond_chance;
    }
    int chosen = 0;
    for (const auto& [tick, action] : steps) {
        if (tick > play->ticks()) {
            play->pass(tick - 1 - play->ticks());
            const bool could_be_earlier = !play->legal_actions().empty();
            if (could_be_earlier && ++chosen == chosen_ticks_beyond_chance) return true;
            play->pass(1);
        }
        play->apply(action);
    }
    return false;
}

}  // namespace perennial
