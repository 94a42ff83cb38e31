#include "content/delve/rooms/room_contents.hpp"

#include <algorithm>
#include <ranges>

#include "content/delve/arena/boss.hpp"
#include "content/delve/arena/enemies.hpp"
#include "content/delve/arena/floor_bosses.hpp"
#include "content/delve/arena/items.hpp"
#include "content/delve/arena/wares.hpp"
#include "content/delve/rooms/adaptations.hpp"

namespace perennial::delve {
namespace {

// A number for each of `first_species`.
using FirstCounts = std::array<int, first_species.size()>;

struct ThemeSpec {
    int weight = 0;  // Of the theme, among everyday rooms.
    int least_budget = 0;
    int budget_percent = 0;
    FirstCounts odds{};
    int chest_percent = 0;
};

// Version 1, in the order of Theme.
// clang-format off
constexpr std::array<ThemeSpec, theme_names.size()> theme_specs{{
    { 0, 0,   0, {0, 0, 0},   0},  // entrance
    {30, 0, 100, {6, 2, 2},  15},  // hall
    {14, 0, 130, {8, 2, 1}, 100},  // ambush
    {14, 4,  90, {2, 6, 0},  35},  // crypt
    {18, 5, 100, {2, 1, 7},  20},  // chasm
    {14, 0,  70, {5, 2, 2},  35},  // gauntlet
    {12, 4,  80, {7, 1, 2},  20},  // glacier
    { 0, 0, 100, {3, 2, 4}, 100},  // vault
    { 0, 0,   0, {0, 0, 0},   0},  // shrine
    { 0, 0,   0, {0, 0, 0},   0},  // lair
}};
// clang-format on

// The budget at which each species joins, and the most that one room takes.
constexpr FirstCounts joining_budgets{0, 4, 5};
constexpr FirstCounts most_recruits{12, 4, 4};

constexpr int chest_worth_per_room = 10;
constexpr int rooms_per_coin_trail = 8;
constexpr int coins_per_trail = 3;
constexpr int timed_chest_ticks = 7 * ticks_per_second;
constexpr int ticks_in_rows = 150;  // For which enemies that stand in a row wait.
constexpr int remote_share = 4;     // Keys and chests lie in the quarter farthest from the entry.

enum class Purpose : std::uint8_t { treasure, enemies };

Rng stream_of(const Room& room, Purpose purpose) {
    return Rng(room.seed, static_cast<std::uint64_t>(purpose));
}

bool is_by_a_door(Cell cell) {
    return std::ranges::any_of(
        directions, [cell](Direction side) { return distance(cell, doorway(side)) < 3; });
}

// Safe ground that can be walked to from that side, the nearest first.
std::vector<Cell> open_cells(const FloorPlan& plan, Direction side) {
    const Grid<int> steps = steps_from(plan.map, threshold(side), is_walkable);
    std::vector<Cell> cells;
    for (const Cell cell : plan.map.cells()) {
        if (steps[cell] == unreached || plan.map[cell] == Tile::spikes) continue;
        const bool is_reserved =
            std::ranges::count(plan.perches, cell) + std::ranges::count(plan.caches, cell) > 0;
        if (!is_by_a_door(cell) && !is_reserved) cells.push_back(cell);
    }
    std::ranges::sort(cells, {}, [&](Cell cell) { return std::pair(steps[cell], cell); });
    return cells;
}

Point take_remote(std::vector<Cell>& cells, Rng& rng) {
    const auto count = static_cast<int>(cells.size());
    const auto chosen = cells.end() - 1 - rng.below(count / remote_share);
    const Cell cell = *chosen;
    std::erase_if(cells, [cell](Cell other) { return distance(cell, other) <= 1; });
    return centre_of(cell);
}

void lay_coin_trail(std::vector<Cell>& cells, Rng& rng, std::vector<Item>& items) {
    Cell cell = rng.pick(cells);
    const Direction way = rng.pick(directions);
    for (int coin = 0; coin < coins_per_trail && std::erase(cells, cell) > 0; ++coin) {
        items.push_back({ItemType::coin, centre_of(cell), coin_worth});
        cell = cell + way;
    }
}

void place_enemies(const Room& room, const FloorPlan& plan, Direction side, Arena& arena) {
    const auto shuffled_far = [&](std::vector<Cell> cells) {
        std::erase_if(cells, [&](Cell cell) {
            return is_within(centre_of(cell), arena.hero.at, entry_clearance);
        });
        arena.rng.shuffle(cells);
        return cells;
    };
    std::vector<Cell> perches = shuffled_far(plan.perches);
    std::vector<Cell> floor = shuffled_far(open_cells(plan, side));
    const bool is_in_rows = room.feature == Feature::kegs;
    if (is_in_rows) {
        // The last are taken first.
        std::ranges::sort(floor, {}, [&](Cell cell) {
            return std::pair(-std::abs(cell.y - room_middle.y), Cell{cell.y, cell.x});
        });
    }
    std::vector<Species> company;
    for (const Species species : all_species)
        company.insert(company.end(), room.enemy_counts[species], species);
    if (is_in_rows) arena.rng.shuffle(company);
    for (const Species species : company) {
        std::vector<Cell>& posts =
            species == Species::gargoyle && !perches.empty() ? perches : floor;
        if (posts.empty()) continue;
        Enemy& enemy = spawn(arena, species, centre_of(posts.back()));
        if (is_in_rows) enemy.span += ticks_in_rows;
        posts.pop_back();
    }
}

Station station_of(Theme theme) {
    switch (theme) {
        case Theme::charm_vault: return Station::vault;
        case Theme::forge: return Station::forge;
        case Theme::shop: return Station::shop;
        case Theme::altar: return Station::altar;
        default: return Station::none;
    }
}

bool holds_chest(const Room& room, int chest_percent, Rng& rng) {
    const bool is_dead_end = std::ranges::count(room.exits, Exit::none) == 3;
    return rng.chance(chest_percent) || is_dead_end;
}

// The second edition's: exactly the room's gold, in coins, the gems of its caches, and one chest or
// gem for the rest.
void lay_gold(const Room& room, std::vector<Cell> caches, std::vector<Cell>& cells, Rng& rng,
              std::vector<Item>& items) {
    constexpr int chest_percent = 50;
    if (room.feature == Feature::prize) {
        const Point at = centre_of(caches.back());
        caches.pop_back();
        items.push_back(room.prize
                            ? Item{.item_type = ItemType::charm, .at = at, .charm = *room.prize}
                            : Item{ItemType::life_potion, at});
    }
    if (room.gold == 0) return;
    const std::size_t first = items.size();
    const Point remote = take_remote(cells, rng);
    for (const Cell cache : caches) {
        const int worth = room.gold / 2 / static_cast<int>(caches.size());
        items.push_back({ItemType::gem, centre_of(cache), worth / 5 * 5});
    }
    if (room.gold > 2 * coins_per_trail * coin_worth) lay_coin_trail(cells, rng, items);
    int rest = room.gold;
    for (std::size_t index = first; index < items.size(); ++index) rest -= items[index].worth;
    const bool is_timed = room.feature == Feature::timed_chest;
    const bool is_chest = holds_chest(room, chest_percent, rng) || is_timed ||
                          room.theme == Theme::ambush || room.enemy_counts[Species::mimic] > 0;
    items.push_back({is_chest ? ItemType::chest : ItemType::gem, remote, rest, 0,
                     is_timed ? timed_chest_ticks : 0});
}

}  // namespace

Theme draw_theme(int budget, Theme before, Rng& rng) {
    std::array<int, theme_specs.size()> weights{};
    for (int theme = 0; theme < std::ssize(theme_specs); ++theme) {
        const bool is_ready = budget >= theme_specs[theme].least_budget;
        weights[theme] =
            is_ready && theme != static_cast<int>(before) ? theme_specs[theme].weight : 0;
    }
    return static_cast<Theme>(rng.weighted(weights));
}

EnemyCounts buy_enemies(Theme theme, int budget, Rng& rng) {
    const ThemeSpec& theme_spec = theme_specs[static_cast<int>(theme)];
    if (theme_spec.budget_percent == 0) return {};
    const int purse = (budget * theme_spec.budget_percent + 50) / 100;
    for (EnemyCounts enemy_counts{{1}};;) {
        FirstCounts odds{};
        for (int kind = 0; kind < std::ssize(first_species); ++kind) {
            const Species species = first_species[kind];
            const bool is_on_offer = budget >= joining_budgets[kind] &&
                                     enemy_counts[species] < most_recruits[kind] &&
                                     cost_of(enemy_counts) + traits_of(species).cost <= purse;
            odds[kind] = is_on_offer ? theme_spec.odds[kind] : 0;
        }
        if (odds == FirstCounts{}) return enemy_counts;
        ++enemy_counts[first_species[rng.weighted(odds)]];
    }
}

std::vector<Item> treasure_of(const Level& level, const Room& room) {
    const FloorPlan plan = floor_plan(room);
    std::vector<Cell> cells = open_cells(plan, room.entered_by);
    Rng rng = stream_of(room, Purpose::treasure);
    std::vector<Item> items;
    if (room.theme == Theme::shrine) {
        items.push_back({ItemType::fountain, centre_of(room_middle)});
        std::erase_if(cells, [](Cell cell) { return distance(cell, room_middle) <= 2; });
    }
    if (const Station station = station_of(room.theme); station != Station::none) {
        items = wares_of(station, charms_of_floor(level.seed, room.floor), room_middle);
        std::erase_if(cells, [](Cell cell) { return distance(cell, room_middle) <= 4; });
    }
    if (room.has_key) items.push_back({ItemType::key, take_remote(cells, rng)});
    if (room.adaptation && spec_of(*room.adaptation).heals)
        items.push_back({ItemType::life_potion, take_remote(cells, rng)});
    if (room.adaptation && room.adaptation->leaning == Leaning::flame)
        items.push_back({ItemType::magic_potion, centre_of(cells.front())});
    if (room.floor > 0) {
        lay_gold(room, plan.caches, cells, rng, items);
        return items;
    }
    if (room.theme == Theme::lair)
        items.push_back({ItemType::life_potion, take_remote(cells, rng)});
    if (room.theme == Theme::entrance || room.theme == Theme::lair) return items;
    if (holds_chest(room, theme_specs[static_cast<int>(room.theme)].chest_percent, rng)) {
        const int worth = chest_worth + chest_worth_per_room * room.order;
        items.push_back({ItemType::chest, take_remote(cells, rng), worth});
    }
    for (const Cell cache : plan.caches)
        items.push_back({ItemType::gem, centre_of(cache), gem_worth});
    for (int trail = 0; trail <= room.order / rooms_per_coin_trail; ++trail) {
        lay_coin_trail(cells, rng, items);
    }
    return items;
}

Arena arena_for_room(const Level& level, const Room& room, Direction side) {
    const FloorPlan plan = floor_plan(room);
    Arena arena{.map = plan.map, .rng = stream_of(room, Purpose::enemies), .floor = room.floor};
    arena.hero.at = centre_of(threshold(side));
    place_enemies(room, plan, side, arena);
    const Point throne = centre_of(threshold(opposite(side)) + side);
    if (room.theme == Theme::lair) spawn_boss(arena, throne, level.boss_health());
    if (room.theme == Theme::boss_room) spawn_floor_boss(arena, throne, room.haste);
    return arena;
}

}  // namespace perennial::delve
