// Whether two people could have pressed at the same ticks by chance.
#pragma once

#include <vector>

#include "engine/rules/any_level.hpp"

namespace perennial {

// Two people who aim at one moment hit the same tick about one time in four at best. With this
// many such moments, fewer than one pair in 65,000 who take the same route match in all of them.
inline constexpr int chosen_ticks_beyond_chance = 8;

// True if the player chose the tick of at least that many actions. An action has no chosen tick if
// it came as early as the rules allow, since a queued move or a held key lands there for everyone.
// Never true of a turn-based puzzle. The rules must accept the steps, with nothing carried in.
bool is_timed_beyond_chance(const std::vector<Timed<ActionNumber>>& steps, const AnyLevel& level);

}  // namespace perennial
