// The name and range of every field of a level, stated once for its JSON and its packing.
#pragma once

#include <optional>
#include <string>

#include "content/orbit/level.hpp"

namespace perennial::orbit {

// A form is told of each field in turn, to read or to write it:
//     form.number(name, value, least, most), where 0 may be left out if it is in range;
//     form.point(name, point);
//     form.list(name, items, most), which fills in the form of each item.
void fill_in(auto& form, Body& body) {
    form.point("at", body.at);
    form.number("radius", body.radius, 40, 400);
    form.number("range", body.range, 150, 1200);
    form.number("pull", body.pull, -6000, 9000);
    form.number("spin", body.spin, -1, 1);
}

void fill_in(auto& form, Saw& saw) {
    form.point("at", saw.at);
    form.number("radius", saw.radius, 30, 400);
    form.number("track", saw.track, 0, 1500);
    form.number("period", saw.period, -3600, 3600);
    form.number("phase", saw.phase, 0, 359);
}

void fill_in(auto& form, Gate& gate) {
    form.point("at", gate.at);
    form.point("twin", gate.twin);
}

template <typename Item>
void fill_in_each(auto& form, std::string_view name, std::vector<Item>& items) {
    for (Item& item : items) {
        if constexpr (std::same_as<Item, Point>) {
            form.point(name, item);
        } else {
            fill_in(form, item);
        }
    }
}

void fill_in(auto& form, Level& level) {
    form.list("bodies", level.bodies, max_bodies);
    form.number("hole", level.hole, 1, max_bodies - 1);
    form.list("saws", level.saws, max_saws);
    form.list("gates", level.gates, max_gates);
    form.list("shields", level.shields, max_trinkets);
    form.list("rockets", level.rockets, max_trinkets);
    form.list("dust", level.dust, max_trinkets);
    form.number("start", level.start, 0, 359);
    form.number("aim", level.aim, 0, 1500);
    form.number("par", level.par, 0, 216'000);
}

// What is wrong with a level whose fields are each in range, if anything is.
std::optional<std::string> fault_in(const Level& level);

}  // namespace perennial::orbit
