#include "content/relay/shifts.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "engine/core/hash.hpp"
#include "engine/search/flat_table.hpp"

namespace perennial::relay {
namespace {

constexpr int most_shift_states = 200'000;

// A breadth-first search. Opening a door or a firewall never hurts, so each shift opens all that it
// can. Its choices are how to leave the junctions, and where to stop.
class ShiftSearch {
public:
    ShiftSearch(const Level& level, const Reach& reach)
        : level_(&level),
          reach_(&reach),
          exit_(level.place_of(Tile::exit)),
          prize_(level.place_of(Tile::prize)) {
        for (const Machine& device : level.devices) {
            if (is_special_stop(level, device.target)) special_stops_.add(device.target);
            if (device.kind == Machine::Kind::terminal) terminals_ |= bit_of(level, device);
        }
    }

    Shifts run(const Budget& budget) {
        for (const Role role : roles)
            met_.place({role, {}, exit_, level_->start_of(Role::hacker)}, -1);
        for (parent_ = 0; parent_ < met_.size(); ++parent_) {
            if (!budget.allows(met_.size()) || met_.size() > most_shift_states)
                return {Verdict::out_of_budget};
            const Shift last = met_[parent_].key;
            last.role == Role::agent ? add_hacker_shifts(last) : add_agent_shifts(last);
            if (met_[met_.size() - 1].key.is_won)
                return {Verdict::solved, shifts_to(met_.size() - 1)};
        }
        return {};
    }

private:
    [[nodiscard]] std::vector<Shift> shifts_to(int index) const {
        std::vector<Shift> shifts;
        for (; met_[index].value >= 0; index = met_[index].value) shifts.push_back(met_[index].key);
        std::ranges::reverse(shifts);
        return shifts;
    }

    const CellSet& agent_reach(Cell from, DeviceSet open) {
        const auto [known, is_new] = agent_reaches_.try_emplace({from, open});
        if (is_new) known->second = reach_->of_agent(from, open);
        return known->second;
    }

    // The doors that he can open, and where he can stop.
    struct HackerChoices {
        DeviceSet doors = 0;
        std::vector<Cell> stops{};
    };

    // The stops are the special ones, and one refuge in each part that the junctions cannot divide.
    [[nodiscard]] HackerChoices choices_from(const Shift& shift) const {
        const CellSet reached = reach_->of_hacker(shift.hacker, shift.switches);
        HackerChoices choices;
        for (const Machine& device : level_->devices) {
            if (device.is_door() && reached.has(device.target))
                choices.doors |= bit_of(*level_, device);
        }
        CellSet covered = special_stops_;
        for (const Cell node : reach_->refuges(Role::hacker)) {
            if (!reached.has(node) || covered.has(node)) continue;
            choices.stops.push_back(node);
            covered = covered | reach_->of_hacker(node, shift.switches, Reach::Junctions::avoided);
        }
        for (const Cell node : reach_->refuges(Role::hacker)) {
            if (reached.has(node) && special_stops_.has(node)) choices.stops.push_back(node);
        }
        return choices;
    }

    void add_hacker_shifts(Shift shift) {
        const auto [known, is_new] = hacker_choices_.try_emplace(
            {shift.switches.worked & terminals_, shift.switches.turns, shift.hacker});
        if (is_new) known->second = choices_from(shift);
        shift.role = Role::hacker;
        shift.switches.worked |= known->second.doors;
        for (const Cell stop : known->second.stops) {
            shift.hacker = stop;
            met_.place(shift, parent_);
        }
    }

    void add_agent_shifts(Shift shift) {
        shift.role = Role::agent;
        const DeviceSet doors = open_to_agent(*level_, shift.switches);
        const CellSet reached =
            agent_reach(shift.agent, open_to_agent(*level_, shift.switches, shift.hacker));
        std::vector<int> junctions;
        for (int index = 0; index < std::ssize(level_->devices); ++index) {
            const Machine& device = level_->devices[index];
            if (!reached.has(device.at)) continue;
            if (device.kind == Machine::Kind::terminal)
                shift.switches.worked |= bit_of(*level_, device);
            if (device.kind == Machine::Kind::junction) junctions.push_back(index);
        }
        shift.has_prize = shift.has_prize || reached.has(prize_);
        if (shift.has_prize && reached.has(exit_)) {
            shift.agent = exit_;
            shift.is_won = true;
            met_.place(shift, parent_);
            return;
        }
        // Many shifts before it can lead to the same choices, with only the junctions turned
        // otherwise.
        Shift plain = shift;
        for (const int junction : junctions) plain.switches.set_turns(junction, 0);
        if (!expanded_.place(plain, 0).is_new) return;
        CellSet covered;
        for (const Cell refuge : reach_->refuges(Role::agent)) {
            if (!reached.has(refuge) || covered.has(refuge)) continue;
            covered = covered | agent_reach(refuge, doors);
            shift.agent = refuge;
            add_every_turning(shift, junctions);
        }
    }

    // The junctions as they are come first, so that a plan turns none without need.
    void add_every_turning(const Shift& shift, const std::vector<int>& junctions) {
        for (int choice = 0; choice < 1 << (2 * junctions.size()); ++choice) {
            Shift turned = shift;
            for (std::size_t place = 0; place < junctions.size(); ++place)
                turned.switches.set_turns(
                    junctions[place],
                    shift.switches.turns_of(junctions[place]) + (choice >> (2 * place) & 3));
            met_.place(turned, parent_);
        }
    }

    const Level* level_;
    const Reach* reach_;
    Cell exit_;
    Cell prize_;
    FlatTable<Shift, int> met_;  // Each with the one before it.
    FlatTable<Shift, int> expanded_;
    int parent_ = 0;
    CellSet special_stops_;
    DeviceSet terminals_ = 0;
    std::map<std::tuple<DeviceSet, std::uint64_t, Cell>, HackerChoices> hacker_choices_;
    std::map<std::pair<Cell, DeviceSet>, CellSet> agent_reaches_;
};

}  // namespace

std::uint64_t Shift::hash() const {
    const int places = agent.x + 32 * (agent.y + 32 * (hacker.x + 32 * hacker.y));
    const int rest = 4 * places + 2 * static_cast<int>(role) + int{has_prize};
    return Hasher().add(switches.turns, (std::uint64_t{switches.worked} << 32U) + rest).value();
}

bool is_special_stop(const Level& level, Cell node) {
    return std::ranges::any_of(level.devices, [&](const Machine& device) {
        return device.target == node &&
               (device.is_held() || device.kind == Machine::Kind::junction);
    });
}

DeviceSet open_to_agent(const Level& level, const Switches& switches, std::optional<Cell> hacker) {
    DeviceSet open = 0;
    for (const Machine& device : level.devices) {
        const DeviceSet bit = bit_of(level, device);
        if (device.is_door() ? (switches.worked & bit) != 0
                             : device.is_held() && device.target == hacker)
            open |= bit;
    }
    return open;
}

Shifts fewest_shifts(const Level& level, const Reach& reach, const Budget& budget) {
    return ShiftSearch(level, reach).run(budget);
}

}  // namespace perennial::relay
