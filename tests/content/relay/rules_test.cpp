// Relay's rules, on a corridor with a row of nodes over it.
#include "content/relay/rules.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "content/relay/passwords.hpp"
#include "content/relay/watch.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/editing.hpp"

namespace perennial::relay {
namespace {

using Kind = Node::Kind;

// Row 1:  @ . . D . T . . ! . J . . V . $   with the entry, a latch, a firewall, a hold, a node
// that must be turned and the core in row 5, four apart.
Level corridor(Options::Form form = Options::Form::solo) {
    constexpr Ports across = port(Direction::left) | port(Direction::right);
    Level level{.nodes = {{{1, 5}, port(Direction::right), Kind::entry},
                          {{5, 5}, across, Kind::latch},
                          {{9, 5}, across, Kind::firewall},
                          {{13, 5}, across, Kind::hold},
                          {{17, 5}, turned_ports(across, 1)},
                          {{21, 5}, port(Direction::left), Kind::core}},
                .devices = {{Machine::Kind::door, {4, 1}, {5, 5}},
                            {Machine::Kind::terminal, {6, 1}, {9, 5}},
                            {Machine::Kind::laser, {9, 1}, {13, 5}},
                            {Machine::Kind::junction, {11, 1}, {17, 5}},
                            {Machine::Kind::vault, {14, 1}, {21, 5}}},
                .options = {form}};
    for (int x = 1; x <= 16; ++x) level.tiles[{x, 1}] = Tile::floor;
    level.tiles[{1, 1}] = Tile::exit;
    level.tiles[{16, 1}] = Tile::prize;
    return level;
}

struct RelayGame {
    explicit RelayGame(Level made = corridor()) : level(std::move(made)), state(start_of(level)) {
        check(level);
    }

    void pass(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) advance(level, state, {});
    }

    bool act(Role role, Action::Kind kind, int password = 0) {
        return apply(level, state, {role, kind, password}, {});
    }

    // Letters of URDL, and * to work. False at the first that is refused.
    bool play(Role role, std::string_view actions) {
        return std::ranges::all_of(actions, [&](char letter) {
            if (!act(role, static_cast<Action::Kind>(std::string_view("URDL*").find(letter))))
                return false;
            while (!state.figure(role).is_ready()) pass(1);
            return true;
        });
    }

    [[nodiscard]] int column_of(Role role) const { return state.figure(role).to.x; }

    Level level;
    State state;
};

}  // namespace

TEST_CASE("the agent walks four tiles a second and the hacker ten, and alone only one at a time") {
    RelayGame game;
    REQUIRE(game.play(Role::agent, "RR"));
    CHECK(game.state.tick == 30);
    REQUIRE(game.act(Role::hacker, Action::Kind::right));
    CHECK_FALSE(game.act(Role::agent, Action::Kind::left));
    game.pass(23);
    CHECK_FALSE(game.state.figure(Role::hacker).is_ready());
    game.pass(1);
    CHECK(game.state.figure(Role::hacker).is_ready());

    RelayGame pair(corridor(Options::Form::pair));
    CHECK(pair.act(Role::hacker, Action::Kind::right));
    CHECK(pair.act(Role::agent, Action::Kind::right));
}

TEST_CASE("each role opens the other's way, until the agent is out with the prize") {
    RelayGame game;
    CHECK_FALSE(game.play(Role::agent, "RRR"));
    CHECK_FALSE(game.play(Role::hacker, "R*R"));
    REQUIRE(game.play(Role::agent, "RRR*"));
    CHECK_FALSE(game.play(Role::hacker, "RRR"));
    REQUIRE(game.play(Role::agent, "RRRRR*RR"));
    CHECK_FALSE(game.play(Role::agent, "R"));
    REQUIRE(game.play(Role::hacker, "RRLL"));
    REQUIRE(game.play(Role::agent, "RRRLLLLLLLLLLLLLL"));
    CHECK_FALSE(game.state.is_won);
    REQUIRE(game.play(Role::agent, "L"));
    CHECK(game.state.is_won);
    CHECK(game.state.times_caught == 0);
    // Latch, terminal, hold, box, core and back to the hold, prize and out.
    CHECK(Rules::grade(game.level, {}).metrics[0] == Metric{std::int64_t{5}});
}

