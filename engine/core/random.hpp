// Random numbers that are the same on every machine: PCG32, with our own ranges and shuffle.
// Draw once per statement, since compilers evaluate arguments in different orders.
#pragma once

#include <bit>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <ranges>
#include <span>
#include <utility>

#include "engine/core/hash.hpp"

namespace perennial {

class Rng {
public:
    // One seed gives unrelated sequences on different streams.
    explicit constexpr Rng(std::uint64_t seed, std::uint64_t stream = 0)
        : increment_((stream << 1U) | 1U) {
        next();
        state_ += seed;
        next();
    }

    constexpr std::uint32_t next() {
        const std::uint64_t old = state_;
        state_ = old * 6364136223846793005ULL + increment_;
        const auto folded = static_cast<std::uint32_t>(((old >> 18U) ^ old) >> 27U);
        return std::rotr(folded, static_cast<int>(old >> 59U));
    }

    // Uniform in [0, bound), for a positive bound.
    constexpr int below(int bound) {
        const auto span = static_cast<std::uint32_t>(bound);
        const std::uint32_t biased = (0U - span) % span;
        std::uint32_t bits = next();
        while (bits < biased) bits = next();
        return static_cast<int>(bits % span);
    }

    // Uniform in [least, most].
    constexpr int between(int least, int most) { return least + below(most - least + 1); }

    constexpr bool chance(int percent) { return below(100) < percent; }

    // An index, with odds in proportion to its weight. At least one weight must be positive.
    constexpr int weighted(std::span<const int> weights) {
        int ticket = below(std::accumulate(weights.begin(), weights.end(), 0));
        int index = 0;
        while (ticket >= weights[index]) ticket -= weights[index++];
        return index;
    }

    template <std::ranges::random_access_range Range>
    constexpr std::ranges::range_value_t<Range> pick(const Range& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <std::ranges::random_access_range Range>
    constexpr void shuffle(Range& items) {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
    }

    // For states that hold a stream of their own.
    constexpr void hash_into(Hasher& hasher) const { hasher.add(state_, increment_); }

    constexpr bool operator==(const Rng&) const = default;

private:
    std::uint64_t state_ = 0;
    std::uint64_t increment_;
};

}  // namespace perennial
