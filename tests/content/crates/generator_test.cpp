#include <algorithm>
#include <array>
#include <set>

#include <nlohmann/json.hpp>

#include "content/catalog.hpp"
#include "engine/formats/record.hpp"
#include "engine/rules/code_symbols.hpp"
#include "tests/content/crates/plain_sokoban.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::crates {
namespace {

using YardRows = std::vector<std::string>;

bool is_floor_in(const YardRows& rows, std::size_t x, std::size_t y) {
    return y < rows.size() && x < rows[y].size() && rows[y][x] != '#';
}

// Taylor and Parberry's tests of a room, on the floor that the player can get to.
void check_room(const YardRows& rows) {
    std::vector<std::pair<std::size_t, std::size_t>> floor;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (const std::size_t x = rows[y].find_first_of("@+"); x != std::string::npos)
            floor.emplace_back(x, y);
    }
    for (std::size_t next = 0; next < floor.size(); ++next) {
        const auto [x, y] = floor[next];
        int ways = 0;
        for (const auto& near : {std::pair(x - 1, y), {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            if (!is_floor_in(rows, near.first, near.second)) continue;
            ++ways;
            if (std::ranges::count(floor, near) == 0) floor.push_back(near);
        }
        REQUIRE(ways >= 2);
        for (const std::size_t width : {3U, 4U}) {
            int open = 0;
            for (std::size_t cell = 0; cell < 12; ++cell)
                open += is_floor_in(rows, x + cell % width, y + cell / width) ? 1 : 0;
            REQUIRE(open < 12);
        }
    }
}

YardRows check_yard(const Code& code, bool by_brute_force) {
    INFO(to_text(code));
    const std::array least_pushes = code.variant().name == "farthest"
                                        ? std::array{3, 6, 9, 12, 15, 18, 21, 24, 27, 30}
                                        : std::array{3, 6, 9, 12, 15, 17, 19, 21, 24, 27};
    const std::shared_ptr<const AnyLevel> level = make_level(code);
    const Json record = to_record(*level);
    YardRows rows = record["level"]["rows"];
    const int pushes = record["metrics"]["pushes"];
    const PlainSokoban plain(rows);
    std::string letters;
    for (const std::string& letter : level->plan_text(level->solve({}).plan)) letters += letter;
    REQUIRE(plain.is_won_by(letters));
    REQUIRE(std::ranges::count_if(letters, [](char letter) { return letter < 'a'; }) == pushes);
    REQUIRE(pushes >= least_pushes.at(code.difficulty - 1));
    if (code.difficulty < max_difficulty) REQUIRE(pushes < least_pushes.at(code.difficulty));
    if (code.difficulty >= 5) REQUIRE_FALSE(plain.goes_one_at_a_time());
    if (record["variant"] == "farthest") check_room(rows);
    if (!by_brute_force) return rows;
    REQUIRE(plain.cheapest(1, 0) == pushes);
    const int lines = record["metrics"]["lines"];
    if (record["variant"] == "farthest") REQUIRE(plain.cheapest(0, 1) == lines);
    if (code.version == 2 && code.difficulty < 7)
        REQUIRE(plain.cheapest(100, 1) == 100 * pushes + lines);
    return rows;
}

}  // namespace

TEST_CASE("every Crates level has the pushes that it states and from difficulty 5 interleaves",
          "[sweep]") {
    const std::uint32_t seeds = seed_count(3);
    const Mode& mode = mode_named(catalog(), "crates");
    for (const auto& [variant, edition] : {std::pair(0, 1), {1, 1}, {1, 2}}) {
        for (int difficulty = min_difficulty; difficulty <= max_difficulty; ++difficulty) {
            std::set<YardRows> different;
            // Brute force takes seconds on the hardest, so there it checks one seed in ten.
            for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
                Code code = Code::latest(mode, variant, difficulty, seed);
                code.version = edition;
                different.insert(check_yard(code, difficulty < 7 || seed % 10 == 1));
            }
            CHECK(100 * different.size() > std::size_t{99} * seeds);
        }
    }
}

}  // namespace perennial::crates
