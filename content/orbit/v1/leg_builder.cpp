#include "content/orbit/v1/leg_builder.hpp"

#include <algorithm>
#include <numbers>

#include "content/orbit/pull.hpp"

namespace perennial::orbit::v1 {
namespace {

constexpr float clearance_metres = 0.9F;
constexpr int hole_radius_centimetres = 110;
constexpr int repulsor_radius_centimetres = 65;
constexpr int barring_saw_centimetres = 150;
constexpr float longest_gap_metres = 11;
constexpr float cosine_of_least_bend = direction(from_degrees(25)).x;

int varied(int value, int percent, Rng& rng) {
    return value * rng.between(100 - percent, 100 + percent) / 100;
}

int either_way(Rng& rng) {
    return rng.chance(50) ? 1 : -1;
}

// These hops work from one side of the planet only, so it must fix the way round.
bool needs_spin(HopKind hop_kind) {
    return hop_kind == HopKind::veil || hop_kind == HopKind::bank || hop_kind == HopKind::gate;
}

Body make_planet(const Recipe& recipe, Rng& rng) {
    Body planet;
    planet.range = varied(recipe.range, recipe.range_percent, rng) / 10 * 10;
    planet.radius = planet.range * rng.between(27, 38) / 100;
    const int speed = varied(recipe.speed, 6, rng);
    planet.pull = 2 * speed * speed / (planet.radius + planet.range);
    return planet;
}

class LegBuilder {
public:
    LegBuilder(Route& route, const LegRequest& request, const Recipe& recipe, Rng& rng)
        : route_(&route),
          request_(request),
          recipe_(&recipe),
          rng_(&rng),
          source_(route.ship.captor) {
        leg_.hop_kind = request.hop_kind;
        leg_.source = source_;
    }

    std::optional<std::string_view> run() {
        if (uses_power()) lay_pickup();
        choose_moment();
        if (!lay_feature()) return "no room on the way";
        if (!lay_target()) return "no room for the next body";
        if (!record_lane()) return "the window is too narrow";
        route_->legs.push_back(std::move(leg_));
        return std::nullopt;
    }

private:
    [[nodiscard]] Level& level() const { return route_->level; }
    [[nodiscard]] bool uses_power() const {
        return request_.hop_kind == HopKind::shield || request_.hop_kind == HopKind::rocket;
    }
    [[nodiscard]] Vector ahead(float distance, float aside = 0) const {
        const Vector forward = probe_.velocity.unit();
        return probe_.place + forward * distance + forward.turned() * aside;
    }
    // How far the ship flies while the player may be early or late.
    [[nodiscard]] float slack_metres() const {
        return probe_.velocity.length() * tick_seconds * static_cast<float>(recipe_->slack);
    }
    [[nodiscard]] bool has_room(Vector centre, float radius) const {
        return is_vacant(level(), centre, radius + clearance_metres) &&
               is_off_lanes(route_->legs, centre, radius + clearance_metres);
    }

    // Puts the pickup on the ring, so that every orbit meets it, and ahead of the ship, so that the
    // previous leg does not.
    void lay_pickup() {
        const Body& planet = level().bodies[source_];
        const Vector outward = (route_->ship.place - planet.at.place()).unit();
        const Vector onward = outward.turned() * way_round(planet, route_->ship);
        const Vector place = planet.at.place() + (outward + onward).unit() * planet.ring();
        (request_.hop_kind == HopKind::shield ? level().shields : level().rockets)
            .push_back(route_->point_near(place));
    }

