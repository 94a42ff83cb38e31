#include "content/relay/planner.hpp"

#include <algorithm>
#include <bit>

#include "content/relay/legs.hpp"
#include "content/relay/passwords.hpp"

namespace perennial::relay {
namespace {

// As a person would take.
constexpr int handoff_ticks = 24;
constexpr int working_ticks = 12;

// Plays each shift: its tasks, the nearest first, and then the walk to where it stops.
class ShiftTimer {
public:
    // With `only`, the other role's shifts take no time.
    ShiftTimer(const Level& level, const Reach& reach, std::optional<Role> only)
        : level_(&level),
          reach_(&reach),
          legs_(level, reach),
          only_(only),
          places_{level.start_of(Role::agent), level.start_of(Role::hacker)} {}

    std::optional<TimedWin> run(const std::vector<Shift>& shifts) {
        for (const Shift& shift : shifts) {
            if (only_.value_or(shift.role) == shift.role && !play(shift)) return std::nullopt;
            switches_ = shift.switches;
            held_from_ = shift.hacker;
        }

        win_.plan.final_tick = tick_;
        return win_;
    }

private:
    Cell& place_of(Role role) { return places_[static_cast<int>(role)]; }

    // Where that role has something left to do in this shift.
    [[nodiscard]] CellSet tasks_of(const Shift& shift) const {
        CellSet tasks;
        for (int index = 0; index < std::ssize(level_->devices); ++index) {
            const Machine& device = level_->devices[index];
            if (((shift.switches.worked & ~switches_.worked) >> index & 1U) != 0 ||
                shift.switches.turns_of(index) != switches_.turns_of(index))
                tasks.add(device.is_console() ? device.at : device.target);
        }
        if (shift.role == Role::agent && shift.has_prize && !has_prize_)
            tasks.add(level_->place_of(Tile::prize));
        return tasks;
    }

    // The refuges that the shift's own stands for.
    [[nodiscard]] CellSet stops_of(const Shift& shift) const {
        const Cell stop = shift.role == Role::agent ? shift.agent : shift.hacker;
        if (shift.is_won || (shift.role == Role::hacker && is_special_stop(*level_, stop)))
            return CellSet(stop);
        const CellSet same = shift.role == Role::agent
                                 ? reach_->of_agent(stop, open_to_agent(*level_, switches_))
                                 : reach_->of_hacker(stop, switches_, Reach::Junctions::avoided);
        CellSet stops;
        for (const Cell refuge : reach_->refuges(shift.role)) {
            if (same.has(refuge)) stops.add(refuge);
        }
        return stops;
    }

    bool walk(Role role, const CellSet& goals) {
        if (goals.has(place_of(role))) return true;
        const std::optional<Leg> leg = legs_.find(role, place_of(role), tick_, goals, switches_,
                                                  open_to_agent(*level_, switches_, held_from_));
        if (!leg) return false;
        for (const auto& [tick, direction] : leg->moves)
            win_.plan.steps.push_back({tick, Action::move(role, direction)});
        if (!has_prize_) win_.longest_leg = std::max(win_.longest_leg, leg->end_tick - tick_);
        tick_ = leg->end_tick;
        place_of(role) = leg->end;
        return true;
    }

    void press_work(Role role) {
        win_.plan.steps.push_back({tick_, {role, Action::Kind::work}});
        tick_ += working_ticks;
    }

    void do_task(const Shift& shift) {
        const Cell at = place_of(shift.role);
        if (shift.role == Role::hacker) {
            switches_.worked |= devices_worked_from(*level_, at);
            if (level_->node_at(at)->kind == Node::Kind::latch) press_work(shift.role);
        } else if (const Machine* const device = level_->device_at(at); device == nullptr) {
            has_prize_ = true;
        } else if (device->kind == Machine::Kind::terminal) {
            switches_.worked |= bit_of(*level_, *device);
            press_work(shift.role);
        } else {
            const int index = std::countr_zero(bit_of(*level_, *device));
            switches_.set_turns(index, switches_.turns_of(index) + 1);
            press_work(shift.role);
        }
    }

