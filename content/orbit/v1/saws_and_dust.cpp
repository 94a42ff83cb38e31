#include "content/orbit/v1/saws_and_dust.hpp"

#include <algorithm>
#include <optional>

namespace perennial::orbit::v1 {
namespace {

// Left between a saw and a lane, a range or another saw.
constexpr float saw_clearance_metres = 0.25F;
constexpr int most_steps_aside = 36;
constexpr float step_aside_metres = 0.2F;
constexpr int tries_per_saw = 12;

struct FlightPoint {
    Vector place;
    Vector across;
};

// The point this far along a leg's flight.
FlightPoint point_on(const Leg& leg, int percent) {
    const int last = static_cast<int>(leg.path.size()) - 1;
    const int index = last * percent / 100;
    const Vector along = leg.path[std::min(index + 1, last)] - leg.path[std::max(index - 1, 0)];
    return {leg.path[index], along.unit().turned()};
}

bool place_saw(Route& route, Vector place, int radius) {
    const float room = metres(radius) + saw_clearance_metres;
    if (std::ssize(route.level.saws) == max_saws || !is_vacant(route.level, place, room) ||
        !is_off_lanes(route.legs, place, room)) {
        return false;
    }
    route.level.saws.push_back({route.point_near(place), radius});
    return true;
}

// Across the straight way between the leg's two bodies, so that the gate is the way to go.
void place_barrier(Route& route, const Leg& leg) {
    constexpr int radius = 65;
    constexpr float spacing_metres = 1.7F;
    const Vector from = route.level.bodies[leg.source].at.place();
    const Vector to = route.level.bodies[leg.target].at.place();
    const Vector across = (to - from).unit().turned() * spacing_metres;
    for (const float step : {0.F, 1.F, -1.F, 2.F, -2.F}) {
        place_saw(route, (from + to) * 0.5F + across * step, radius);
    }
}

// Steps away from the flight until the saw fits.
bool place_beside(Route& route, const FlightPoint& point, float side, int radius) {
    for (int step = 0; step < most_steps_aside; ++step) {
        const float aside = metres(radius) + static_cast<float>(step) * step_aside_metres;
        if (place_saw(route, point.place + point.across * (side * aside), radius)) return true;
    }
    return false;
}

// A saw that circles a planet just outside its range, or a point beside a flight.
Saw propose_sweeper(const Route& route, const Leg& leg, Rng& rng) {
    Saw saw;
    saw.radius = rng.between(11, 14) * 5;
    if (rng.chance(50)) {
        const Body& body = route.level.bodies[leg.target];
        saw.at = body.at;
        saw.track = body.range + saw.radius + 60;
    } else {
        const FlightPoint point = point_on(leg, rng.between(35, 65));
        saw.track = rng.between(140, 240);
        const int aside = rng.chance(50) ? saw.track : -saw.track;
        saw.at = route.point_near(point.place + point.across * metres(aside));
    }
    saw.period = 90 + saw.track * rng.between(60, 90) / 100;
    if (rng.chance(50)) saw.period = -saw.period;
    saw.phase = rng.below(360);
    return saw;
}

// It must never enter a range, so that every orbit stays safe, nor run through other things.
bool has_clear_track(const Level& level, const Saw& saw) {
    constexpr int samples = 48;
    for (int sample = 0; sample < samples; ++sample) {
        const Vector place =
            saw.at.place() + direction(sample * full_turn / samples) * metres(saw.track);
        if (!is_vacant(level, place, metres(saw.radius) + saw_clearance_metres)) return false;
    }
    return std::ranges::none_of(level.saws, [&](const Saw& other) {
        const float reach = metres(saw.track + saw.radius + other.track + other.radius);
        return other.orbits() && is_within(saw.at.place(), other.at.place(), reach);
    });
}

bool misses_the_plan(const Route& route, const Saw& saw) {
    const float reach = metres(saw.radius) + ship_radius_metres + saw_clearance_metres;
    return std::ranges::all_of(route.legs, [&](const Leg& leg) {
        return std::ranges::none_of(leg.lane, [&](const Waypoint& waypoint) {
            return waypoint.tick &&
                   is_within(waypoint.place, saw.at.place(), metres(saw.track) + reach) &&
                   is_within(waypoint.place, saw.place_at(*waypoint.tick), reach);
        });
    });
}

const Leg& any_leg(const Route& route, Rng& rng) {
    return route.legs[rng.below(static_cast<int>(route.legs.size()))];
}

}  // namespace

void scatter_dust(Route& route) {
    for (const Leg& leg : route.legs) {
        const bool has_obstacle = leg.hop_kind == HopKind::gate || leg.hop_kind == HopKind::shield;
        route.level.dust.push_back(route.point_near(point_on(leg, has_obstacle ? 92 : 50).place));
    }
}

void place_saws(Route& route, const Recipe& recipe, Rng& rng) {
    for (const Leg& leg : route.legs) {
        if (leg.hop_kind == HopKind::gate) place_barrier(route, leg);
        if (leg.hop_kind != HopKind::gauntlet && leg.hop_kind != HopKind::shield) continue;
        const int radius = rng.between(12, 15) * 5;
        const std::vector<int> rows =
            leg.hop_kind == HopKind::shield ? std::vector{55} : std::vector{25, 53, 81};
        for (const int percent : rows) {
            for (const float side : {-1.F, 1.F}) {
                place_beside(route, point_on(leg, percent), side, radius);
            }
        }
    }
    int placed = 0;
    for (int tries = 0; tries < recipe.saws * tries_per_saw && placed < recipe.saws; ++tries) {
        const Leg& leg = any_leg(route, rng);
        if (leg.hop_kind == HopKind::gauntlet || leg.hop_kind == HopKind::gate) continue;
        const FlightPoint point = point_on(leg, rng.between(20, 90));
        const float side = rng.chance(50) ? 1 : -1;
        if (place_beside(route, point, side, rng.between(7, 11) * 10)) ++placed;
    }
}

void launch_sweepers(Route& route, const Recipe& recipe, Rng& rng) {
    int left = std::min(recipe.sweepers, max_saws - static_cast<int>(route.level.saws.size()));
    for (int tries = 0; tries < 4 * recipe.sweepers * tries_per_saw && left > 0; ++tries) {
        const Leg& leg = any_leg(route, rng);
        const Saw saw = propose_sweeper(route, leg, rng);
        if (!has_clear_track(route.level, saw) || !misses_the_plan(route, saw)) continue;
        route.level.saws.push_back(saw);
        --left;
    }
}

}  // namespace perennial::orbit::v1
