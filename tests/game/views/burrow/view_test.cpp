// Playing Burrow through the whole game.
#include "game/views/burrow/view.hpp"

#include <tuple>
#include <utility>

#include "engine/input/bindings.hpp"
#include "tests/game/app/fingers.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"

namespace perennial::burrow {
namespace {

LaunchRequest cave_request(int difficulty, std::uint32_t seed) {
    return {.code = code_of("burrow", difficulty, seed)};
}

const State& cave_state(const Player& player) {
    return dynamic_cast<const Playthrough<Rules>&>(player.play()).state();
}

}  // namespace

TEST_CASE("the hardest cave is left unhurt by keys, by controller and by touch") {
    const Device device = GENERATE(Device::keyboard, Device::controller, Device::touch);
    Player player(real_modes(), {}, cave_request(10, 1));
    if (device == Device::touch) player.resize({844, 390});
    device == Device::touch ? Fingers(player).win() : VirtualDevice(player, device).win();
    CHECK(cave_state(player).hearts == 4);
}

TEST_CASE("a rope is Q or Y and a bomb is E or RB, as the prompts say") {
    for (const auto& [device, rope, bomb] :
         {std::tuple(Device::keyboard, "Q", "E"), {Device::controller, "Y", "RB"}}) {
        Player player(real_modes(), {}, cave_request(1, 1));
        VirtualDevice input(player, device);
        const std::vector<Prompt> prompts =
            player.app->screen().session()->view().readout(device).prompts;
        CHECK(bindings().label(prompts[2].control, device) == rope);
        CHECK(bindings().label(prompts[3].control, device) == bomb);
        input.press(prompts[2].control);
        player.wait(0.1F);
        CHECK(std::pair(cave_state(player).ropes, cave_state(player).bombs) == std::pair(3, 4));
        input.press(prompts[3].control);
        player.wait(0.1F);
        CHECK(cave_state(player).bombs == 3);
    }
}

TEST_CASE("whenever the solution leaves a hold, the floor where it lands is in the picture") {
    Player player(real_modes(), {}, cave_request(8, GENERATE(1U, 2U, 3U)));
    const Plan<ActionNumber> plan = player.play().any_level().solve({}).plan;
    const View& view = player.app->screen().session()->view();
    // Where the cave's corner lies on the board, as he last had a hold.
    Vec2 corner;
    int landings = 0;
    for (Playback playback(plan); !playback.is_finished(player.play());) {
        const bool was_in_air = cave_state(player).hero.stance == Stance::air;
        playback.next_tick(player.play());
        const Body& hero = cave_state(player).hero;
        if (hero.stance == Stance::air) continue;
        const Vec2 place = place_of(hero.cell());
        const float tile = view.camera().box().width / view.camera().scale() / sight_tiles.x;
        if (was_in_air)
            CHECK(Rect{0, 0, sight_tiles.x * tile, sight_tiles.y * tile}.contains(corner +
                                                                                  place * tile));
        landings += was_in_air ? 1 : 0;
        corner = view.on_board(place, 1).value_or(Vec2{}) - place * tile;
    }
    CHECK(landings > 3);
}

}  // namespace perennial::burrow
