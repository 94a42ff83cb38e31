// Relay's guarantee, checked on each level as it is served, by a search of every state.
#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "content/catalog.hpp"
#include "content/relay/passwords.hpp"
#include "content/relay/planner.hpp"
#include "content/relay/rules.hpp"
#include "content/relay/watch.hpp"
#include "engine/rules/verified_level.hpp"
#include "tests/content/relay/parts.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::relay {
namespace {

// Every state of the two roles and the switches, one action at a time and with no patrols.
class StateGraph {
public:
    explicit StateGraph(const Level& level) : level_(&level) {
        number_of({level.start_of(Role::agent), level.start_of(Role::hacker), 0, 0, false});
        for (std::size_t from = 0; from < spots_.size(); ++from) {
            add_hacker_steps(static_cast<int>(from));
            add_agent_steps(static_cast<int>(from));
        }
    }

    // Without the steps that use these devices. -1 if it cannot be won.
    [[nodiscard]] int fewest_handoffs(DeviceSet barred = 0) const {
        std::deque<std::tuple<int, Role, int>> frontier{{0, Role::agent, 0}, {0, Role::hacker, 0}};
        std::vector<std::array<bool, 2>> is_settled(spots_.size());
        while (!frontier.empty()) {
            const auto [number, role, handoffs] = frontier.front();
            frontier.pop_front();
            if (std::exchange(is_settled[number][static_cast<int>(role)], true)) continue;
            if (wins_.contains(number)) return handoffs;
            frontier.emplace_back(number, partner_of(role), handoffs + 1);
            for (const Step& step : steps_[number]) {
                if (step.role == role && (step.uses & barred) == 0)
                    frontier.emplace_front(step.to, role, handoffs);
            }
        }
        return -1;
    }

    [[nodiscard]] bool can_always_be_won() const {
        std::vector<std::vector<int>> sources(spots_.size());
        for (std::size_t from = 0; from < spots_.size(); ++from) {
            for (const Step& step : steps_[from])
                sources[step.to].push_back(static_cast<int>(from));
        }
        std::vector<int> met(wins_.begin(), wins_.end());
        std::vector<bool> is_met(spots_.size());
        for (const int win : met) is_met[win] = true;
        for (std::size_t next = 0; next < met.size(); ++next) {
            for (const int source : sources[met[next]]) {
                if (!is_met[source]) met.push_back(source);
                is_met[source] = true;
            }
        }
        return met.size() == spots_.size();
    }

private:
    // The agent is at the exit, the prize or a console.
    using Spot = std::tuple<Cell, Cell, DeviceSet, std::uint64_t, bool>;

    struct Step {
        int to = 0;
        Role role = Role::agent;
        DeviceSet uses = 0;
    };

    int number_of(const Spot& spot) {
        const auto [known, is_new] = numbers_.try_emplace(spot, static_cast<int>(spots_.size()));
        if (is_new) {
            spots_.push_back(spot);
            steps_.emplace_back();
            if (std::get<bool>(spot) && level_->tiles[std::get<0>(spot)] == Tile::exit)
                wins_.insert(known->second);
        }
        return known->second;
    }

    void add(int from, Role role, const Spot& to, DeviceSet uses = 0) {
        const int number = number_of(to);
        steps_[from].push_back({number, role, uses});
    }

    [[nodiscard]] bool is_watched(Cell cell, DeviceSet held) const {
        return std::ranges::any_of(level_->devices, [&](const Machine& camera) {
            return camera.kind == Machine::Kind::camera && (held & bit_of(*level_, camera)) == 0 &&
                   sees(*level_, camera.at,
                        facing_of_camera(*level_, camera.at).value_or(Direction::up), cell);
        });
    }

