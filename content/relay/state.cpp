#include "content/relay/state.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "content/relay/passwords.hpp"
#include "content/relay/watch.hpp"
#include "content/timer.hpp"

namespace perennial::relay {
namespace {

constexpr int dazed_ticks = 45;
// From a sentinel, in parts of a tile.
constexpr int catching_distance = 36;

class Game {
public:
    Game(const Level& level, State& state, Events<Event> events)
        : level_(&level), state_(&state), events_(events) {}

    bool act(const Action& action) {
        if (action.kind == Action::Kind::choose)
            return level_->is_apart() && !std::exchange(state_->has_chosen, true);
        if (!state_->has_role(*level_, action.role) || !state_->figure(action.role).is_ready())
            return false;
        // Alone, one role finishes its move before the other begins.
        if (level_->options.form == Options::Form::solo &&
            state_->figure(partner_of(action.role)).ticks_left > 0)
            return false;
        if (action.is_move()) return begin_move(action.role, static_cast<Direction>(action.kind));
        if (action.kind == Action::Kind::enter) return enter(action.role, action.password);
        return action.role == Role::agent ? work_console() : work_node();
    }

    void tick() {
        ++state_->tick;
        for (int index = 0; index < std::ssize(level_->devices); ++index) {
            count_down(state_->locked[index]);
            if (count_down(state_->stilled[index]))
                events_.emit({Event::Type::woke, Role::agent, level_->devices[index].at});
        }
        for (const Role role : roles) {
            Figure& figure = state_->figure(role);
            count_down(figure.dazed);
            if (count_down(figure.ticks_left))
                role == Role::agent ? agent_arrives() : hacker_arrives();
        }
        if (state_->has_role(*level_, Role::hacker)) watch_hacker();
        if (state_->has_role(*level_, Role::agent)) watch_agent();
    }

private:
    bool begin_move(Role role, Direction direction) {
        Figure& figure = state_->figure(role);
        const std::optional<Cell> to =
            move_from(*level_, state_->switches, role, figure.to, direction);
        if (!to) return false;
        figure.from = std::exchange(figure.to, *to);
        figure.ticks_left = distance(figure.from, *to) * ticks_a_tile(role);
        events_.emit({Event::Type::stepped, role, figure.from});
        return true;
    }

    void operate(int index, int still_ticks) {
        const Machine& device = level_->devices[index];
        if (device.is_held()) {
            if (std::exchange(state_->stilled[index], still_ticks) == 0)
                events_.emit({Event::Type::stilled, Role::agent, device.at});
            return;
        }
        const bool is_junction = device.kind == Machine::Kind::junction;
        if (is_junction) state_->switches.set_turns(index, state_->switches.turns_of(index) + 1);
        if (!is_junction || level_->is_apart()) state_->switches.worked |= bit_of(*level_, device);
        events_.emit({is_junction ? Event::Type::turned : Event::Type::opened, device.stops(),
                      device.is_console() ? device.target : device.at});
    }

    // Apart, it only shows their password. False if that changes nothing.
    bool work(DeviceSet devices) {
        devices &= ~state_->switches.worked;
        if (devices == 0) return false;
        if (level_->is_apart()) {
            const int first = std::countr_zero(devices);
            if (std::exchange(state_->shown, first) == first) return false;
            state_->told |= devices;
            events_.emit(
                {Event::Type::told, state_->last_role, state_->figure(state_->last_role).to});
            return true;
        }
        for (; devices != 0; devices &= devices - 1)
            operate(std::countr_zero(devices), lingering_ticks + 1);
        return true;
    }

    bool work_console() {
        const Machine* const device = level_->device_at(state_->figure(Role::agent).to);
        return device != nullptr && device->is_console() && work(bit_of(*level_, *device));
    }

    bool work_node() {
        const Node& node = *level_->node_at(state_->figure(Role::hacker).to);
        if (node.kind == Node::Kind::decoy) send_back(Role::hacker);
        return node.kind == Node::Kind::decoy ||
               (node.kind == Node::Kind::latch && work(devices_worked_from(*level_, node.at)));
    }

    // A wrong password locks every panel within reach.
    bool enter(Role role, int password) {
        if (!level_->is_apart()) return false;
        const Cell at = state_->figure(role).to;
        DeviceSet open = 0;
        bool is_right = false;
        for (DeviceSet rest = panels_at(*level_, state_->switches, role, at); rest != 0;
             rest &= rest - 1) {
            const int index = std::countr_zero(rest);
            if (state_->locked[index] > 0) continue;
            open |= DeviceSet{1} << index;
            if (password_of(*level_, level_->devices[index]) != password) continue;
            is_right = true;
            state_->told |= DeviceSet{1} << index;
            operate(index, password_hold_ticks);
        }
        if (open == 0 || is_right) return is_right;
        for (; open != 0; open &= open - 1)
            state_->locked[std::countr_zero(open)] = wrong_password_ticks;
        events_.emit({Event::Type::refused, role, at});
        return true;
    }

