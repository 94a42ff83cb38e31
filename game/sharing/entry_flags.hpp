// What a host may want to look at in an entry. A flag is never proof, and rejects nothing.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/any_level.hpp"
#include "game/sharing/entry.hpp"

namespace perennial {

class EntryFlags {
public:
    explicit EntryFlags(const AnyLevel& level) : level_(&level) {}

    void know_solution(Plan<ActionNumber> plan) { solution_ = std::move(plan); }
    // Of names that look alike, the first known is taken for the true one, unless a later one is in
    // plain ASCII and it is not.
    void know_name(const std::string& name);
    // Each accepted entry, in order of arrival. It must stay where it is.
    void add(const Entry& entry);

    // As clauses, such as "its moves are the solver's plan". The entry must have been added.
    [[nodiscard]] std::vector<std::string> of(const Entry& entry) const;

private:
    using Steps = std::vector<Timed<ActionNumber>>;

    [[nodiscard]] Pace pace() const { return level_->code().edition().pace; }
    void flag_play(const Entry& entry, std::vector<std::string>& flags) const;
    [[nodiscard]] bool is_too_fast(const Plan<ActionNumber>& plan) const;
    [[nodiscard]] bool is_solution(const Plan<ActionNumber>& plan) const;
    [[nodiscard]] bool is_near(const Steps& steps, const Steps& other) const;

    const AnyLevel* level_;
    std::optional<Plan<ActionNumber>> solution_;
    std::map<std::string, std::string> true_names_;  // By their lookalike keys.
    // The last few replays that have two steps among their lowest-hashed ones. A near copy has much
    // the same lowest, so it is compared with a handful of replays and not with them all.
    std::map<std::uint64_t, std::vector<const Entry*>> by_pair_of_steps_;
    std::map<std::uint64_t, const Entry*>
        near_;  // From an id to the earlier entry that it resembles.
};

}  // namespace perennial
