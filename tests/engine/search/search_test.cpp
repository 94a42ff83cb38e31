#include "engine/search/search.hpp"

#include "engine/search/cheapest_first.hpp"
#include "engine/search/flat_table.hpp"
#include "tests/support/catch.hpp"

namespace perennial {
namespace {

// From one number to another, by adding one or doubling.
struct Counting {
    struct State {
        int number = 0;

        // A poor hash on purpose, so that the table meets collisions.
        [[nodiscard]] std::uint64_t hash() const {
            return static_cast<std::uint64_t>(number % 7) << 32U;
        }
        bool operator==(const State&) const = default;
    };

    using Move = char;

    int goal = 0;

    [[nodiscard]] bool is_goal(State state) const { return state.number == goal; }

    template <typename Visit>
    void expand(State state, const Visit& visit) const {
        if (state.number < 1000) visit('+', State{state.number + 1});
        if (state.number <= 500) visit('*', State{state.number * 2});
    }
};

// The same, where doubling costs ten times as much as adding.
struct Paying : Counting {
    template <typename Visit>
    void expand(State state, const Visit& visit) const {
        Counting::expand(state, [&](char move, State next) {
            visit(move, next, move == '+' ? 1 : 10,
                  [&] { return next.number > goal ? std::nullopt : std::optional(0); });
        });
    }
};

}  // namespace

TEST_CASE("cheapest-first search takes more moves where they cost less") {
    // Doubling pays only from 11 up: count to 12, double, add one, and double twice.
    Paying hundred{{100}};
    const Path<char> path = cheapest_first(hundred, {1}, {});
    CHECK(std::string(path.moves.begin(), path.moves.end()) == "+++++++++++*+**");
    CHECK(cheapest_first(hundred, {1}, {20}).verdict == Verdict::out_of_budget);
    CHECK(cheapest_first(hundred, {101}, {20}).verdict == Verdict::impossible);
}

TEST_CASE("breadth-first search finds the fewest moves") {
    // 100 is 1100100 in binary: six doublings and two additions after the leading 1.
    CHECK(breadth_first(Counting{100}, {1}, {}).moves.size() == 8);
    CHECK(breadth_first(Counting{1}, {1}, {}).verdict == Verdict::solved);
}

TEST_CASE("best-first search follows its estimate to a true path") {
    const auto gap = [](Counting::State state) {
        return state.number > 700 ? 1000 : 700 - state.number;
    };
    const Path<char> path = best_first(Counting{700}, {1}, gap, {400});
    int number = 1;
    for (const char move : path.moves) number = move == '+' ? number + 1 : number * 2;
    CHECK(number == 700);
}

TEST_CASE("a cleared table forgets its keys, and numbers them from 0 again") {
    FlatTable<Counting::State, int> table;
    for (const int count : {0, 3000, 10}) {
        table.clear();
        for (int index = 0; index < count; ++index) table.place({count - index}, count);
        REQUIRE(table.size() == count);
    }
    const auto [index, is_new] = table.place({7}, 0);
    CHECK(!is_new);
    CHECK(index == 3);
    CHECK(table[index].value == 10);
    CHECK(table.place({11}, 0).is_new);
}

TEST_CASE("a search tells impossible from out of budget and from cancelled") {
    const auto blind = [](Counting::State /*state*/) { return 0; };
    CHECK(breadth_first(Counting{-1}, {1}, {}).verdict == Verdict::impossible);
    CHECK(best_first(Counting{-1}, {1}, blind, {}).verdict == Verdict::impossible);
    CHECK(breadth_first(Counting{999}, {1}, {20}).verdict == Verdict::out_of_budget);
    CHECK(best_first(Counting{999}, {1}, blind, {20}).verdict == Verdict::out_of_budget);
    const std::stop_source source;
    source.request_stop();
    CHECK_THROWS_AS(breadth_first(Counting{999}, {1}, {20, source.get_token()}), Cancelled);
}

}  // namespace perennial
