#include "game/sharing/entry_flags.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>

#include <fmt/core.h>

#include "engine/core/characters.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/time_text.hpp"
#include "game/sharing/timing.hpp"

namespace perennial {
namespace {

// Nobody sees a puzzle and then makes more than six moves a second.
constexpr int least_ticks_to_look = 30;
constexpr int least_ticks_a_move = 10;
// Fewer steps than these may well be the same by chance, or because there is one way to win.
constexpr int telling_timed_steps = 6;
constexpr int telling_moves = 30;
constexpr std::size_t indexed_steps = 4;
constexpr std::size_t replays_for_a_pair = 4;

// A copy may have been moved in time as a whole, so ticks are counted in both ways.
enum class TickOrigin : std::uint8_t { start, first_action };
constexpr std::array tick_origins{TickOrigin::start, TickOrigin::first_action};

// Sorted. A puzzle's moves have no times worth comparing, so they go by their order.
std::vector<std::uint64_t> step_hashes(const std::vector<Timed<ActionNumber>>& steps, Pace pace,
                                       TickOrigin origin) {
    const int zero = origin == TickOrigin::start || steps.empty() ? 0 : steps.front().tick;
    std::vector<std::uint64_t> hashes;
    hashes.reserve(steps.size());
    for (const auto& [tick, action] : steps) {
        const int when = pace == Pace::turns ? static_cast<int>(hashes.size()) : tick - zero;
        hashes.push_back(Hasher().add(when, action).value());
    }
    std::ranges::sort(hashes);
    return hashes;
}

// Each pair of its lowest-hashed steps, with ticks counted in either way.
std::set<std::uint64_t> index_keys_of(const std::vector<Timed<ActionNumber>>& steps, Pace pace) {
    std::set<std::uint64_t> keys;
    for (const TickOrigin origin : tick_origins) {
        const std::vector<std::uint64_t> hashes = step_hashes(steps, pace, origin);
        for (std::size_t second = 1; second < indexed_steps; ++second) {
            for (std::size_t first = 0; first < second; ++first)
                keys.insert(hashes[first] ^ hashes[second]);
        }
    }
    return keys;
}

bool is_plain_ascii(std::string_view name) {
    return std::ranges::all_of(name,
                               [](char byte) { return static_cast<unsigned char>(byte) < 128; });
}

}  // namespace

void EntryFlags::know_name(const std::string& name) {
    std::string& known =
        true_names_.try_emplace(lookalike_key(fold_name(name)), name).first->second;
    if (is_plain_ascii(name) && !is_plain_ascii(known)) known = name;
}

void EntryFlags::add(const Entry& entry) {
    know_name(entry.player);
    const Steps steps = entry.plan.expanded().steps;
    if (std::ssize(steps) < (pace() == Pace::turns ? telling_moves : telling_timed_steps)) return;

    std::vector<const Entry*> earlier;
    for (const std::uint64_t key : index_keys_of(steps, pace())) {
        std::vector<const Entry*>& known = by_pair_of_steps_[key];
        for (const Entry* const each : known) {
            if (std::ranges::count(earlier, each) == 0) earlier.push_back(each);
        }
        if (known.size() == replays_for_a_pair) known.erase(known.begin());
        known.push_back(&entry);
    }
    const auto original = std::ranges::find_if(earlier, [&](const Entry* each) {
        return each->player_key != entry.player_key && is_near(steps, each->plan.expanded().steps);
    });
    if (original != earlier.end()) near_[entry.id] = *original;
}

bool EntryFlags::is_near(const Steps& steps, const Steps& other) const {
    const auto longer = std::max(std::ssize(steps), std::ssize(other));
    const auto needed = pace() == Pace::turns
                            ? std::max<std::ptrdiff_t>(telling_moves, (9 * longer + 9) / 10)
                            : std::max<std::ptrdiff_t>(telling_timed_steps, (3 * longer + 3) / 4);
    const bool shares_enough = std::ranges::any_of(tick_origins, [&](TickOrigin origin) {
        std::vector<std::uint64_t> shared;
        std::ranges::set_intersection(step_hashes(steps, pace(), origin),
                                      step_hashes(other, pace(), origin),
                                      std::back_inserter(shared));
        return std::ssize(shared) >= needed;
    });
    // Queued moves land on the same ticks for everyone who takes that route.
    return shares_enough && (pace() != Pace::clock || is_timed_beyond_chance(steps, *level_));
}

bool EntryFlags::is_too_fast(const Plan<ActionNumber>& plan) const {
    return pace() == Pace::turns &&
           plan.final_tick < least_ticks_to_look + least_ticks_a_move * std::ssize(plan.steps);
}

bool EntryFlags::is_solution(const Plan<ActionNumber>& plan) const {
    if (!solution_) return false;
    if (is_near(plan.steps, solution_->steps)) return true;
    if (pace() != Pace::turns) return plan.steps == solution_->steps;
    const auto action = &Timed<ActionNumber>::action;
    return is_too_fast(plan) &&
           std::ranges::equal(plan.steps, solution_->steps, {}, action, action);
}

// Adds no flag twice, since both parts of a pair may earn the same.
void EntryFlags::flag_play(const Entry& entry, std::vector<std::string>& flags) const {
    const auto flag = [&flags](std::string text) {
        if (std::ranges::count(flags, text) == 0) flags.push_back(std::move(text));
    };
    const Plan<ActionNumber> plan = entry.plan.expanded();
    if (is_too_fast(plan)) {
        flag(fmt::format("no person makes {} in {}", counted(std::ssize(plan.steps), "move"),
                         time_text(plan.final_tick, Ranking::fewest_ticks)));
    }
    if (is_solution(plan)) flag("its moves are the solver's plan");
    if (const auto original = near_.find(entry.id); original != near_.end())
        flag(fmt::format("its replay is nearly {}'s", original->second->player));
}

std::vector<std::string> EntryFlags::of(const Entry& entry) const {
    std::vector<std::string> flags;
    flag_play(entry, flags);
    if (entry.other_part != nullptr) flag_play(*entry.other_part, flags);
    if (const std::string& known = true_names_.at(lookalike_key(entry.player_key));
        fold_name(known) != entry.player_key)
        flags.push_back(fmt::format("its name only looks like {}", in_quotes(known)));
    return flags;
}

}  // namespace perennial
