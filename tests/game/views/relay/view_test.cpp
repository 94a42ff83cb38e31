// Playing Relay through the whole game.
#include <SDL.h>

#include "content/catalog.hpp"
#include "content/relay/passwords.hpp"
#include "content/relay/planner.hpp"
#include "engine/rules/verified_level.hpp"
#include "game/sharing/leaderboard.hpp"
#include "tests/content/relay/parts.hpp"
#include "tests/game/views/relay/driving.hpp"
#include "tests/support/catch.hpp"

namespace perennial::relay {
namespace {

Code relay_code(std::string_view variant, int difficulty) {
    const Mode& mode = mode_named(catalog(), "relay");
    return Code::latest(mode, variant_named(mode, variant), difficulty, 1);
}

// One of two games apart. It knows its own moves, but of the passwords only what it has been told.
class PartnerGame {
public:
    PartnerGame(const Code& code, Role role)
        : level_(std::dynamic_pointer_cast<const VerifiedLevel<Rules>>(make_level(code))),
          play_(level_->start_typed(0)),
          plan_(part_of(level_->level(), role)) {}

    // Until it needs a password for a gate that the partner has not named. False if it is stuck.
    bool play_on(const std::map<Cell, int>& heard, std::map<Cell, int>& said) {
        const Level& level = level_->level();
        const std::size_t first = next_;
        for (; next_ < plan_.steps.size(); ++next_) {
            auto [tick, action] = plan_.steps[next_];
            while ((play_->ticks() - tick) % cycle_ticks != 0) pass_tick(said);
            if (action.kind == Action::Kind::enter) {
                const auto gate = std::ranges::find(
                    level.devices, action.password,
                    [&](const Machine& device) { return password_of(level, device); });
                // The partner takes a whole cycle to answer.
                for (int waited = 0; waited < cycle_ticks; ++waited) pass_tick(said);
                if (!heard.contains(gate->target)) return next_ > first;
                action.password = heard.at(gate->target);
            }
            REQUIRE(play_->act(action));
            note_shown(said);
        }
        for (int tick = 0; tick < 60; ++tick) pass_tick(said);
        return next_ > first;
    }

    [[nodiscard]] const AnyPlaythrough& play() const { return *play_; }

private:
    void note_shown(std::map<Cell, int>& said) const {
        if (const std::optional<int> shown = play_->state().shown) {
            const Machine& device = level_->level().devices[*shown];
            said[device.target] = password_of(level_->level(), device);
        }
    }

    void pass_tick(std::map<Cell, int>& said) {
        play_->pass(1);
        note_shown(said);
    }

    std::shared_ptr<const VerifiedLevel<Rules>> level_;
    std::unique_ptr<Playthrough<Rules>> play_;
    Plan<Action> plan_;
    std::size_t next_ = 0;
};

}  // namespace

TEST_CASE("two separate games win Relay apart by passwords alone, and their results rank as one") {
    const Code code = relay_code("apart", GENERATE(1, 6, 10));
    PartnerGame agent(code, Role::agent);
    PartnerGame hacker(code, Role::hacker);
    std::map<Cell, int> from_agent;
    std::map<Cell, int> from_hacker;
    int rounds = 0;
    for (bool has_moved = true; has_moved; ++rounds) {
        has_moved = agent.play_on(from_hacker, from_agent);
        has_moved = hacker.play_on(from_agent, from_hacker) || has_moved;
    }
    CHECK(rounds > std::min(code.difficulty, 6));

    Leaderboard board(make_level(code), catalog());
    const auto enter = [&](const PartnerGame& game, const char* name) {
        REQUIRE(game.play().status().outcome == Outcome::won);
        CHECK(game.play().status().stars[1]);
        Replay replay = game.play().replay();
        replay.player = name;
        board.offer(replay, "test");
    };
    enter(hacker, "wrens");
    CHECK(board.standings().empty());
    CHECK_THAT(board.notices().at(0), mentions("1 entrant sent only one role's result"));
    enter(agent, "wrens");
    REQUIRE(board.standings().size() == 1);
    CHECK(board.standings()[0]->merit.ticks ==
          std::max(agent.play().ticks(), hacker.play().ticks()));
    CHECK(board.notices().empty());
    board.set_rulings({{.player = "wrens", .entry = board.standings()[0]->id}});
    CHECK(board.standings().empty());
}

TEST_CASE("Relay's junctions, holds and keypad are worked by keys, by controller and by touch") {
    const Device device = GENERATE(Device::keyboard, Device::controller, Device::touch);
    const std::string_view variant = GENERATE(as<std::string_view>{}, "solo", "apart");
    CAPTURE(device, variant);
    Player player(real_modes(), {}, {.code = relay_code(variant, 4)});
    if (device == Device::touch) player.resize({390, 844});
    device == Device::touch ? Fingers(player).win() : VirtualDevice(player, device).win();
    CHECK(state_in(player).times_caught == 0);
}

TEST_CASE("a pair at one keyboard move at once, the first to press as the agent") {
    Player player(real_modes(), {}, {.code = relay_code("pair", 1)});
    VirtualDevice keys(player, Device::keyboard);
    player.wait(0.1F);
    const Level& level = dynamic_cast<const Playthrough<Rules>&>(player.play()).level();
    constexpr std::array<std::array<SDL_Scancode, 4>, 2> hands{
        {{SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_A},
         {SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT}}};
    for (const Role role : roles) {
        const Direction way = *std::ranges::find_if(directions, [&](Direction each) {
            return move_from(level, {}, role, level.start_of(role), each).has_value();
        });
        keys.press_input(hands[static_cast<int>(role)][static_cast<int>(way)]);
    }
    player.wait(0.05F);
    for (const Role role : roles) CHECK(state_in(player).figure(role).ticks_left > 0);
}

}  // namespace perennial::relay