    // The exit, the prize and the consoles that he can walk to.
    const std::vector<Cell>& walks(Cell from, DeviceSet worked, DeviceSet held) {
        const auto [known, is_new] = walks_.try_emplace({from, worked, held});
        std::vector<Cell> met{from};
        Grid<int> is_met(is_new ? floor_size.x : 0, floor_size.y);
        for (std::size_t next = 0; is_new && next < met.size(); ++next) {
            const Cell at = met[next];
            for (const Direction direction : directions) {
                const Cell to =
                    move_from(*level_, {worked}, Role::agent, at, direction).value_or(at);
                const Machine* const device = level_->device_at(to);
                const bool is_laser = device != nullptr && device->kind == Machine::Kind::laser &&
                                      (held & bit_of(*level_, *device)) == 0;
                if (is_met[to] == 1 || is_laser || level_->tiles[to] == Tile::mine ||
                    (is_watched(at, held) && is_watched(to, held)))
                    continue;
                is_met[to] = 1;
                met.push_back(to);
                if (level_->tiles[to] != Tile::floor || (device != nullptr && device->is_console()))
                    known->second.push_back(to);
            }
        }
        return known->second;
    }

    void add_hacker_steps(int from) {
        const auto [agent, hacker, worked, turns, has_prize] = spots_[from];
        for (const Direction direction : directions) {
            if (const auto to =
                    move_from(*level_, {worked, turns}, Role::hacker, hacker, direction))
                add(from, Role::hacker, {agent, *to, worked, turns, has_prize});
        }
        if (const DeviceSet doors = devices_worked_from(*level_, hacker);
            doors != 0 && level_->node_at(hacker)->kind != Node::Kind::hold)
            add(from, Role::hacker, {agent, hacker, worked | doors, turns, has_prize}, doors);
    }

    void add_agent_steps(int from) {
        const auto [agent, hacker, worked, turns, has_prize] = spots_[from];
        const bool holds = level_->node_at(hacker)->kind == Node::Kind::hold;
        for (const DeviceSet held :
             std::set<DeviceSet>{0, holds ? devices_worked_from(*level_, hacker) : 0}) {
            for (const Cell to : walks(agent, worked, held))
                add(from, Role::agent,
                    {to, hacker, worked, turns, has_prize || level_->tiles[to] == Tile::prize},
                    held);
        }
        const Machine* const console = level_->device_at(agent);
        if (console == nullptr) return;
        const auto index = static_cast<int>(console - level_->devices.data());
        Switches after{worked, turns};
        if (console->kind == Machine::Kind::terminal) after.worked |= 1U << index;
        if (console->kind == Machine::Kind::junction)
            after.set_turns(index, after.turns_of(index) + 1);
        add(from, Role::agent, {agent, hacker, after.worked, after.turns, has_prize}, 1U << index);
    }

    const Level* level_;
    std::map<Spot, int> numbers_;
    std::vector<Spot> spots_;
    std::vector<std::vector<Step>> steps_;
    std::set<int> wins_;
    std::map<std::tuple<Cell, DeviceSet, DeviceSet>, std::vector<Cell>> walks_;
};

// With every patrol that many ticks ahead.
void check_wins_unnoticed(Level level, const Plan<Action>& plan, int shift) {
    for (Patrol& patrol : level.patrols) patrol.phase += cycle_ticks + shift;
    State state = start_of(level);
    std::vector<Event> events;
    bool is_accepted = true;
    for (const auto& [tick, action] : plan.steps) {
        while (state.tick < tick) advance(level, state, Events(events));
        is_accepted = is_accepted && apply(level, state, action, Events(events));
    }
    while (state.tick < plan.final_tick) advance(level, state, Events(events));
    CAPTURE(shift);
    CHECK((is_accepted && state.is_won && state.times_caught == 0));
    CHECK(std::ranges::count(events, Event::Type::noticed, &Event::type) == 0);
}

// Each password is entered where nothing threatens, however long it takes to come.
void check_passwords_can_wait(const Level& level, const Plan<Action>& plan) {
    State state = start_of(level);
    for (const auto& [tick, action] : plan.steps) {
        while (state.tick < tick) advance(level, state, {});
        for (State waiting = state;
             action.kind == Action::Kind::enter && waiting.tick < tick + cycle_ticks;) {
            advance(level, waiting, {});
            if (waiting.times_caught > 0) FAIL("caught while waiting for a password");
        }
        apply(level, state, action, {});
    }
}

// Plays in rounds, in each of which a role works one switch if it can get to any, and counts those
// in which both do. A hold is taken to stay on.
int rounds_with_two_tasks(const Level& level) {
    const Reach reach(level);
    Switches switches;
    const auto nodes_reached = [&] {
        return reach.of_hacker(level.start_of(Role::hacker), switches);
    };
    const auto work = [&](const Machine& device) {
        switches.worked |= bit_of(level, device);
        const auto index = static_cast<int>(&device - level.devices.data());
        const CellSet before = nodes_reached();
        for (int turns = 1; turns < 4 && device.kind == Machine::Kind::junction; ++turns) {
            switches.set_turns(index, turns);
            if (!(nodes_reached() - before - CellSet(device.target)).is_empty()) break;
        }
    };
    int shared = 0;
    for (std::size_t round = 0; round < level.devices.size(); ++round) {
        const CellSet floor = reach.of_agent(level.start_of(Role::agent), switches.worked);
        const CellSet nodes = nodes_reached();
        int tasks = 0;
        for (const Role role : roles) {
            const auto task = std::ranges::find_if(level.devices, [&](const Machine& device) {
                return device.stops() != role && (switches.worked & bit_of(level, device)) == 0 &&
                       (role == Role::agent ? floor.has(device.at) : nodes.has(device.target));
            });
            if (task == level.devices.end()) continue;
            work(*task);
            ++tasks;
        }
        shared += tasks / 2;
    }
    CHECK(std::popcount(switches.worked) == std::ssize(level.devices));
    return shared;
}

std::shared_ptr<const VerifiedLevel<Rules>> served_floor(int variant, int difficulty,
                                                         std::uint32_t seed) {
    return std::dynamic_pointer_cast<const VerifiedLevel<Rules>>(
        make_level(Code::latest(mode_named(catalog(), "relay"), variant, difficulty, seed)));
}

}  // namespace

