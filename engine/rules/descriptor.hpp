// What a variant says about itself, so that no screen or command needs to know it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace perennial {

inline constexpr int min_difficulty = 1;
inline constexpr int max_difficulty = 10;
inline constexpr std::uint32_t max_seed = 4'294'967'295;
inline constexpr int star_count = 3;

enum class Pace : std::uint8_t {
    turns,   // Only actions change the state, and they can be undone.
    clock,   // Moves against time, which starts with the first of them.
    frames,  // Real time: an action is a change of held input.
};

enum class Ranking : std::uint8_t { stars_tries_time, fewest_ticks, highest_score };

constexpr std::string_view name_of(Ranking ranking) {
    constexpr std::array names{"stars_tries_time", "fewest_ticks", "highest_score"};
    return names[static_cast<int>(ranking)];
}

// How one level of an endless run leads to the next.
enum class RunFlow : std::uint8_t {
    results,   // A win stops at its results.
    at_once,   // A win goes straight on.
    survival,  // A win goes straight on, and a loss ends the run.
};

// A number that steers the generator.
struct Parameter {
    std::string_view name;
    std::string_view help;
    int least = 0;
    int most = 0;
    std::array<int, max_difficulty> presets{};
};

// How a star's condition changes as play goes on.
enum class StarKind : std::uint8_t {
    goal,     // False until it is reached, and then true for good.
    limit,    // True until it is broken, and then false for good.
    average,  // May turn either way until play is over.
};

struct Star {
    std::string_view label;
    StarKind kind = StarKind::goal;
    bool lost_by_help = false;  // The rules cannot see hints, so the playthrough withholds it.
};

struct Descriptor {
    int version = 1;
    std::vector<Parameter> parameters{};
    // The first is the measured quantity, whose median rises with difficulty.
    std::vector<std::string_view> metrics{};
    std::array<Star, star_count> stars{};
    Ranking ranking = Ranking::stars_tries_time;
    RunFlow run_flow = RunFlow::results;
    bool fits_in_chat = true;  // A win, packed, makes one line of chat.
    // In real time, no tick passes before the first action. Pace::clock always waits so.
    bool clock_waits_for_input = false;
    // Two people each play one part in a game of their own, and a replay's first action says which.
    // A board ranks an entrant once it has a win of each.
    bool has_two_parts = false;
    // Its ruleset is `Seated`, so it can be played over a network.
    bool has_seats = false;
    // Weeks and days use this edition from the first that begins on or after this day, counted from
    // 1970-01-01. 0 for editions of release 1.0. A later one needs a date after its release, or
    // published weekly codes would change.
    int first_day = 0;
};

// Empty where a level has no such figure, or is too large to measure.
using Metric = std::variant<std::monostate, std::int64_t, double>;

// In the order of the descriptor's names.
using Metrics = std::vector<Metric>;

}  // namespace perennial