    void note_refuge(Role role) {
        Figure& figure = state_->figure(role);
        if (is_refuge(*level_, role, figure.to)) figure.refuge = figure.to;
    }

    void win(Role role) {
        state_->is_won = true;
        events_.emit({Event::Type::won, role, state_->figure(role).to});
    }

    void agent_arrives() {
        const Cell at = state_->figure(Role::agent).to;
        note_refuge(Role::agent);
        if (level_->tiles[at] == Tile::prize && !std::exchange(state_->has_prize, true))
            events_.emit({Event::Type::took_prize, Role::agent, at});
        if (level_->tiles[at] == Tile::exit && state_->has_prize) win(Role::agent);
    }

    // Apart, the core's password stays on the screen after the win.
    void hacker_arrives() {
        const Node& node = *level_->node_at(state_->figure(Role::hacker).to);
        if (node.kind != Node::Kind::decoy) note_refuge(Role::hacker);
        if (node.kind != Node::Kind::core) return;
        work(devices_worked_from(*level_, node.at));
        if (level_->is_apart()) win(Role::hacker);
    }

    void send_back(Role role) {
        Figure& figure = state_->figure(role);
        events_.emit({Event::Type::caught, role, PatrolPose{state_->place_of(role)}.cell()});
        figure = {figure.refuge, figure.refuge, 0, dazed_ticks, figure.refuge};
        ++state_->times_caught;
    }

    void watch_hacker() {
        const Figure& hacker = state_->figure(Role::hacker);
        if (hacker.ticks_left == 0 && level_->node_at(hacker.to)->kind == Node::Kind::hold)
            work(devices_worked_from(*level_, hacker.to));
        if (hacker.ticks_left == 0 && hacker.to == hacker.refuge) return;
        const Cell place = state_->place_of(Role::hacker);
        if (std::ranges::any_of(level_->patrols, [&](const Patrol& patrol) {
                return patrol.layer == Role::hacker &&
                       distance(pose_of(patrol, state_->tick).place, place) < catching_distance;
            }))
            send_back(Role::hacker);
    }

    [[nodiscard]] bool is_live(const Machine& device, Machine::Kind kind) const {
        return device.kind == kind && state_->stilled[&device - level_->devices.data()] == 0;
    }

    [[nodiscard]] bool is_seen(Cell cell) const {
        const auto by_guard = [&](const Patrol& patrol) {
            if (patrol.layer != Role::agent) return false;
            const PatrolPose pose = pose_of(patrol, state_->tick);
            return sees(*level_, pose.cell(), pose.facing, cell);
        };
        const auto by_camera = [&](const Machine& device) {
            return is_live(device, Machine::Kind::camera) &&
                   sees(*level_, device.at,
                        facing_of_camera(*level_, device.at).value_or(Direction::up), cell);
        };
        return std::ranges::any_of(level_->patrols, by_guard) ||
               std::ranges::any_of(level_->devices, by_camera);
    }

    void watch_agent() {
        const Figure& agent = state_->figure(Role::agent);
        const Cell cell = PatrolPose{state_->place_of(Role::agent)}.cell();
        const bool is_hidden = agent.ticks_left == 0 && agent.to == agent.refuge;
        state_->suspicion = !is_hidden && is_seen(cell) ? state_->suspicion + 1 : 0;
        if (state_->suspicion == 1) events_.emit({Event::Type::noticed, Role::agent, cell});
        const Machine* const device = level_->device_at(cell);
        if (state_->suspicion < ticks_to_be_caught && level_->tiles[cell] != Tile::mine &&
            (device == nullptr || !is_live(*device, Machine::Kind::laser)))
            return;
        state_->suspicion = 0;
        send_back(Role::agent);
    }

    const Level* level_;
    State* state_;
    Events<Event> events_;
};

}  // namespace

Cell State::place_of(Role role) const {
    const Figure& moving = figure(role);
    const Cell back = offset(direction_towards(moving.to, moving.from));
    return moving.to * tile_parts + back * (moving.ticks_left * tile_parts / ticks_a_tile(role));
}

State start_of(const Level& level) {
    State state;
    for (const Role role : roles) {
        const Cell start = level.start_of(role);
        state.figure(role) = {start, start, 0, 0, start};
    }
    return state;
}

bool apply(const Level& level, State& state, const Action& action, Events<Event> events) {
    if (state.is_won || !Game(level, state, events).act(action)) return false;
    state.last_role = action.role;
    return true;
}

void advance(const Level& level, State& state, Events<Event> events) {
    Game(level, state, events).tick();
}

}  // namespace perennial::relay
