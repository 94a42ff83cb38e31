#include "content/orbit/extent.hpp"

#include <algorithm>

namespace perennial::orbit {

Extent extent_of(const Level& level) {
    Extent extent{level.bodies.front().at.place(), level.bodies.front().at.place()};
    const auto cover = [&extent](Point centre, float radius) {
        const auto [x, y] = centre.place();
        auto& [least, most] = extent;
        least = {std::min(least.x, x - radius), std::min(least.y, y - radius)};
        most = {std::max(most.x, x + radius), std::max(most.y, y + radius)};
    };
    for (const Body& body : level.bodies) cover(body.at, metres(body.range));
    for (const Saw& saw : level.saws) cover(saw.at, metres(saw.track + saw.radius));
    for (const Gate& gate : level.gates) {
        for (const Point mouth : {gate.at, gate.twin}) cover(mouth, gate_radius_metres);
    }
    for (const auto* points : {&level.shields, &level.rockets, &level.dust}) {
        for (const Point point : *points) cover(point, dust_radius_metres);
    }
    return extent;
}

}  // namespace perennial::orbit
