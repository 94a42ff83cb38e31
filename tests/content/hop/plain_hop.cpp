#include "tests/content/hop/plain_hop.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace perennial {
namespace {

using Place = PlainHop::Place;

Place plus(Place one, Place other) {
    return {one.first + other.first, one.second + other.second};
}

}  // namespace

PlainHop::PlainHop(const Json& level) {
    for (const char* const list : {"cells", "rocks", "ice", "pads"}) {
        for (const Place& place : level[list].get<std::vector<Place>>()) ground_[place] = list[0];
    }
    for (const auto& [one, other] : level["wells"].get<std::vector<std::pair<Place, Place>>>()) {
        twins_[one] = other;
        twins_[other] = one;
        ground_[one] = ground_[other] = 'w';
    }
    for (const auto& seats : level["platforms"].get<std::vector<std::vector<Place>>>()) {
        for (int seat = 0; seat < 3; ++seat) {
            carried_to_[seats[seat]] = seats[(seat + 1) % 3];
            ground_[seats[seat]] = 't';
        }
    }
    start.cherries = level["cherries"].get<std::set<Place>>();
    for (const Json& beast : level["creatures"]) {
        start.beasts[beast["at"].get<Place>()] = {beast["kind"].get<std::string>(),
                                                  beast["frozen"].get<bool>()};
    }
}

bool PlainHop::is_free(const Position& position, Place place) const {
    return ground_.contains(place) && ground_.at(place) != 'r' && !position.sunk.contains(place) &&
           !position.beasts.contains(place);
}

std::optional<PlainHop::Position> PlainHop::jump(Position position, Place from, Place step) const {
    const Beast jumper = position.beasts.at(from);
    std::vector<Place> jumped;
    Place at = plus(from, step);
    for (; position.beasts.contains(at); at = plus(at, step)) jumped.push_back(at);
    const std::size_t most = jumper.kind == "leaper" ? 2 : 1;
    if (jumper.frozen || jumped.empty() || jumped.size() > most || !is_free(position, at))
        return std::nullopt;
    position.beasts.erase(from);
    for (const Place& place : jumped) {
        Beast& victim = position.beasts[place];
        if (victim.frozen) {
            victim.frozen = false;
        } else if (victim.kind == "green") {
            victim.kind = "blue";
        } else {
            position.beasts.erase(place);
        }
    }
    if (ground_.at(from) == 'p') position.sunk.insert(from);
    finish_jump(position, at, step, jumper);
    return position;
}

void PlainHop::finish_jump(Position& position, Place at, Place step, const Beast& jumper) const {
    position.cherries.erase(at);
    while (ground_.at(at) == 'i' && is_free(position, plus(at, step))) {
        at = plus(at, step);
        position.cherries.erase(at);
    }
    if (twins_.contains(at) && is_free(position, twins_.at(at))) at = twins_.at(at);
    position.cherries.erase(at);
    position.beasts[at] = jumper;
    for (const auto& [place, beast] : std::exchange(position.beasts, {})) {
        position.beasts[carried_to_.contains(place) ? carried_to_.at(place) : place] = beast;
    }
}

std::map<std::string, PlainHop::Position> PlainHop::jumps(const Position& from) const {
    static const std::map<std::string, Place> steps{{"E", {1, 0}},   {"NE", {1, -1}},
                                                    {"NW", {0, -1}}, {"W", {-1, 0}},
                                                    {"SW", {-1, 1}}, {"SE", {0, 1}}};
    std::map<std::string, Position> all;
    for (const auto& [place, beast] : from.beasts) {
        for (const auto& [name, step] : steps) {
            if (!from.beasts.contains(plus(place, step))) continue;
            if (const auto next = jump(from, place, step))
                all[fmt::format("{},{}:{}", place.first, place.second, name)] = *next;
        }
    }
    return all;
}

PlainHop::Tally PlainHop::tally(Position from) {
    if (from.beasts.size() == 1) return {1, 1};
    from.cherries.clear();
    if (tallies_.contains(from)) return tallies_[from];
    const std::map<std::string, Position> all = jumps(from);
    Tally sum;
    for (const auto& [text, next] : all) {
        const Tally after = tally(next);
        sum.solutions += after.solutions;
        sum.chance += after.chance / static_cast<double>(all.size());
    }
    return tallies_[from] = sum;
}

std::string PlainHop::shape() const {
    std::set<std::string> spellings;
    std::map<Place, char> ground = ground_;
    for (int image = 0; image < 12; ++image) {
        const Place first = ground.begin()->first;
        std::string spelling;
        for (const auto& [place, mark] : std::exchange(ground, {})) {
            const auto [q, r] = place;
            spelling += fmt::format("{},{}{}", q - first.first, r - first.second, mark);
            ground[image == 5 ? Place{r, q} : Place{-r, q + r}] = mark;
        }
        spellings.insert(spelling);
    }
    return *spellings.begin();
}

}  // namespace perennial