TEST_CASE("every Relay is won unseen with 20 ticks to spare, and has its handoffs", "[sweep]") {
    const int variant = GENERATE(0, 1, 2);
    for (int difficulty = min_difficulty; difficulty <= max_difficulty; ++difficulty) {
        for (std::uint32_t seed = 1; seed <= seed_count(2); ++seed) {
            CAPTURE(variant, difficulty, seed);
            const auto made = served_floor(variant, difficulty, seed);
            const Level& level = made->level();
            check(level);
            CHECK(static_cast<int>(made->metric("handoffs").value_or(0)) / 2 == difficulty);
            std::vector plans{typed_plan<Rules>(made->solve({}).plan)};
            if (level.is_apart()) plans.push_back(part_of(level, Role::hacker));
            for (const Plan<Action>& plan : plans) {
                for (const int shift : {-20, 0, 20}) check_wins_unnoticed(level, plan, shift);
                check_passwords_can_wait(level, plan);
            }
        }
    }
}

TEST_CASE("no state of a Relay is lost, each gate is needed, and no fewer handoffs win",
          "[sweep]") {
    for (int difficulty = min_difficulty; difficulty <= max_difficulty; ++difficulty) {
        for (std::uint32_t seed = 1; seed <= seed_count(1); ++seed) {
            CAPTURE(difficulty, seed);
            const auto made =
                served_floor(static_cast<int>((difficulty + seed) % 3), difficulty, seed);
            const Level level = together(made->level());
            const StateGraph graph(level);
            CHECK(graph.fewest_handoffs() == made->metric("handoffs"));
            CHECK(graph.can_always_be_won());
            for (const Machine& gate : level.devices)
                CHECK(graph.fewest_handoffs(bit_of(level, gate)) == -1);
        }
    }
}

TEST_CASE(
    "from difficulty 2 to 5 a pair works most switches while the partner has one to work too") {
    for (int difficulty = 2; difficulty <= 5; ++difficulty) {
        std::size_t gates = 0;
        std::size_t shared = 0;
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            const auto made = served_floor(1, difficulty, seed);
            gates += made->level().devices.size();
            shared += 2 * rounds_with_two_tasks(made->level());
        }
        CAPTURE(difficulty);
        CHECK(2 * shared > gates);
    }
}

// Without the generator's check, these two have junction nodes in line with each other.
TEST_CASE("two junctions never make a way round a gate") {
    const auto [difficulty, seed] = GENERATE(std::pair(8, 501), std::pair(9, 362));
    const Level level = together(served_floor(2, difficulty, seed)->level());
    const StateGraph graph(level);
    for (const Machine& gate : level.devices)
        CHECK(graph.fewest_handoffs(bit_of(level, gate)) == -1);
}

}  // namespace perennial::relay
