// Fold's guarantee and its metrics, against a brute-force solver.
#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "content/catalog.hpp"
#include "engine/formats/record.hpp"
#include "tests/content/fold/plain_fold.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::plain_fold {
namespace {

Code code_at(int difficulty, std::uint32_t seed) {
    return Code::latest(mode_named(catalog(), "fold"), 0, difficulty, seed);
}

Rows rows_of(const AnyLevel& level) {
    return to_record(level)["level"]["rows"].get<Rows>();
}

void check_solution(const AnyLevel& level, int par) {
    Rows rows = rows_of(level);
    std::vector<int> areas;
    for (const std::string& text : level.plan_text(level.solve({}).plan)) {
        const std::vector<Move> moves = moves_in(rows);
        const auto move = std::ranges::find(moves, text, &Move::text);
        REQUIRE(move != moves.end());
        rows = played(rows, *move);
        areas.push_back(move->w * move->h);
    }
    CHECK(count_of(rows, 'o') == 0);
    REQUIRE(std::ssize(areas) == par);
    CHECK(std::ranges::max(areas) > areas.front());
}

// Returns `one_in`.
double check_guarantee(const AnyLevel& level) {
    const Rows rows = rows_of(level);
    CHECK(count_of(rows, '.') == 0);
    CHECK(count_of(rows, 'o') == count_of(rows, '#'));
    const auto par = static_cast<int>(level.metric("par").value_or(0));
    check_solution(level, par);
    BruteForce search;
    CHECK(search.wins_within(rows, par - 1).wins == 0);
    const auto [chance, wins] = search.wins_within(rows, par);
    const double one_in = std::round(1000 / chance) / 1000;
    CHECK(level.metric("solutions") == static_cast<double>(wins));
    CHECK(level.metric("one_in") == one_in);
    if (level.code().difficulty >= 3) {
        CHECK(par >= 3);
        CHECK_FALSE(greedy_wins(rows));
    }
    return one_in;
}

}  // namespace

TEST_CASE("brute force agrees with each Fold level's par, odds and band", "[sweep][fold]") {
    for (int difficulty = 1; difficulty <= 10; ++difficulty) {
        for (std::uint32_t seed = 1; seed <= seed_count(difficulty < 8 ? 20 : 4); ++seed) {
            CAPTURE(difficulty, seed);
            const double one_in = check_guarantee(*make_level(code_at(difficulty, seed)));
            CHECK(one_in >= std::exp2(difficulty + 1));
            if (difficulty < 10) CHECK(one_in < std::exp2(difficulty + 2));
        }
    }
}

TEST_CASE("a Fold board that shuffling misses is reached by swapping tiles", "[fold]") {
    Code code = code_at(7, 1);
    code.tune("late_fold", 16);
    int swaps = 0;
    const std::shared_ptr<const AnyLevel> level =
        make_level(code, {}, [&](const Stage<AnySnapshot>& stage) {
            swaps += stage.caption == "Swap two tiles" ? 1 : 0;
        });
    CHECK(swaps > 0);
    const double one_in = check_guarantee(*level);
    CHECK((one_in >= 256 && one_in < 512));
}

}  // namespace perennial::plain_fold
