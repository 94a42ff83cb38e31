// A level starts with a shape and a kind for each hop. The ship is flown in the real simulation,
// and each body is put where the flight goes; hazards then go beside the lanes that early and late
// presses sweep. Last, every press is flown at every tick of its window in the finished world.
//
// That flight proves that a shifted press still ends in the next steady orbit. The rest follows
// because a steady orbit is the same however it was entered, either way round has a lane, no saw
// enters a range, and pickups lie on rings. The weak point: a ship that is off the plan's schedule
// may have to wait some laps for an orbiting saw, which only the tests' bot confirms.
#include "content/orbit/v1/generator.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "content/orbit/v1/leg_builder.hpp"
#include "content/orbit/v1/saws_and_dust.hpp"

namespace perennial::orbit::v1 {
namespace {

constexpr int legs_tried_in_all = 700;
constexpr int tries_per_leg = 14;
constexpr int theme_weight_factor = 3;
constexpr int spare_par_ticks = 3 * ticks_per_second;

enum class RouteShape : std::uint8_t { chain, zigzag, arc, switchback };
constexpr int fewest_hops_to_turn_back = 5;

// One kind of hop is made likelier, so that a level has a character; none comes three times
// running.
std::vector<HopKind> choose_hop_kinds(const Recipe& recipe, Rng& rng) {
    auto themed = recipe.hop_kind_weights;
    themed[rng.weighted(themed)] *= theme_weight_factor;
    std::vector<HopKind> hop_kinds;
    for (int hop = 0; hop < recipe.hops; ++hop) {
        auto weights = themed;
        if (hop >= 2 && hop_kinds[hop - 1] == hop_kinds[hop - 2]) {
            weights[static_cast<int>(hop_kinds.back())] = 0;
        }
        const bool has_choice = std::ranges::max(weights) > 0;
        hop_kinds.push_back(has_choice ? static_cast<HopKind>(rng.weighted(weights))
                                       : HopKind::plain);
    }
    return hop_kinds;
}

bool needs_no_pilot(Simulation& simulation, bool holding) {
    State state = first_state(simulation.level());
    if (holding) apply_action(state, Action::hold);
    const int ticks = holding ? 6 * longest_flight_ticks : longest_flight_ticks / 2;
    while (state.is_flying() && state.tick < ticks) simulation.tick(state);
    // Idle, it must still circle its first planet; held, it must be lost.
    return holding ? state.is_flying() || state.fate == FlightStatus::arrived
                   : !has_reached(simulation.level(), state, 0);
}

class Generator {
public:
    Generator(const Recipe& recipe, HeadingChooser chooser, Rng rng,
              const GeneratorContext<Level>& context)
        : recipe_(recipe), choose_headings_(chooser), rng_(rng), context_(&context) {}

    Generated<Level, Action> run() {
        while (legs_left_ > 0) {
            std::optional<Route> route = fly_route();
            if (!route) continue;
            add_saws_and_dust(*route);
            if (auto generated = prove(*route)) return *std::move(generated);
        }
        throw GenerationFailed(
            "no level fits these parameters: lower window, speed, gap or hops, or raise range");
    }

private:
    std::optional<Route> fly_route() {
        const std::vector<HopKind> hop_kinds = choose_hop_kinds(recipe_, rng_);
        const std::vector<int> headings = choose_headings_(recipe_.hops, rng_);
        Route route = begin_route(recipe_, headings.front(), rng_);
        show(route.level, "Put the ship in orbit round a first planet");
        std::vector<Route> shorter;
        for (int backs_left = recipe_.hops_backed_up; std::ssize(route.legs) < recipe_.hops;) {
            const auto hop = static_cast<int>(route.legs.size());
            LegRequest request{hop_kinds[hop], headings[hop], std::nullopt};
            if (hop + 1 < recipe_.hops) request.next = hop_kinds[hop + 1];
            if (std::optional<Route> longer = extended(route, request)) {
                shorter.push_back(std::exchange(route, *std::move(longer)));
                continue;
            }
            if (shorter.empty() || backs_left-- == 0) return std::nullopt;
            route = std::move(shorter.back());
            shorter.pop_back();
            show(route.level, "Take back a hop, since none leads on from it");
        }
        return route;
    }

    // Each try strays further from the heading, and the last few settle for a plain hop.
    std::optional<Route> extended(const Route& route, const LegRequest& wanted) {
        for (int tries = 0; tries < tries_per_leg && legs_left_ > 0; ++tries) {
            --legs_left_;
            LegRequest request = wanted;
            request.heading += rng_.between(-8 * tries, 8 * tries);
            if (tries >= tries_per_leg - 4) request.hop_kind = HopKind::plain;
            Route longer = route;
            if (const auto reason = add_leg(longer, request, recipe_, rng_)) {
                show(longer.level, "Drop the hop", *reason);
                continue;
            }
            show(longer.level,
                 fmt::format("Fly hop {}, and put a body where it goes", longer.legs.size()));
            return longer;
        }
        return std::nullopt;
    }

