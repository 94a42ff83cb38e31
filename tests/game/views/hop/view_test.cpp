#include <set>

#include "content/hop/editions.hpp"
#include "game/views/hop/jump_animation.hpp"
#include "tests/game/app/player.hpp"
#include "tests/game/views/hop/gestures.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"

namespace perennial::hop {

TEST_CASE("Hop is won by dragging with no wait for animations") {
    using enum InputEvent::Type;
    for (const int difficulty : {1, 5, 10}) {
        Player player(real_modes(), {}, {.code = code_of("hop", difficulty, 2)});
        for (const auto& [from, to] : winning_gestures(player.code())) {
            // Part of the way is enough.
            const Vec2 let_go = lerp(from, to, 0.8F);
            player.send({{.type = pointer_down, .at = from},
                         {.type = pointer_move, .at = let_go},
                         {.type = pointer_up, .at = let_go}});
            player.app->draw();
        }
        CHECK(player.play().status().stars_won() == 3);
    }
}

TEST_CASE("the keys reach every legal jump") {
    for (const int difficulty : {3, 6, 9}) {
        Player player(real_modes(), {}, {.code = code_of("hop", difficulty, 4)});
        const std::vector<ActionNumber> legal = player.play().legal_actions();
        std::set<ActionNumber> reached;
        Rng rng(1);
        for (int attempt = 0; attempt < 400; ++attempt) {
            for (int stage = 0; stage < 2; ++stage) {
                for (int step = rng.below(6); step > 0; --step) {
                    player.press(rng.pick(
                        std::array{Control::left, Control::right, Control::up, Control::down}));
                }
                player.press(Control::confirm);
            }
            reached.insert(player.play().replay().actions.at(0).action);
            player.press(Control::undo);
        }
        CHECK(reached == std::set(legal.begin(), legal.end()));
    }
}

TEST_CASE("a jump that is picked and then cancelled is not recorded") {
    Player player(real_modes(), {}, {.code = code_of("hop", 4, 1)});
    const Gesture first = winning_gestures(player.code()).front();
    player.click(first.from);
    player.press(Control::back);
    CHECK_FALSE(player.sees("Resume"));
    player.click(first.to);
    CHECK(player.play().replay().actions.empty());
}

TEST_CASE("every jump's animation ends where the rules do") {
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        const auto [level, metrics, proof] =
            v1::generate(code_of("hop", 9, seed).generator_input(), GeneratorContext<Level>());
        const HexProjection projection(level.board, ViewRoom().area);
        State state = level.start;
        for (const auto& step : proof.value_or(Plan<Jump>{}).steps) {
            for (const Jump jump : legal_jumps(level.board, state)) {
                State after = state;
                play_jump(level.board, after, jump);
                const JumpAnimation animation(level.board, state,
                                              preview_jump(level.board, state, jump));
                State shown = after;
                shown.creatures = shown.greens = shown.leapers = shown.frozen = {};
                for (const Actor& actor :
                     animation.scene_at(animation.length() + 0.01F, projection).actors) {
                    if (actor.scale.x > 0)
                        shown.put(projection.cell_at(actor.ground), actor.creature);
                }
                REQUIRE(shown == after);
            }
            play_jump(level.board, state, step.action);
        }
    }
}

}  // namespace perennial::hop
