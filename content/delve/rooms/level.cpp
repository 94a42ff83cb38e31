#include "content/delve/rooms/level.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "content/delve/arena/common_rules.hpp"

namespace perennial::delve {
namespace {

constexpr int first_budget = 3;
constexpr int first_budget_on_floors = 6;
constexpr int most_budget = 24;
constexpr int most_budget_on_floors = 32;
constexpr int least_boss_health = 22;
constexpr int boss_health_per_budget = 2;

int whole_budget(const Level& level) {
    int sum = 0;
    const int fights = (level.rooms - 1) * std::max(level.floors, 1);
    for (int room = 1; room <= fights; ++room) sum += level.budget_after(room);
    return sum;
}

Level preset_of(const auto& table, int difficulty) {
    Level preset;
    for (const auto& [member, parameter] : table.all)
        preset.*member = parameter.presets[difficulty - min_difficulty];
    return preset;
}

// clang-format off
constexpr Parameter rooms_on_floor{"rooms", "Rooms on each floor, besides its vault, forge, shop and lair",
    4, 20, {8, 9, 10, 10, 10, 10, 10, 10, 10, 10}};
constexpr Parameter growth_on_floors{"growth", "Hundredths that each fight adds to the enemy budget",
    0, 200, {0, 10, 20, 31, 43, 60, 82, 106, 136, 175}};
constexpr Parameter locks_on_floor{"locks", "Percentage of new doors that are locked, if a key can be placed",
    0, 100, {30, 32, 34, 36, 38, 40, 42, 44, 47, 50}};
// clang-format on

}  // namespace

int Level::budget_after(int explored) const {
    const int first = floors > 0 ? first_budget_on_floors + growth / 30 : first_budget;
    return std::min(first + explored * growth / 100,
                    floors > 0 ? most_budget_on_floors : most_budget);
}

int Level::boss_health() const {
    return least_boss_health + boss_health_per_budget * budget_after(rooms);
}

int Level::nearest_difficulty() const {
    const auto gap = [this](int difficulty) {
        const Level preset = floors > 0 ? preset_of(floors_fields(), difficulty)
                                        : preset_of(level_fields(), difficulty);
        return std::abs(whole_budget(preset) - whole_budget(*this));
    };
    return std::ranges::min(std::views::iota(min_difficulty, max_difficulty + 1), {}, gap);
}

const ParameterTable<Level, 3>& level_fields() {
    // clang-format off
    static constexpr ParameterTable<Level, 3> table{{{
        {&Level::rooms,  {"rooms",  "Rooms to explore before the boss",
                          2,  60, {18, 19, 20, 22, 23, 24, 26, 27, 28, 30}}},
        {&Level::growth, {"growth", "Hundredths that each room explored adds to the enemy budget",
                          0, 200, {20, 24, 28, 31, 35, 40, 43, 48, 53, 56}}},
        {&Level::locks,  {"locks",  "Percentage of new doors that are locked, if a key can be placed",
                          0, 100, {30, 32, 34, 36, 38, 40, 42, 44, 47, 50}}},
    }}};
    // clang-format on
    return table;
}

const ParameterTable<Level, 4>& floors_fields() {
    static constexpr ParameterTable<Level, 4> table{{{
        {&Level::floors, floors_parameter},
        {&Level::rooms, rooms_on_floor},
        {&Level::growth, growth_on_floors},
        {&Level::locks, locks_on_floor},
    }}};
    return table;
}

const ParameterTable<Level, 4>& adaptive_fields() {
    static constexpr ParameterTable<Level, 4> table{{{
        {&Level::rooms, rooms_on_floor},
        {&Level::growth, growth_on_floors},
        {&Level::locks, locks_on_floor},
        {&Level::sway,
         {"sway", "Percentage chance that a room adapts, if it is its turn to", 0, 100,
          at_every_difficulty(100)}},
    }}};
    return table;
}

Level as_adaptive(Level level) {
    level.floors = most_floors;
    level.adapts = true;
    return level;
}

}  // namespace perennial::delve
