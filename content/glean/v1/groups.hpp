// The group graph, which screens a field without playing it. Cells that reach each other by walking
// and climbing form a group, and falls and digs lead from one group to another.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "content/glean/level.hpp"

namespace perennial::glean::v1 {

struct Survey {
    // Of the cells in which the hero can stand or hang. Others are `unreached`.
    Grid<int> groups{};
    int group_count = 0;
    int loops = 0;            // Ways round within groups.
    int unreached_floor = 0;  // Cells.

    // One walk through the groups, which takes what gold it can and makes for the top row.
    int gold_missed = 0;
    bool exits = true;
    int beats = 0;
    int digs = 0;
    int longest_leg = 0;  // Beats from one piece of gold to the next.
    int drops = 0;        // How often it leaves gold's groups for good.
    // The floor that it can still get to and back from at its end.
    std::vector<Cell> last_floor{};

    [[nodiscard]] bool is_sound() const { return gold_missed == 0 && exits; }
};

// Gives up as soon as `is_hopeless` says so. That is asked once it is known what gold lies out of
// reach, with `beats` still 0, and again after the walk. The groups come last.
std::optional<Survey> survey(const Field& field, Cell start,
                             const std::function<bool(const Survey&)>& is_hopeless);

}  // namespace perennial::glean::v1