    // Orbits until the ship points along the heading, then holds until it is out of range.
    void choose_moment() {
        Simulation simulation(level());
        State ship = route_->ship;
        const int deadline = ship.tick + longest_flight_ticks;
        const Power needed = request_.hop_kind == HopKind::shield ? Power::shield : Power::rocket;
        while (ship.tick < deadline &&
               (!ship.is_steady() || (uses_power() && ship.carried != needed))) {
            simulation.tick(ship);
        }
        std::vector<State> lap;
        const Body& planet = level().bodies[source_];
        const float lap_seconds =
            2 * std::numbers::pi_v<float> * planet.ring() / planet.cruise_speed();
        const int count = widest_slack_ticks + static_cast<int>(lap_seconds * ticks_per_second) + 1;
        for (int index = 0; index < count; ++index) {
            lap.push_back(ship);
            simulation.tick(ship);
        }
        const Vector heading = direction(from_degrees(request_.heading));
        const auto moment = std::ranges::max_element(
            lap.begin() + widest_slack_ticks, lap.end(), {},
            [heading](const State& state) { return state.velocity.unit().dot(heading); });
        leg_.from = *(moment - widest_slack_ticks);
        leg_.shot = {moment->tick, moment->tick + longest_flight_ticks};
        if (uses_power()) leg_.shot.use = moment->tick + recipe_->slack + 1;
        probe_until([](const State& state) { return state.captor == no_body; });
        let_go_after(std::max(probe_.tick, leg_.shot.use.value_or(0)));
    }

    void let_go_after(int tick) { leg_.shot.let_go = tick + recipe_->slack + 2; }

    void probe_until(const TickObserver& is_there) {
        Simulation simulation(level());
        probe_ = fly(simulation, leg_.from, leg_.shot,
                     [&](const State& state) { return !is_there(state); });
    }

    bool lay_feature() {
        gap_ = metres(varied(recipe_->gap, 22, *rng_));
        switch (request_.hop_kind) {
            case HopKind::plain: return true;
            case HopKind::gauntlet: gap_ += 1.5F; return true;
            case HopKind::rocket: gap_ = gap_ * 1.2F + 1.5F; return true;
            case HopKind::shield: return lay_barring_saw();
            case HopKind::gate: return lay_gate();
            case HopKind::veil:
            case HopKind::bank: return lay_repulsor();
        }
        return false;
    }

    bool lay_barring_saw() {
        const float radius = metres(barring_saw_centimetres);
        gap_ = std::max(gap_, 2 * (radius + clearance_metres) + 1.6F);
        const Vector place = ahead(gap_ / 2 + 0.4F);
        if (!has_room(place, radius)) return false;
        level().saws.push_back({route_->point_near(place), barring_saw_centimetres});
        return true;
    }

    bool lay_gate() {
        const Vector entry = ahead(gate_radius_metres + metres(rng_->between(150, 260)));
        const int turn = either_way(*rng_);
        const int bearing = request_.heading + turn * rng_->between(45, 125);
        const Vector exit =
            entry + direction(from_degrees(bearing)) * metres(rng_->between(900, 1500));
        if (!has_room(entry, gate_radius_metres) || !has_room(exit, gate_radius_metres + 1)) {
            return false;
        }
        level().gates.push_back({route_->point_near(entry), route_->point_near(exit)});
        probe_until([](const State& state) { return state.in_gate; });
        gap_ = 2 * gate_radius_metres + metres(rng_->between(150, 300));
        return probe_.in_gate;
    }

    bool lay_repulsor() {
        const bool bends = request_.hop_kind == HopKind::bank;
        Body repulsor{.at = {}, .radius = repulsor_radius_centimetres};
        repulsor.range = (bends ? rng_->between(36, 42) : rng_->between(40, 46)) * 10;
        const float range = metres(repulsor.range);
        const float strength = metres(bends ? rng_->between(75, 110) : 170);
        repulsor.pull = -centimetres(strength * probe_.velocity.dot(probe_.velocity) / range);
        // As near as there is room, but far enough on for the player to let go before it.
        const auto side = static_cast<float>(either_way(*rng_));
        const float aside =
            side * range * metres(bends ? rng_->between(45, 62) : rng_->between(66, 80));
        float distance = std::max(range, 2 * slack_metres() + range * 0.7F);
        while (distance < 2 * range && !has_room(ahead(distance, aside), range - 0.5F)) {
            distance += 0.4F;
        }
        if (distance >= 2 * range) return false;
        repulsor.at = route_->point_near(ahead(distance, aside));
        level().bodies.push_back(repulsor);

        if (!bends) leg_.shot.let_go = leg_.shot.hold + longest_flight_ticks;
        const Vector heading = probe_.velocity.unit();
        bool has_entered = false;
        probe_until([&](const State& state) {
            const bool is_inside = repulsor.reaches(state.place);
            has_entered = has_entered || is_inside;
            return has_entered && !is_inside;
        });
        if (!bends) let_go_after(probe_.tick);
        gap_ = metres(rng_->between(130, 240));
        const bool is_bent = heading.dot(probe_.velocity.unit()) < cosine_of_least_bend;
        return probe_.is_flying() && probe_.captor == no_body && is_bent == bends;
    }

