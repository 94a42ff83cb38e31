// Playing Heist through the whole game.
#include "game/views/heist/view.hpp"

#include <SDL.h>

#include "tests/game/app/virtual_device.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"

namespace perennial::heist {
namespace {

LaunchRequest arena_request() {
    return {.code = code_of("heist", 1, 1)};
}

const State& match_state(const Player& player) {
    return dynamic_cast<const Playthrough<Rules>&>(player.play()).state();
}

}  // namespace

TEST_CASE("a controller takes over a bot, and an idle seat goes back to it") {
    Player player(real_modes(), {}, arena_request());
    VirtualDevice keys(player, Device::keyboard);
    VirtualDevice pad(player, Device::controller);
    keys.hold({Control::left});
    player.wait(0.1F);
    CHECK(match_state(player).is_solo);
    pad.hold({Control::fourth});
    player.wait(0.1F);
    const auto& runners = match_state(player).runners;
    CHECK(std::pair(runners[0].held, runners[1].held) == std::pair(button::left, button::use));
    CHECK_FALSE(runners[1].is_bot);
    CHECK(runners[2].is_bot);
    keys.hold({});
    pad.hold({});
    player.wait(16);
    CHECK(runners[1].is_bot);
    CHECK_FALSE(runners[0].is_bot);
}

TEST_CASE("after a press of 2 the arrows work the second seat, and until then the first") {
    Player player(real_modes(), {}, arena_request());
    VirtualDevice keys(player, Device::keyboard);
    const auto last_actions = [&](SDL_Scancode key) {
        keys.press_input(key);
        player.wait(0.1F);
        const std::vector<Timed<ActionNumber>> actions = player.play().replay().actions;
        return Rules::action_from(actions.at(actions.size() - 2).action);
    };
    CHECK(last_actions(SDL_SCANCODE_SPACE) == Input{0, button::jump});
    CHECK(last_actions(SDL_SCANCODE_LEFT) == Input{0, button::left});
    player.send({{.type = InputEvent::Type::input, .text = "2"}});
    player.wait(0.1F);
    CHECK(last_actions(SDL_SCANCODE_LEFT) == Input{1, button::left});
    CHECK(last_actions(SDL_SCANCODE_RSHIFT) == Input{1, button::strike});
    CHECK(last_actions(SDL_SCANCODE_SLASH) == Input{1, button::use});
    CHECK(last_actions(SDL_SCANCODE_A) == Input{0, button::left});
}

}  // namespace perennial::heist
