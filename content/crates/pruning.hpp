// What a search need not try: positions that are dead, and pushes that can wait.
#pragma once

#include <optional>

#include "content/crates/floorplan.hpp"

namespace perennial::crates {

// Whether crates are frozen off their goals, or on them but in the way of the rest.
template <int Words>
bool is_deadlocked(const Floorplan<Words>& plan, const Bits<Words>& live, const Bits<Words>& crates,
                   int last_pushed) {
    const Bits<Words> frozen = plan.frozen(crates, live);
    if ((frozen - plan.goals).any()) return true;
    if (!frozen.has(last_pushed)) return false;
    const Bits<Words> open = plan.floor - frozen;
    if ((crates - frozen - plan.live(open)).any()) return true;
    const Bits<Words> attainable = plan.closure(crates - frozen, [&](const Bits<Words>& cells) {
        Bits<Words> after;
        for (const Direction direction : directions)
            after = after | plan.moved(plan.pushable(cells, direction, open, open), direction);
        return after;
    });
    return (plan.goals - frozen - attainable).any();
}

// A corral is floor that crates fence off from the keeper. Suppose that work is left in it, and
// that the only first pushes its fence can ever have lead into it and can be made now. One of them
// is then needed, and making it at once costs nothing. This gives the fence of such a corral with
// the fewest of them, if there is one; where it has none, the position is dead.
template <int Words>
std::optional<Bits<Words>> urgent_fence(const Floorplan<Words>& plan, const Bits<Words>& live,
                                        const Bits<Words>& crates, const Bits<Words>& walkable) {
    using Cells = Bits<Words>;
    const Cells fenced = plan.floor - crates - walkable;
    std::optional<Cells> best;
    int fewest = Cells::capacity * 4;
    const auto consider = [&](const Cells& corral) {
        const Cells fence = (corral | plan.beside(corral)) & crates;
        if (!(fence - plan.goals).any() && !((corral - crates) & plan.goals).any()) return;
        int pushes = 0;
        for (const Direction direction : directions) {
            const Cells ever =
                plan.pushable(fence, direction, plan.floor - fence - corral, live - fence);
            if (ever != plan.pushable(ever, direction, walkable, corral)) return;
            pushes += ever.count();
        }
        if (pushes >= fewest) return;
        fewest = pushes;
        best = fence;
    };
    // Each corral alone, and then joined to its neighbours through crates that are out of reach.
    const Cells joined = fenced | (crates - plan.beside(walkable));
    for (const Cells& open : {fenced, joined}) {
        for (Cells rest = fenced; rest.any();) {
            const Cells corral = plan.flood(Cells::only(rest.first()), open);
            consider(corral);
            rest = rest - corral;
        }
        if (joined == fenced) break;
    }
    return best;
}

}  // namespace perennial::crates