    // A little to one side of the flight, so that the ship swings in rather than dives.
    bool lay_target() {
        Body target = make_planet(*recipe_, *rng_);
        const int way = either_way(*rng_);
        const float range = metres(target.range);
        const float aside = static_cast<float>(way) * range * metres(rng_->between(8, 30));
        const Vector place = ahead(std::min(gap_, longest_gap_metres) + range, aside);
        if (!has_room(place, range)) return false;
        target.at = route_->point_near(place);
        leg_.target = level().body_count();
        if (!request_.next) {
            target.radius = hole_radius_centimetres;
            level().hole = leg_.target;
        } else if (needs_spin(*request_.next)) {
            target.spin = way;
        }
        level().bodies.push_back(target);
        return true;
    }

    // The same leg for a ship that circles the other way: its mirror image about the line between
    // the two bodies.
    [[nodiscard]] Leg mirrored() const {
        const Vector origin = level().bodies[source_].at.place();
        const Vector axis = (level().bodies[leg_.target].at.place() - origin).unit();
        const auto reflect = [axis](Vector vector) {
            return axis * (2 * vector.dot(axis)) - vector;
        };
        Leg image{leg_.hop_kind, leg_.from, leg_.shot, source_, leg_.target};
        image.from.place = origin + reflect(leg_.from.place - origin);
        image.from.velocity = reflect(leg_.from.velocity);
        return image;
    }

    // Flies the shot early and late, and notes the lane that hazards must leave free.
    bool record_lane() {
        Simulation simulation(level());
        const auto sweep = [&](const Leg& leg, bool is_timed) {
            const TickObserver note = [&](const State& state) {
                if (state.captor != no_body) return true;
                leg_.lane.push_back(
                    {state.place, is_timed ? std::optional(state.tick) : std::nullopt});
                return true;
            };
            // The ends of the window fail first, and a few flights between them mark the lane.
            const int slack = recipe_->slack;
            return std::ranges::all_of(
                std::array{-slack, slack, -slack / 2, slack / 2},
                [&](int shift) { return tolerates(simulation, leg, shift, note); });
        };
        if (!sweep(leg_, true)) return false;
        if (level().bodies[source_].spin == 0 && !sweep(mirrored(), false)) return false;
        route_->ship = fly(simulation, leg_.from, leg_.shot, [&](const State& state) {
            if (state.captor != no_body) return true;
            leg_.path.push_back(state.place);
            leg_.lane.push_back({state.place, state.tick});
            return true;
        });
        return !leg_.path.empty() && has_reached(level(), route_->ship, leg_.target);
    }

    Route* route_;
    LegRequest request_;
    const Recipe* recipe_;
    Rng* rng_;
    int source_;
    Leg leg_;
    State probe_;    // The ship, as far along the flight as has been built.
    float gap_ = 0;  // Metres from there to the target's range.
};

}  // namespace

Route begin_route(const Recipe& recipe, int heading, Rng& rng) {
    Route route;
    route.grid = recipe.grid;
    Body home = make_planet(recipe, rng);
    home.spin = either_way(rng);
    route.level.bodies.push_back(home);
    // Pointing well away from the first hop, which leaves most of a lap to take the level in.
    route.level.start = ((heading + home.spin * rng.between(-20, 40)) % 360 + 360) % 360;
    route.level.aim = recipe.aim;
    route.ship = first_state(route.level);
    return route;
}

std::optional<std::string_view> add_leg(Route& route, const LegRequest& request,
                                        const Recipe& recipe, Rng& rng) {
    return LegBuilder(route, request, recipe, rng).run();
}

}  // namespace perennial::orbit::v1