    bool play(const Shift& shift) {
        if (!win_.plan.steps.empty()) tick_ += handoff_ticks;
        for (CellSet tasks = tasks_of(shift); !tasks.is_empty(); tasks = tasks_of(shift)) {
            if (!walk(shift.role, tasks)) return false;
            do_task(shift);
        }
        return walk(shift.role, stops_of(shift));
    }

    const Level* level_;
    const Reach* reach_;
    LegFinder legs_;
    std::optional<Role> only_;
    std::array<Cell, 2> places_;
    Switches switches_;
    std::optional<Cell> held_from_;
    bool has_prize_ = false;
    int tick_ = 0;
    TimedWin win_;
};

// Of the gates within reach, for the one that stops this move, or that would wake within three
// seconds.
void enter_password(const Level& level, State& state, const Action& move, Plan<Action>& plan) {
    constexpr int least_still_ticks = 3 * ticks_per_second;
    const auto is_possible = [&](State tried) { return apply(level, tried, move, {}); };
    const bool is_stopped = !is_possible(state);
    for (DeviceSet rest = panels_at(level, state.switches, move.role, state.figure(move.role).to);
         rest != 0; rest &= rest - 1) {
        const int index = std::countr_zero(rest);
        const Action entry{move.role, Action::Kind::enter,
                           password_of(level, level.devices[index])};
        State entered = state;
        const bool is_waking =
            level.devices[index].is_held() && state.stilled[index] < least_still_ticks;
        if (!apply(level, entered, entry, {}) || !(is_stopped ? is_possible(entered) : is_waking))
            continue;
        state = entered;
        plan.steps.push_back({state.tick, entry});
        return;
    }
}

// Whether the move is stopped, or leads into what a laser or a camera watches.
bool needs_password(const Level& level, const Reach& reach, const State& state,
                    const Action& move) {
    const std::optional<Cell> to =
        move_from(level, state.switches, move.role, state.figure(move.role).to,
                  static_cast<Direction>(move.kind));
    return !to || (move.role == Role::agent &&
                   !(reach.walkable(state.switches.worked) - reach.watched(0)).has(*to));
}

}  // namespace

std::optional<TimedWin> time_shifts(const Level& level, const Reach& reach,
                                    const std::vector<Shift>& shifts) {
    std::optional<TimedWin> win = ShiftTimer(level, reach, std::nullopt).run(shifts);
    if (!win) return std::nullopt;
    // An edited level may have a switch on a sentinel's path, where the hacker cannot stay to work
    // it.
    State state = start_of(level);
    for (const auto& [tick, action] : win->plan.steps) {
        while (state.tick < tick) advance(level, state, {});
        if (!apply(level, state, action, {})) return std::nullopt;
    }
    while (state.tick < win->plan.final_tick) advance(level, state, {});
    if (!state.is_won || state.times_caught > 0) return std::nullopt;
    return win;
}

// The walk is planned as if the partner's work showed, and then played to add the passwords.
std::optional<Plan<Action>> time_part(const Level& level, const Reach& reach,
                                      const std::vector<Shift>& shifts, Role role) {
    const std::optional<TimedWin> walk = ShiftTimer(together(level), reach, role).run(shifts);
    if (!walk) return std::nullopt;
    State state = start_of(level);
    Plan<Action> plan{{{0, {role, Action::Kind::choose}}}};
    apply(level, state, plan.steps[0].action, {});
    for (const auto& [tick, action] : walk->plan.steps) {
        while (state.tick < tick && !state.is_won) advance(level, state, {});
        if (state.is_won) break;
        if (action.is_move() && needs_password(level, reach, state, action))
            enter_password(level, state, action, plan);
        if (apply(level, state, action, {})) plan.steps.push_back({tick, action});
    }
    while (state.tick < walk->plan.final_tick && !state.is_won) advance(level, state, {});
    plan.final_tick = state.tick;
    if (!state.is_won || state.times_caught > 0) return std::nullopt;
    return plan;
}

}  // namespace perennial::relay
