#include "game/views/orbit/lessons.hpp"

#include <algorithm>

#include "game/views/lesson_ids.hpp"

namespace perennial::orbit {

std::vector<std::string_view> lessons_for(const Level& level) {
    return ids_where({{"fly", true},
                      {"shields", !level.shields.empty()},
                      {"gates", !level.gates.empty()},
                      {"repulsors", std::ranges::any_of(level.bodies, &Body::repels)},
                      {"rockets", !level.rockets.empty()},
                      {"saws", !level.saws.empty()},
                      {"sweepers", std::ranges::any_of(level.saws, &Saw::orbits)}});
}

// Small things come first, since they lie on top of ranges.
std::string_view lesson_on(const Level& level, const State& state, Vector place) {
    constexpr float spare_metres = 0.3F;
    const auto is_on = [place](Vector centre, float radius) {
        return is_within(place, centre, radius + spare_metres);
    };
    const auto is_on_pickup = [&](Point point) {
        return is_on(point.place(), pickup_radius_metres);
    };
    if (std::ranges::any_of(level.shields, is_on_pickup)) return "shields";
    if (std::ranges::any_of(level.rockets, is_on_pickup)) return "rockets";
    for (int index = 0; index < std::ssize(level.dust); ++index) {
        if ((state.taken_dust & bit(index)) == 0 && is_on_pickup(level.dust[index])) return "dust";
    }
    for (int index = 0; index < std::ssize(level.saws); ++index) {
        const Saw& saw = level.saws[index];
        if ((state.broken_saws & bit(index)) == 0 &&
            is_on(saw.place_at(state.tick), metres(saw.radius)))
            return saw.orbits() ? "sweepers" : "saws";
    }
    for (const auto& [at, twin] : level.gates) {
        if (is_on(at.place(), gate_radius_metres) || is_on(twin.place(), gate_radius_metres))
            return "gates";
    }
    for (const Body& body : level.bodies) {
        if (body.reaches(place)) return body.repels() ? "repulsors" : "fly";
    }
    return is_on(state.place, ship_radius_metres) ? "fly" : "";
}

}  // namespace perennial::orbit
