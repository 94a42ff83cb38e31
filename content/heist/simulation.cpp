#include "content/heist/simulation.hpp"

#include "content/heist/bot.hpp"
#include "content/heist/combat.hpp"
#include "content/heist/hazards.hpp"
#include "content/heist/motion.hpp"
#include "content/heist/tokens.hpp"

namespace perennial::heist {

// All that it calls is inlined: a checked arena takes some 50,000 ticks.
[[gnu::flatten]] void Simulation::tick(State& state, Events<Event> events) {
    if (state.tick >= 0) {
        for (int seat = 0; seat < seat_count; ++seat) {
            Runner& runner = state.runners[seat];
            if (runner.is_bot)
                runner.held = buttons_of(state.bots[seat], seat, *level_, state, routes_);
            else
                ++runner.person_ticks;
        }
        const Match match{level_, &state, events};
        recover(match);
        move_runners(match);
        use_items(match);
        strike(match);
        spring_traps(match);
        snare(match);
        burn(match);
        move_spilt_tokens(match);
        draw_from_nodes(match);
        open_crates(match);
        bank(match);
    }
    for (Runner& runner : state.runners) runner.was_held = runner.held;
    ++state.tick;
}

}  // namespace perennial::heist
