// A stream of bits as letters that chat leaves alone: six bits a letter, the highest first.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/errors.hpp"

namespace perennial {

inline constexpr std::string_view bit_letters =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+-";
inline constexpr int bits_in_a_letter = 6;

class BitWriter {
public:
    void put(std::uint64_t number, int width) {
        for (int bit = width - 1; bit >= 0; --bit) {
            if (count_ % bits_in_a_letter == 0) values_.push_back(0);
            const int place = bits_in_a_letter - 1 - count_++ % bits_in_a_letter;
            values_.back() = static_cast<char>(values_.back() | (number >> bit & 1U) << place);
        }
    }

    // Exponential Golomb: short for numbers below 2^order, and two bits more for each doubling.
    void put_open(std::uint64_t number, int order = 0) {
        const std::uint64_t shifted = number + (std::uint64_t{1} << order);
        const auto width = static_cast<int>(std::bit_width(shifted));
        put(0, width - 1 - order);
        put(shifted, width);
    }

    [[nodiscard]] std::string letters() const {
        std::string text = values_;
        for (char& letter : text) letter = bit_letters[letter];
        return text;
    }

private:
    std::string values_;
    int count_ = 0;
};

// Takes only `bit_letters`, and throws BadInput when they run out or make no sense.
class BitReader {
public:
    explicit BitReader(std::string_view letters) : letters_(letters) {}

    std::uint64_t take(int width) {
        std::uint64_t number = 0;
        for (int bit = 0; bit < width; ++bit) {
            const std::size_t index = count_ / bits_in_a_letter;
            if (index >= letters_.size()) refuse();
            const std::size_t place = bits_in_a_letter - 1 - count_++ % bits_in_a_letter;
            number = number << 1U | (bit_letters.find(letters_[index]) >> place & 1U);
        }
        return number;
    }

    int take_open(int most, int order = 0) {
        constexpr int widest = 40;
        int width = order;
        while (take(1) == 0) {
            if (++width > widest) refuse();
        }
        const std::uint64_t number =
            (std::uint64_t{1} << width | take(width)) - (std::uint64_t{1} << order);
        if (number > static_cast<std::uint64_t>(most)) refuse();
        return static_cast<int>(number);
    }

    [[noreturn]] static void refuse() { throw BadInput("its replay is cut short or altered"); }

private:
    std::string_view letters_;
    std::size_t count_ = 0;
};

}  // namespace perennial
