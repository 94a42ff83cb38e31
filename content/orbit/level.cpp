#include "content/orbit/level.hpp"

#include <algorithm>

namespace perennial::orbit {

Vector Saw::place_at(int tick) const {
    if (!orbits()) return at.place();
    const auto swept = static_cast<std::int32_t>(std::int64_t{tick % period} * full_turn / period);
    return at.place() + direction(from_degrees(phase) + swept) * metres(track);
}

int Level::captor_at(Vector place) const {
    int captor = no_body;
    for (int index = 0; index < body_count(); ++index) {
        const Body& body = bodies[index];
        if (body.repels() || !body.reaches(place)) continue;
        if (captor == no_body ||
            is_within(place, body.at.place(), (place - bodies[captor].at.place()).length())) {
            captor = index;
        }
    }
    return captor;
}

bool Level::is_in_bounds(Vector place) const {
    const auto is_near = [place](Point centre, float radius) {
        return is_within(place, centre.place(), radius + bounds_margin_metres);
    };
    return std::ranges::any_of(
               bodies, [&](const Body& body) { return is_near(body.at, metres(body.range)); }) ||
           std::ranges::any_of(gates, [&](const Gate& gate) {
               return is_near(gate.at, gate_radius_metres) ||
                      is_near(gate.twin, gate_radius_metres);
           });
}

}  // namespace perennial::orbit
