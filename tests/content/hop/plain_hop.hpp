// Hop written a second time, slowly and plainly, from its rules and its JSON alone. The real rules,
// grader and generator are checked against it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/json.hpp"

namespace perennial {

class PlainHop {
public:
    using Place = std::pair<int, int>;

    struct Beast {
        std::string kind;
        bool frozen = false;

        auto operator<=>(const Beast&) const = default;
    };

    struct Position {
        std::map<Place, Beast> beasts;
        std::set<Place> sunk;
        std::set<Place> cherries;

        auto operator<=>(const Position&) const = default;
    };

    struct Tally {
        std::int64_t solutions = 0;
        double chance = 0;
    };

    explicit PlainHop(const Json& level);

    Position start;

    // By their text, as in "2,-1:NE".
    [[nodiscard]] std::map<std::string, Position> jumps(const Position& from) const;
    Tally tally(Position from);

    // The outline and terrain, written the same way for every rotation and mirror image.
    [[nodiscard]] std::string shape() const;

private:
    [[nodiscard]] bool is_free(const Position& position, Place place) const;
    [[nodiscard]] std::optional<Position> jump(Position position, Place from, Place step) const;
    void finish_jump(Position& position, Place at, Place step, const Beast& jumper) const;

    std::map<Place, char> ground_;
    std::map<Place, Place> twins_;
    std::map<Place, Place> carried_to_;
    std::map<Position, Tally> tallies_;
};

}  // namespace perennial
