// True gravity cannot capture: a ship leaves as fast as it came. So a body supplies the pull that a
// circle needs, and also draws the ship's velocity towards that of its ring, like a damped spring.
#include "content/orbit/pull.hpp"

#include <algorithm>

namespace perennial::orbit {
namespace {

constexpr float grip_per_second = 5;        // How fast the velocity follows.
constexpr float closing_per_second = 2.1F;  // How fast the distance to the ring shrinks.
constexpr float first_share_of_speed = 0.75F;
constexpr float rocket_metres_per_second_squared = 20;

Vector capture(const Body& body, float ring, const State& state) {
    const Vector offset = state.place - body.at.place();
    const float distance = std::max(offset.length(), ship_radius_metres);
    const Vector outward = offset.unit();
    const Vector wanted =
        outward.turned() * (way_round(body, state) * orbit_speed(body, state.pulled_ticks)) +
        outward * (closing_per_second * (ring - distance));
    const float sideways = outward.cross(state.velocity);
    return (wanted - state.velocity) * grip_per_second - outward * (sideways * sideways / distance);
}

}  // namespace

float orbit_speed(const Body& body, int pulled_ticks) {
    const float gained = static_cast<float>(pulled_ticks) / settling_ticks;
    return body.cruise_speed() * (first_share_of_speed + (1 - first_share_of_speed) * gained);
}

float way_round(const Body& body, const State& state) {
    if (body.spin != 0) return static_cast<float>(body.spin);
    return (state.place - body.at.place()).cross(state.velocity) < 0 ? -1 : 1;
}

Vector acceleration(const Level& level, const State& state) {
    Vector sum;
    if (state.active == Power::rocket) {
        sum = state.velocity.unit() * rocket_metres_per_second_squared;
    }
    if (state.holding) return sum;
    if (state.captor != no_body) {
        const Body& body = level.bodies[state.captor];
        sum = sum + capture(body, state.captor == level.hole ? 0 : body.ring(), state);
    }
    for (const Body& body : level.bodies) {
        if (!body.repels() || !body.reaches(state.place)) continue;
        sum = sum + (body.at.place() - state.place).unit() * metres(body.pull);
    }
    return sum;
}

}  // namespace perennial::orbit
