// One role's part in the solution of a level that is played apart.
#pragma once

#include "content/relay/planner.hpp"
#include "content/relay/reach.hpp"
#include "content/relay/shifts.hpp"

namespace perennial::relay {

// Empty if there is none.
inline Plan<Action> part_of(const Level& level, Role role) {
    const Level joint = together(level);
    const Reach reach(joint);
    return time_part(level, reach, fewest_shifts(joint, reach, {}).shifts, role)
        .value_or(Plan<Action>{});
}

}  // namespace perennial::relay
