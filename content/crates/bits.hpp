// A set of numbered cells, a bit each, so that a search moves all of them at once.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/hash.hpp"

namespace perennial::crates {

template <int Words>
class Bits {
public:
    static constexpr int capacity = 64 * Words;

    static Bits only(int index) { return Bits().toggled(index); }

    [[nodiscard]] bool has(int index) const { return (words_[word_of(index)] & bit(index)) != 0; }
    [[nodiscard]] bool any() const {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words_) all |= word;
        return all != 0;
    }
    [[nodiscard]] int count() const {
        int sum = 0;
        for (const std::uint64_t word : words_) sum += std::popcount(word);
        return sum;
    }
    // The set must not be empty.
    [[nodiscard]] int first() const {
        int word = 0;
        while (words_[word] == 0) ++word;
        return 64 * word + std::countr_zero(words_[word]);
    }
    [[nodiscard]] int nth(int place) const {
        Bits rest = *this;
        for (; place > 0; --place) rest = rest.toggled(rest.first());
        return rest.first();
    }

    template <typename Visit>
    void for_each(const Visit& visit) const {
        for (int word = 0; word < Words; ++word) {
            for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1)
                visit(64 * word + std::countr_zero(rest));
        }
    }

    [[nodiscard]] Bits toggled(int index) const {
        return made_of(
            [&](int at) { return words_[at] ^ (bit(index) * unsigned{at == word_of(index)}); });
    }

    // Both shifts go by 1 to 63.
    Bits operator<<(int by) const {
        return made_of([&](int at) {
            return (words_[at] << by) | (at > 0 ? words_[at - 1] >> (64 - by) : 0);
        });
    }
    Bits operator>>(int by) const {
        return made_of([&](int at) {
            return (words_[at] >> by) | (at + 1 < Words ? words_[at + 1] << (64 - by) : 0);
        });
    }
    Bits operator&(const Bits& other) const {
        return made_of([&](int at) { return words_[at] & other.words_[at]; });
    }
    Bits operator|(const Bits& other) const {
        return made_of([&](int at) { return words_[at] | other.words_[at]; });
    }
    Bits operator-(const Bits& other) const {
        return made_of([&](int at) { return words_[at] & ~other.words_[at]; });
    }
    bool operator==(const Bits& other) const {
        return !made_of([&](int at) { return words_[at] ^ other.words_[at]; }).any();
    }

    // For tables only, so it may change. It is much cheaper than a Hasher.
    [[nodiscard]] std::uint64_t hash(std::uint64_t seed = 0) const {
        for (const std::uint64_t word : words_)
            seed = (std::rotl(seed, 32) ^ word) * 0x9E3779B97F4A7C15ULL;
        return scramble(seed);
    }

private:
    static int word_of(int index) { return index >> 6; }
    static std::uint64_t bit(int index) { return std::uint64_t{1} << (index & 63); }

    template <typename WordAt>
    static Bits made_of(const WordAt& word_at) {
        Bits result;
        for (int at = 0; at < Words; ++at) result.words_[at] = word_at(at);
        return result;
    }

    std::array<std::uint64_t, Words> words_{};
};

}  // namespace perennial::crates
