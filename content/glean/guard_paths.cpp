#include "content/glean/guard_paths.hpp"

#include <bit>

namespace perennial::glean {

namespace {

// By direction, how far a step moves a cell's index.
constexpr std::array strides{-field_width, 1, field_width, -1};

constexpr std::int8_t no_step = -1;
constexpr std::int8_t not_asked = -2;

}  // namespace

GuardPaths::Search::Search(int goal) {
    ways.fill(not_asked);
    steps.fill(unreached);
    steps[goal] = 0;
    met[0] = static_cast<std::int16_t>(goal);
}

void GuardPaths::Search::reach(int cell, const Entries& entries) {
    while (steps[cell] == unreached && done < count) {
        const int to = met[done++];
        for (unsigned left = entries[to]; left != 0; left &= left - 1) {
            const int from = to - strides[std::countr_zero(left)];
            if (steps[from] != unreached) continue;
            steps[from] = static_cast<std::int16_t>(steps[to] + 1);
            met[count++] = static_cast<std::int16_t>(from);
        }
    }
}

std::int8_t GuardPaths::Search::way_from(int cell, const Entries& entries) {
    using enum Direction;
    reach(cell, entries);
    if (steps[cell] <= 0) return no_step;
    for (const Direction way : {left, right, up, down}) {
        const int to = cell + strides[static_cast<int>(way)];
        if (to >= 0 && to < field_cells && (entries[to] & bit_of(way)) != 0 &&
            steps[to] == steps[cell] - 1)
            return static_cast<std::int8_t>(way);
    }
    return no_step;
}

std::optional<Direction> GuardPaths::way(Cell from, Cell goal, bool shows_hidden) {
    const int map = shows_hidden ? 1 : 0;
    std::int16_t& place = places_[map][index_of(goal)];
    if (place == 0) {
        known_.emplace_back(index_of(goal));
        place = static_cast<std::int16_t>(known_.size());
    }
    Search& search = known_[place - 1];
    std::int8_t& way = search.ways[index_of(from)];
    if (way == not_asked) way = search.way_from(index_of(from), level_->entries[map]);
    if (way == no_step) return std::nullopt;
    return static_cast<Direction>(way);
}

}  // namespace perennial::glean
