// A flag for each cell of some rows or columns, kept so that 64 along a line are read at once.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace perennial::maps {

class BitLines {
public:
    static constexpr int word_bits = 64;

    // Each line has a spare word, so that a read may run past its end.
    BitLines(int lines, int length)
        : words_a_line_(length / word_bits + 2),
          words_(static_cast<std::size_t>(lines) * words_a_line_) {}

    // A word with this many of its lowest bits set, from 1 to 64.
    static std::uint64_t low_bits(int count) { return ~std::uint64_t{0} >> (word_bits - count); }

    // The flags from `first` on, which is the lowest bit.
    [[nodiscard]] std::uint64_t from(int line, int first) const {
        const std::size_t word = word_of(line, first);
        const int shift = first % word_bits;
        return (words_[word] >> shift) | (words_[word + 1] << 1U << (word_bits - 1 - shift));
    }

    // The nearest place with a flag after this one, or before it. There must be one.
    [[nodiscard]] int next_set(int line, int place) const {
        while (from(line, place + 1) == 0) place += word_bits;
        return place + 1 + std::countr_zero(from(line, place + 1));
    }
    [[nodiscard]] int previous_set(int line, int place) const {
        for (;; place -= word_bits) {
            const int count = std::min(place, word_bits);
            const std::uint64_t flags = from(line, place - count) << (word_bits - count);
            if (flags != 0) return place - 1 - std::countl_zero(flags);
        }
    }

    // Sets `count` flags from `first` on, in `lines` lines.
    void set(int first_line, int lines, int first, int count) {
        while (count > 0) {
            const int shift = first % word_bits;
            const int taken = std::min(count, word_bits - shift);
            for (int line = first_line; line < first_line + lines; ++line)
                words_[word_of(line, first)] |= low_bits(taken) << shift;
            first += taken;
            count -= taken;
        }
    }

private:
    [[nodiscard]] std::size_t word_of(int line, int place) const {
        return static_cast<std::size_t>(line) * words_a_line_ + place / word_bits;
    }

    int words_a_line_;
    std::vector<std::uint64_t> words_;
};

}  // namespace perennial::maps
