// Undo keeps only some states, and plays again to reach the rest.
#include "content/catalog.hpp"
#include "engine/core/random.hpp"
#include "engine/rules/any_level.hpp"
#include "engine/rules/any_playthrough.hpp"
#include "tests/support/catch.hpp"

namespace perennial {

TEST_CASE("undo goes back through every state of a long game, whatever was undone before") {
    const auto level = make_level(Code::latest(mode_named(catalog(), "crates"), 0, 8, 1));
    const auto play = level->start(0);
    Rng rng(1);
    std::vector<std::uint32_t> earlier;
    for (const int moves : {200, 63, 64, 65, 1, 128, 129, 0}) {
        while (play->moves() < moves) {
            earlier.push_back(play->state_hash());
            REQUIRE(play->apply(rng.pick(play->legal_actions())));
        }
        while (play->moves() > moves) {
            REQUIRE(play->undo());
            REQUIRE(play->state_hash() == earlier.back());
            earlier.pop_back();
        }
    }
}

}  // namespace perennial
