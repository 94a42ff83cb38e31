#include <cmath>
#include <map>

#include "engine/core/hex.hpp"
#include "engine/core/random.hpp"
#include "engine/core/trig.hpp"
#include "tests/support/catch.hpp"

namespace perennial {

TEST_CASE("the generator gives PCG32's published sequence") {
    Rng rng(42, 54);
    for (const std::uint32_t published : {0xA15C02B7U, 0x7B47F409U, 0xBA1D3330U, 0x83D2F293U})
        CHECK(rng.next() == published);
}

TEST_CASE("the first hash step is SplitMix64's published first output") {
    CHECK(Hasher().add(0).value() == 0xE220A8397B1DCDAFULL);
}

TEST_CASE("a hash depends on values and their order but not on their types") {
    CHECK(Hasher().add(std::int8_t{-3}, 7U).value() ==
          Hasher().add(std::int64_t{-3}, std::uint64_t{7}).value());
    CHECK(Hasher().add(1, 2).value() != Hasher().add(2, 1).value());
    CHECK(Hasher().add_text("ab").add_text("c").value() !=
          Hasher().add_text("a").add_text("bc").value());
}

TEST_CASE("ranges and weights and shuffles are even") {
    constexpr int draws = 60'000;
    Rng rng(1);
    std::map<int, int> dice;
    std::map<int, int> tickets;
    std::map<std::array<int, 3>, int> orders;
    for (int draw = 0; draw < draws; ++draw) {
        ++dice[rng.between(-2, 3)];
        ++tickets[rng.weighted(std::array{1, 0, 5})];
        std::array order{1, 2, 3};
        rng.shuffle(order);
        ++orders[order];
    }
    // One count in six has a standard deviation of 91.
    const auto is_a_sixth = [](int count) { return std::abs(count - draws / 6) < 400; };
    for (int face = -2; face <= 3; ++face) CHECK(is_a_sixth(dice[face]));
    CHECK(dice.size() == 6);
    CHECK(is_a_sixth(tickets[0]));
    CHECK(tickets[1] == 0);
    CHECK(orders.size() == 6);
    for (const auto& [order, count] : orders) CHECK(is_a_sixth(count));
}

TEST_CASE("fixed-point sines agree with the C library's") {
    double worst = 0;
    for (std::int32_t angle = -full_turn; angle <= 2 * full_turn; ++angle) {
        const double radians = 2 * std::numbers::pi * angle / full_turn;
        worst = std::max({worst, std::abs(sine(angle) - fixed_one * std::sin(radians)),
                          std::abs(cosine(angle) - fixed_one * std::cos(radians))});
    }
    CHECK(worst < 2);
    CHECK(sine(from_degrees(90)) == fixed_one);
    CHECK(scaled(-7, fixed_one / 2) == -3);
}

TEST_CASE("hex directions are one step long and cancel their opposites") {
    for (const HexDirection direction : hex_directions) {
        CHECK(distance(Hex{}, offset(direction)) == 1);
        CHECK(offset(direction) + offset(opposite(direction)) == Hex{});
    }
    CHECK(offset(HexDirection::ne) == Hex{1, -1});
    CHECK(distance(Hex{-1, -1}, {2, 1}) == 5);
}

}  // namespace perennial