    void add_saws_and_dust(Route& route) {
        scatter_dust(route);
        place_saws(route, recipe_, rng_);
        launch_sweepers(route, recipe_, rng_);
        show(route.level, "Put stardust on the flights and saws beside them");
    }

    std::optional<Generated<Level, Action>> prove(Route& route) {
        Simulation simulation(route.level);
        if (const auto reason = fault_in_plan(simulation, route)) return drop(route, *reason);
        const int slack = measure_slack(simulation, route);
        if (slack < recipe_.slack) return drop(route, "the window is too narrow");
        if (needs_no_pilot(simulation, false) || needs_no_pilot(simulation, true)) {
            return drop(route, "it needs no pilot");
        }
        std::vector<Shot> shots;
        shots.reserve(route.legs.size());
        for (const Leg& leg : route.legs) shots.push_back(leg.shot);
        Plan<Action> plan = plan_of(simulation, first_state(route.level), shots);
        Level level = route.level;
        level.par =
            (plan.final_tick * 5 / 4 + spare_par_ticks) / ticks_per_second * ticks_per_second;
        show(level, "Keep it: every press has its window in the finished world");
        const Metrics metrics{std::int64_t{recipe_.hops}, std::int64_t{2 * slack + 1}};
        return Generated<Level, Action>{std::move(level), metrics, std::move(plan)};
    }

    // Flies the whole plan, and renews each leg's first state from it.
    static std::optional<std::string_view> fault_in_plan(Simulation& simulation, Route& route) {
        State ship = first_state(route.level);
        for (Leg& leg : route.legs) {
            while (ship.is_flying() && ship.tick < leg.from.tick) simulation.tick(ship);
            if (ship.tick != leg.from.tick) return "a later hop is in the way of an earlier one";
            leg.from = ship;
            const std::uint64_t broken = ship.broken_saws;
            ship = fly(simulation, ship, leg.shot);
            if (!has_reached(route.level, ship, leg.target)) return "the plan does not win";
            if (leg.hop_kind == HopKind::shield && ship.broken_saws == broken) {
                return "the shield breaks nothing";
            }
        }
        if (std::popcount(ship.taken_dust) != std::ssize(route.level.dust)) {
            return "the plan misses stardust";
        }
        return std::nullopt;
    }

    // The most by which every press may be early or late.
    static int measure_slack(Simulation& simulation, const Route& route) {
        for (int slack = 1; slack <= widest_slack_ticks; ++slack) {
            const auto holds = [&](const Leg& leg) {
                return tolerates(simulation, leg, -slack) && tolerates(simulation, leg, slack);
            };
            if (!std::ranges::all_of(route.legs, holds)) return slack - 1;
        }
        return widest_slack_ticks;
    }

    std::nullopt_t drop(const Route& route, std::string_view reason) {
        legs_left_ -= 2 * recipe_.hops;
        show(route.level, "Drop the route", reason);
        return std::nullopt;
    }

    void show(const Level& level, std::string_view caption, std::string_view rejection = {}) const {
        context_->report(
            [&] { return Stage<Level>{std::string(caption), level, std::string(rejection)}; });
    }

    Recipe recipe_;
    HeadingChooser choose_headings_;
    Rng rng_;
    const GeneratorContext<Level>* context_;
    int legs_left_ = legs_tried_in_all;
};

}  // namespace

std::vector<int> choose_headings(int hops, Rng& rng) {
    const auto shape = static_cast<RouteShape>(rng.below(hops < fewest_hops_to_turn_back ? 3 : 4));
    const int way = rng.chance(50) ? 1 : -1;
    const bool runs_west = rng.chance(25);
    const int bend = std::min(rng.between(120, 200) / hops, 42);
    const int turning_hop = hops / 2;
    std::vector<int> headings;
    for (int hop = 0; hop < hops; ++hop) {
        int heading = 0;
        if (shape == RouteShape::chain) {
            heading = rng.between(-50, 50);
        } else if (shape == RouteShape::zigzag) {
            heading = (hop % 2 == 0 ? 1 : -1) * rng.between(32, 62);
        } else if (shape == RouteShape::arc) {
            heading = bend * (2 * hop + 1 - hops) / 2;
        } else {
            heading = hop == turning_hop ? 75 : rng.between(-25, 15);
            if (hop > turning_hop) heading = 180 - heading;
        }
        headings.push_back(runs_west ? 180 - way * heading : way * heading);
    }
    return headings;
}

Generated<Level, Action> build(const Recipe& recipe, HeadingChooser chooser, Rng rng,
                               const GeneratorContext<Level>& context) {
    return Generator(recipe, chooser, rng, context).run();
}

Generated<Level, Action> generate(const GeneratorInput& input,
                                  const GeneratorContext<Level>& context) {
    return build(Recipe(input), choose_headings, input.rng("orbit"), context);
}

}  // namespace perennial::orbit::v1