TEST_CASE(
    "a laser stays still for a second after the hacker leaves, and then sends the agent back") {
    for (const auto& [wait, is_caught] : {std::pair(20, false), {30, true}}) {
        RelayGame game;
        REQUIRE((game.play(Role::hacker, "R*") && game.play(Role::agent, "RRRRR*RR") &&
                 game.play(Role::hacker, "RRL")));
        // The hacker has been gone for 24 ticks, and the agent is out of the beam 23 after he
        // starts.
        game.pass(wait - 10);
        game.play(Role::agent, "RR");
        CHECK(game.state.times_caught == int{is_caught});
        CHECK(game.column_of(Role::agent) == (is_caught ? 8 : 10));
    }
}

TEST_CASE("a link needs the facing port of the next node in line, and a junction turns clockwise") {
    Level level = corridor();
    level.nodes[4].ports = port(Direction::left);
    const auto leads = [&](int quarters, const Node& from, Direction way) {
        Switches switches;
        switches.set_turns(3, quarters);
        return linked_node(level, switches, from, way) != nullptr;
    };
    CHECK(leads(0, level.nodes[3], Direction::right));
    CHECK_FALSE(leads(0, level.nodes[5], Direction::left));
    CHECK_FALSE(leads(1, level.nodes[3], Direction::right));
    CHECK(leads(2, level.nodes[5], Direction::left));
    CHECK(ports_of(level, {.turns = 1U << 6U}, level.nodes[4]) == port(Direction::up));
}

TEST_CASE("an eye sees five tiles in a cone of 70 degrees, but not past a wall") {
    Level level;
    for (const Cell cell : level.tiles.cells())
        level.tiles[cell] = is_inside_walls(cell) ? Tile::floor : Tile::wall;
    const auto is_seen = [&](int ahead, int aside) {
        return sees(level, {10, 9}, Direction::right, {10 + ahead, 9 + aside});
    };
    CHECK((is_seen(5, 0) && is_seen(3, 2) && is_seen(4, -2) && is_seen(2, 1)));
    CHECK_FALSE(
        (is_seen(6, 0) || is_seen(5, 1) || is_seen(1, 1) || is_seen(4, 3) || is_seen(-1, 0)));
    level.tiles[{12, 9}] = Tile::wall;
    CHECK_FALSE(is_seen(4, 0));
    CHECK(is_seen(3, 2));
}

TEST_CASE("a guard catches the agent after half a second in his sight") {
    Level level = corridor();
    for (int y = 2; y <= 9; ++y) level.tiles[{2, y}] = Tile::floor;
    // He walks up from row 6, and then stands in row 4.
    level.patrols = {{Role::agent, {{2, 6}, {2, 4}}, 60}};
    RelayGame game(level);
    REQUIRE(game.play(Role::agent, "R"));
    REQUIRE(game.state.suspicion > 0);
    game.pass(29 - game.state.suspicion);
    CHECK(game.state.times_caught == 0);
    game.pass(1);
    CHECK(game.state.times_caught == 1);
    CHECK(game.column_of(Role::agent) == 1);
}

TEST_CASE("a sentinel goes three tiles a second, repeats in 480 ticks, and sends the hacker back") {
    Level level = corridor();
    level.nodes.push_back({{5, 11}});
    level.patrols = {{Role::hacker, {{5, 11}, {5, 5}}}};
    // Its round takes 240 ticks, so it rests for 120 at each end.
    const Patrol& sentinel = level.patrols[0];
    CHECK(pose_of(sentinel, 120).cell() == Cell{5, 11});
    CHECK(pose_of(sentinel, 180).cell() == Cell{5, 8});
    CHECK(pose_of(sentinel, 180 + 480).place == pose_of(sentinel, 180).place);
    RelayGame game(level);
    REQUIRE(game.play(Role::hacker, "R"));
    game.pass(200);
    CHECK(game.column_of(Role::hacker) == 5);
    game.pass(16);
    CHECK(game.column_of(Role::hacker) == 1);
}

