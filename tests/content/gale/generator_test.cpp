// Gale's guarantee, checked on each course as it is served, with none of the generator's code.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>
#include <vector>

#include "content/catalog.hpp"
#include "content/gale/rules.hpp"
#include "engine/rules/verified_level.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::gale {
namespace {

using Steps = std::vector<Timed<Action>>;

// Flies the plan once, and then again with one thing going wrong.
class TestPilot {
public:
    TestPilot(const Level& level, Steps steps) : level_(&level), steps_(std::move(steps)) {
        for (State state; !state.is_over(); planned_.push_back(state)) {
            if (planned_.empty()) planned_.push_back(state);
            obey(steps_, state);
        }
    }

    [[nodiscard]] const std::vector<State>& planned() const { return planned_; }

    [[nodiscard]] State with_slip(int step, int shift) const {
        Steps slipped = steps_;
        const int due = slipped[step].tick;
        slipped[step].tick += shift;
        std::ranges::stable_sort(slipped, {}, &Timed<Action>::tick);
        State state = planned_[std::min(due, due + shift)];
        while (state.tick <= std::max(due, due + shift) && !state.is_over()) obey(slipped, state);
        return steer_back(state);
    }

    [[nodiscard]] State with_hit_on(int screen) const {
        State state = *std::ranges::lower_bound(planned_, screen * 20 * 4096, {}, &State::x);
        state.speed = 320;
        state.spared = 45;
        return steer_back(state);
    }

private:
    void obey(const Steps& steps, State& state) const {
        for (const auto& step :
             std::ranges::equal_range(steps, state.tick, {}, &Timed<Action>::tick))
            Rules::step(*level_, state, step.action, {});
        Rules::tick(*level_, state, {});
    }

    static int coasted(int y, int fall) {
        while (fall != 0) y += fall += fall > 0 ? -128 : 128;
        return y;
    }

    static Action steering_to(const State& state, int goal) {
        const auto miss = [&](int wanted_fall) {
            const int fall = std::clamp(wanted_fall, state.fall - 128, state.fall + 128);
            return std::abs(coasted(state.y + fall, fall) - goal);
        };
        if (miss(-640) < miss(0)) return Action::up;
        return miss(640) < miss(0) ? Action::down : Action::level;
    }

    // Heads for the plan's height at the same distance, and fires where it did once back near it.
    [[nodiscard]] State steer_back(State state) const {
        auto shot = std::ranges::lower_bound(steps_, state.tick, {}, &Timed<Action>::tick);
        const auto last = static_cast<int>(planned_.size()) - 1;
        for (int abreast = std::max(0, state.tick - 13); !state.is_over();) {
            if (state.tick < last && state.y == planned_[state.tick].y &&
                state == planned_[state.tick])
                return planned_.back();
            while (abreast + 1 < last && planned_[abreast + 1].x <= state.x) ++abreast;
            const State& next = planned_[abreast + 1];
            Rules::step(*level_, state, steering_to(state, coasted(next.y, next.fall)), {});
            while (shot != steps_.end() && shot->action != Action::fire) ++shot;
            if (shot != steps_.end() && shot->tick <= abreast &&
                std::abs(state.y - planned_[abreast].y) <= 1024)
                Rules::step(*level_, state, (shot++)->action, {});
            Rules::tick(*level_, state, {});
        }
        return state;
    }

    const Level* level_;
    Steps steps_;
    std::vector<State> planned_;  // Before each tick, and at the end.
};

bool is_unhit_win(const State& state) {
    return state.outcome == Outcome::won && state.hits == 0;
}

void check_mishaps(const Level& level, const Steps& steps) {
    const TestPilot pilot(level, steps);
    REQUIRE(is_unhit_win(pilot.planned().back()));
    std::vector<int> failed_slips;
    // The first action starts the clock, and so cannot be early or late.
    for (int step = 1; step < std::ssize(steps); ++step) {
        for (const int shift : {-6, -3, 3, 6}) {
            if (!is_unhit_win(pilot.with_slip(step, shift))) failed_slips.push_back(step * shift);
        }
    }
    CAPTURE(failed_slips);
    CHECK(failed_slips.empty());
    std::vector<int> failed_screens;
    for (int screen = 0; screen < level.screens(); ++screen) {
        if (!is_unhit_win(pilot.with_hit_on(screen))) failed_screens.push_back(screen);
    }
    CAPTURE(failed_screens);
    CHECK(failed_screens.empty());
}

void check_course(const Level& level, const Plan<Action>& plan, int difficulty) {
    check_mishaps(level, plan.steps);
    State idle;
    while (!idle.is_over()) Rules::tick(level, idle, {});
    CHECK(idle.outcome == Outcome::lost);

    int closest_turns = plan.final_tick;
    int turned_at = -closest_turns;
    for (const auto& [tick, action] : plan.steps) {
        if (action != Action::fire)
            closest_turns = std::min(closest_turns, tick - std::exchange(turned_at, tick));
    }
    CHECK(closest_turns >= 12);
    CHECK(level.par == plan.final_tick);
    CHECK((difficulty >= 3) == (level.count(Kind::drifter) > 0));
    CHECK((difficulty >= 5) == (level.count(Kind::headwind) > 0));
    CHECK((difficulty >= 7) == !level.shell_cells().empty());
}

}  // namespace

TEST_CASE("every course forgives one slip or one hit, needs steering, and has its pace",
          "[sweep]") {
    double easier = 0;
    for (int difficulty = min_difficulty; difficulty <= max_difficulty; ++difficulty) {
        std::vector<double> paces;
        for (std::uint32_t seed = 1; seed <= seed_count(3); ++seed) {
            CAPTURE(difficulty, seed);
            const auto served =
                make_level(Code::latest(mode_named(catalog(), "gale"), 0, difficulty, seed));
            const Level& level = dynamic_cast<const VerifiedLevel<Rules>&>(*served).level();
            const Plan<Action> plan = typed_plan<Rules>(served->solve({}).plan);
            check_course(level, plan, difficulty);
            const double mean_speed = level.screens() * 20 * 4096.0 / plan.final_tick;
            paces.push_back(100 * level.baron / mean_speed);
            CHECK(std::abs(served->metric("pace").value_or(0) - paces.back()) <= 0.5);
        }
        std::ranges::sort(paces);
        CHECK(paces[paces.size() / 2] > std::exchange(easier, paces[paces.size() / 2]) + 0.5);
        CHECK(paces.front() > 81.5);
        CHECK(paces.back() < 95.5);
    }
}

}  // namespace perennial::gale
