// A depth-first search over steady orbits. From each it tries to leave at every other tick of
// several laps, since orbiting saws make one lap differ from the next. It first goes only onwards
// in the level's list of bodies, which is the route of a generated level, and then anywhere.
#include "content/orbit/bot.hpp"

#include <set>
#include <utility>
#include <vector>

#include "content/orbit/pull.hpp"
#include "content/orbit/shot.hpp"

namespace perennial::orbit {
namespace {

constexpr int longest_wait_ticks = 1200;
constexpr int ticks_between_tries = 2;
constexpr int longest_first_hold_ticks = 180;

class Bot {
public:
    Bot(const Level& level, const Budget& budget) : simulation_(level), budget_(&budget) {}

    Solution<Action> run(const State& start) {
        if (start.fate == FlightStatus::arrived) return {Verdict::solved};
        for (const bool onwards : {true, false}) {
            only_onwards_ = onwards;
            visited_.clear();
            if (reach_orbit(start)) return {Verdict::solved, plan_of(simulation_, start, shots_)};
        }
        return {Verdict::out_of_budget};
    }

private:
    // The ship may be anywhere, so first bring it to any steady orbit.
    bool reach_orbit(const State& state) {
        for (int delay = 0; delay <= longest_first_hold_ticks; delay += ticks_between_tries) {
            for (const std::optional<int> use : uses_for(state)) {
                if (follow(state, {state.tick, state.tick + delay, use}, no_body)) return true;
            }
        }
        return false;
    }

    bool leave(State state) {
        const int give_up = state.tick + longest_wait_ticks;
        while (state.tick < give_up && state.is_flying() && budget_->allows(ticks_)) {
            for (const std::optional<int> use : uses_for(state)) {
                for (const int let_go : moments_to_let_go(state, use)) {
                    if (follow(state, {state.tick, let_go, use}, state.captor)) return true;
                }
            }
            for (int waited = 0; waited < ticks_between_tries; ++waited) simulation_.tick(state);
        }
        return false;
    }

    static std::vector<std::optional<int>> uses_for(const State& state) {
        if (state.carried == Power::none) return {std::nullopt};
        return {std::nullopt, state.tick};
    }

    // The ticks at which a held flight leaves this range or enters another. Letting go at the first
    // lets repulsors act on the way; holding on to a later one does not.
    std::vector<int> moments_to_let_go(const State& from, std::optional<int> use) {
        std::vector<int> moments;
        int captor = from.captor;
        const Shot trial{from.tick, from.tick + longest_flight_ticks, use};
        fly(simulation_, from, trial, [&](const State& state) {
            ++ticks_;
            if (state.captor != captor && (moments.empty() || state.captor != no_body)) {
                moments.push_back(state.tick);
            }
            captor = state.captor;
            return state.tick < trial.let_go;
        });
        return moments;
    }

    // Flies the shot, and searches on from where it ends.
    bool follow(const State& from, const Shot& shot, int source) {
        if (!budget_->allows(ticks_)) return false;
        const State end = fly(simulation_, from, shot);
        ticks_ += end.tick - from.tick;
        shots_.push_back(shot);
        if (end.fate == FlightStatus::arrived || (is_new_orbit(end, source) && leave(end)))
            return true;
        shots_.pop_back();
        return false;
    }

    bool is_new_orbit(const State& state, int source) {
        if (!state.is_flying() || !state.is_steady()) return false;
        if (only_onwards_ && state.captor <= source) return false;
        const bool clockwise = way_round(simulation_.level().bodies[state.captor], state) > 0;
        return visited_.emplace(state.captor, clockwise).second;
    }

    Simulation simulation_;
    const Budget* budget_;
    int ticks_ = 0;
    bool only_onwards_ = true;
    std::set<std::pair<int, bool>> visited_;
    std::vector<Shot> shots_;
};

}  // namespace

Solution<Action> find_flight(const Level& level, const State& start, const Budget& budget) {
    return Bot(level, budget).run(start);
}

}  // namespace perennial::orbit
