#include "engine/core/grid.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/symmetry.hpp"

namespace perennial {

TEST_CASE("directions turn clockwise and have their letters") {
    CHECK(Cell{2, 2} + Direction::up == Cell{2, 1});
    CHECK(turned(Direction::left, 1) == Direction::up);
    CHECK(letter_of(opposite(Direction::right)) == 'L');
    CHECK(direction_between({1, 1}, {1, 2}) == Direction::down);
    CHECK_FALSE(direction_between({1, 1}, {2, 2}).has_value());
}

TEST_CASE("steps are counted round walls and never through them") {
    // . # . #
    // . . . #    and the last column is cut off.
    Grid<int> walls(5, 2);
    for (const Cell cell : {Cell{1, 0}, Cell{3, 0}, Cell{3, 1}}) walls[cell] = 1;
    const Grid<int> steps = steps_from(walls, {0, 0}, [](int wall) { return wall == 0; });
    CHECK(steps.values() == std::vector{0, -1, 4, -1, -1, 1, 2, 3, -1, -1});
}

TEST_CASE("a board has the same least image however it is turned or mirrored") {
    const std::vector<std::string> least{"abc", "def"};
    CHECK(least_image({"fed", "cba"}) == least);
    CHECK(least_image({"cba", "fed"}) == least);
    CHECK(least_image({"da", "eb", "fc"}) == least);
    CHECK(least_image({"fc", "eb", "da"}) == least);
    CHECK(least_image({"bac", "def"}) != least);
}

}  // namespace perennial
