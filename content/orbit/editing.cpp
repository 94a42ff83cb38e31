// Changing an Orbit level by hand.
#include <algorithm>
#include <cstdlib>
#include <limits>

#include <fmt/core.h>

#include "content/orbit/level_form.hpp"
#include "content/orbit/rules.hpp"

namespace perennial::orbit {
namespace {

// clang-format off
enum class ToolId : std::uint8_t {
    move, remove, planet, repulsor, saw, dust, widen, narrow, strengthen, weaken
};
constexpr auto toolbox = std::to_array<Tool>({
    {"Move",     Tool::Use::carry, "Carries a body with its saws, or any other thing."},
    {"Remove",   Tool::Use::touch, "Takes a thing away. The first planet and the black hole stay."},
    {"Planet",   Tool::Use::touch, "Places a planet, like the nearest one."},
    {"Repulsor", Tool::Use::touch, "Places a body that pushes the ship away."},
    {"Saw",      Tool::Use::touch, "Places a fixed saw."},
    {"Stardust", Tool::Use::touch, "Places stardust, for the third star."},
    {"Wider",    Tool::Use::touch, "Lengthens a body's range."},
    {"Narrower", Tool::Use::touch, "Shortens a body's range."},
    {"Stronger", Tool::Use::touch, "Strengthens a body's pull, which quickens its orbit."},
    {"Weaker",   Tool::Use::touch, "Weakens a body's pull, which slows its orbit."},
});
// clang-format on

constexpr int range_step_centimetres = 40;
constexpr int pull_step = 150;
constexpr float selection_metres = 1.5F;
constexpr Body usual_repulsor{.at = {}, .radius = 80, .range = 380, .pull = -1500};
constexpr int usual_saw_centimetres = 90;

float gap_between(Point one, Point other) {
    return (one.place() - other.place()).length();
}

int body_at(const Level& level, Point at) {
    const auto nearest = std::ranges::min_element(
        level.bodies, {}, [at](const Body& body) { return gap_between(at, body.at); });
    if (!nearest->reaches(at.place())) throw BadInput("point at a planet or a repulsor");
    return static_cast<int>(nearest - level.bodies.begin());
}

// The place of the nearest thing if it is close enough, or else of the body whose range holds `at`.
Point thing_at(const Level& level, Point at) {
    std::vector<Point> places = level.dust;
    places.insert(places.end(), level.shields.begin(), level.shields.end());
    places.insert(places.end(), level.rockets.begin(), level.rockets.end());
    for (const Gate& gate : level.gates) places.insert(places.end(), {gate.at, gate.twin});
    for (const Saw& saw : level.saws) places.push_back(Point::near(saw.place_at(0)));
    for (const Body& body : level.bodies) places.push_back(body.at);
    const Point nearest =
        std::ranges::min(places, {}, [at](Point place) { return gap_between(at, place); });
    return gap_between(at, nearest) <= selection_metres ? nearest
                                                        : level.bodies[body_at(level, at)].at;
}

bool is_at(const Saw& saw, Point thing) {
    return saw.at == thing || Point::near(saw.place_at(0)) == thing;
}

void move_thing(Level& level, Point from, Point to) {
    const Point thing = thing_at(level, from);
    const auto shift = [=](Point& place) {
        place = {place.x + to.x - from.x, place.y + to.y - from.y};
    };
    const auto shift_if_meant = [&](Point& place) {
        if (place == thing) shift(place);
    };
    for (Saw& saw : level.saws) {
        if (is_at(saw, thing)) shift(saw.at);
    }
    for (Body& body : level.bodies) shift_if_meant(body.at);
    for (Gate& gate : level.gates) {
        shift_if_meant(gate.at);
        shift_if_meant(gate.twin);
    }
    for (auto* const places : {&level.shields, &level.rockets, &level.dust})
        std::ranges::for_each(*places, shift_if_meant);
}

void remove_thing(Level& level, Point at) {
    const Point thing = thing_at(level, at);
    const auto body = std::ranges::find(level.bodies, thing, &Body::at) - level.bodies.begin();
    if (body == 0 || body == level.hole)
        throw BadInput("the first planet and the black hole must stay");
    if (body < level.hole) --level.hole;
    std::erase_if(level.bodies, [=](const Body& each) { return each.at == thing; });
    std::erase_if(level.saws, [=](const Saw& saw) { return is_at(saw, thing); });
    std::erase_if(level.gates,
                  [=](const Gate& gate) { return gate.at == thing || gate.twin == thing; });
    for (auto* const places : {&level.shields, &level.rockets, &level.dust})
        std::erase(*places, thing);
}

// Bodies are listed along the route, which the bot tries first, so a new one follows its neighbour.
void add_body(Level& level, Point at, std::optional<Body> kind) {
    const auto neighbour = std::ranges::min_element(
        level.bodies.begin(), level.bodies.begin() + level.hole, {}, [at](const Body& body) {
            return body.repels() ? std::numeric_limits<float>::max() : gap_between(at, body.at);
        });
    Body body = kind.value_or(*neighbour);
    body.at = at;
    body.spin = 0;
    level.bodies.insert(neighbour + 1, body);
    ++level.hole;
}

void change_pull(Body& body, int step) {
    if (std::abs(body.pull) + step <= 0) throw BadInput("the pull is at its limit");
    body.pull += body.repels() ? -step : step;
}

}  // namespace

std::span<const Tool> Rules::tools() {
    return toolbox;
}

Level Rules::edit(const Level& level, const Edit& edit) {
    const Point at{edit.at.x, edit.at.y};
    Level edited = level;
    const auto body = [&]() -> Body& { return edited.bodies[body_at(level, at)]; };
    switch (static_cast<ToolId>(edit.tool)) {
        case ToolId::move: move_thing(edited, at, {edit.to.x, edit.to.y}); break;
        case ToolId::remove: remove_thing(edited, at); break;
        case ToolId::planet: add_body(edited, at, std::nullopt); break;
        case ToolId::repulsor: add_body(edited, at, usual_repulsor); break;
        case ToolId::saw: edited.saws.push_back({at, usual_saw_centimetres}); break;
        case ToolId::dust: edited.dust.push_back(at); break;
        case ToolId::widen: body().range += range_step_centimetres; break;
        case ToolId::narrow: body().range -= range_step_centimetres; break;
        case ToolId::strengthen: change_pull(body(), pull_step); break;
        case ToolId::weaken: change_pull(body(), -pull_step); break;
    }
    check_fields(edited);
    if (const std::optional<std::string> fault = fault_in(edited))
        throw BadInput("that would not do: " + *fault);
    return edited;
}

}  // namespace perennial::orbit
