#include "content/orbit/level_form.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "content/orbit/rules.hpp"

namespace perennial::orbit {
namespace {

constexpr int least_room_centimetres = 100;
constexpr int least_period_ticks = 60;

class PackingForm {
public:
    explicit PackingForm(Packer& packer) : packer_(&packer) {}

    void number(std::string_view /*name*/, int value, int least, int /*most*/) {
        packer_->put(value, least);
    }
    void point(std::string_view /*name*/, Point point) {
        packer_->put(point.x, -max_coordinate);
        packer_->put(point.y, -max_coordinate);
    }
    template <typename Item>
    void list(std::string_view name, std::vector<Item>& items, int /*most*/) {
        packer_->put(std::ssize(items));
        fill_in_each(*this, name, items);
    }

private:
    Packer* packer_;
};

class UnpackingForm {
public:
    explicit UnpackingForm(Unpacker& unpacker) : unpacker_(&unpacker) {}

    void number(std::string_view /*name*/, int& value, int least, int most) {
        value = unpacker_->take(least, most);
    }
    void point(std::string_view /*name*/, Point& point) {
        point.x = unpacker_->take(-max_coordinate, max_coordinate);
        point.y = unpacker_->take(-max_coordinate, max_coordinate);
    }
    template <typename Item>
    void list(std::string_view name, std::vector<Item>& items, int most) {
        items.resize(unpacker_->take(0, most));
        fill_in_each(*this, name, items);
    }

private:
    Unpacker* unpacker_;
};

std::optional<std::string> fault_in_body(const Level& level, int index) {
    const Body& body = level.bodies[index];
    if (body.pull == 0) return fmt::format("body {} has no pull", index);
    if (body.range < body.radius + least_room_centimetres) {
        return fmt::format("the range of body {} must be at least {} more than its radius", index,
                           least_room_centimetres);
    }
    // Box2D would solve two contacts at once in an order that depends on the world's past.
    for (int earlier = 0; earlier < index; ++earlier) {
        const Body& other = level.bodies[earlier];
        const float apart = metres(body.radius + other.radius + 2 * least_room_centimetres);
        if (is_within(body.at.place(), other.at.place(), apart)) {
            return fmt::format("bodies {} and {} need a gap of at least {}", earlier, index,
                               2 * least_room_centimetres);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> fault_in(const Level& level) {
    if (level.hole >= level.body_count()) return "hole is not the index of a body";
    if (level.bodies.front().repels()) return "the first body must be a planet, not a repulsor";
    if (level.bodies[level.hole].repels()) return "the black hole must have a positive pull";
    for (int index = 0; index < level.body_count(); ++index) {
        if (auto fault = fault_in_body(level, index)) return fault;
    }
    for (const Saw& saw : level.saws) {
        if (saw.orbits() && std::abs(saw.period) < least_period_ticks) {
            return fmt::format("an orbiting saw needs a period of at least {} ticks",
                               least_period_ticks);
        }
    }
    return std::nullopt;
}

void Rules::pack(const Level& level, Packer& packer) {
    Level copy = level;
    PackingForm form(packer);
    fill_in(form, copy);
}

Level Rules::unpack(Unpacker& unpacker) {
    Level level;
    UnpackingForm form(unpacker);
    fill_in(form, level);
    if (fault_in(level)) Unpacker::refuse();
    return level;
}

}  // namespace perennial::orbit