TEST_CASE("with a sentinel over a latch, the solver gives a plan only if it wins uncaught") {
    int solved = 0;
    for (int phase = 0; phase < cycle_ticks; phase += 10) {
        Level level = corridor();
        level.nodes.push_back({{5, 9}});
        level.patrols = {{Role::hacker, {{5, 9}, {5, 5}}, phase}};
        const auto [verdict, plan] = Rules::solve(level, start_of(level), {});
        if (verdict != Verdict::solved) continue;
        ++solved;
        RelayGame game(level);
        for (const auto& [tick, action] : plan.steps) {
            game.pass(tick - game.state.tick);
            REQUIRE(game.act(action.role, action.kind));
        }
        game.pass(plan.final_tick - game.state.tick);
        CHECK((game.state.is_won && game.state.times_caught == 0));
    }
    CHECK(solved > 0);
}

TEST_CASE("apart, a password opens its own gate, and a wrong one locks the panel for ten seconds") {
    RelayGame game(corridor(Options::Form::apart));
    const int password = password_of(game.level, game.level.devices[0]);
    CHECK_FALSE(game.play(Role::agent, "R"));
    REQUIRE(game.act(Role::agent, Action::Kind::choose));
    CHECK_FALSE(game.act(Role::hacker, Action::Kind::choose));
    CHECK_FALSE(game.play(Role::hacker, "R"));
    CHECK_FALSE(game.act(Role::agent, Action::Kind::enter, password));
    REQUIRE(game.play(Role::agent, "RR"));
    REQUIRE(game.act(Role::agent, Action::Kind::enter, password ^ 1));
    game.pass(599);
    CHECK_FALSE(game.act(Role::agent, Action::Kind::enter, password));
    game.pass(1);
    REQUIRE(game.act(Role::agent, Action::Kind::enter, password));
    REQUIRE(game.play(Role::agent, "RRRRR"));

    REQUIRE(
        game.act(Role::agent, Action::Kind::enter, password_of(game.level, game.level.devices[2])));
    game.pass(479);
    CHECK(game.state.stilled[2] > 0);
    game.pass(1);
    CHECK(game.state.stilled[2] == 0);
}

TEST_CASE("a mine catches the agent, and working a decoy the hacker") {
    Level level = corridor();
    level.tiles[{2, 1}] = Tile::mine;
    level.nodes[0].ports |= port(Direction::down);
    level.nodes.push_back({{1, 9}, port(Direction::up), Kind::decoy});
    RelayGame game(level);
    game.play(Role::agent, "R");
    REQUIRE(game.play(Role::hacker, "D"));
    CHECK(game.state.times_caught == 1);
    game.play(Role::hacker, "*");
    CHECK(game.state.times_caught == 2);
    CHECK(game.state.figure(Role::hacker).to == Cell{1, 5});
}

TEST_CASE("in the Lab, taking a port away breaks a link and the level with it") {
    const auto edited = [](const Level& level, std::string_view name, Cell at, Cell to = {}) {
        return edited_with<Rules>(level, name, {at.x, at.y}, {to.x, to.y});
    };
    const Level broken = edited(corridor(), "Ports", {4, 5});
    CHECK_THAT(Rules::describe(broken), mentions("@x  L"));
    CHECK(Rules::solve(broken, start_of(broken), {}).verdict == Verdict::impossible);
    const Level mended = edited(broken, "Ports", {4, 5});
    CHECK(Rules::solve(mended, start_of(mended), {}).verdict == Verdict::solved);
    CHECK_THROWS_WITH(edited(mended, "Door", {2, 1}, {9, 5}),
                      "the door at [2, 1] needs a latch node as its target");
    CHECK_THROWS_WITH(edited(mended, "Guard", {2, 1}, {6, 1}), mentions("meets a wall or a door"));
    CHECK_THROWS_WITH(edited(mended, "Erase", {14, 1}), "a floor needs exactly one vault");
}

}  // namespace perennial::relay
