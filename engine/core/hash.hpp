// A 64-bit hash of values, never of their bytes, so that it is the same on every machine.
#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace perennial {

// The SplitMix64 finaliser: a bijection in which every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

class Hasher {
public:
    // Equal numbers hash alike whatever their width. Plain char is refused: its sign varies.
    template <typename... Values>
        requires(((std::integral<Values> && !std::same_as<Values, char>) ||
                  std::is_enum_v<Values>) &&
                 ...)
    constexpr Hasher& add(Values... values) {
        ((state_ = scramble((state_ + golden_gamma) ^ static_cast<std::uint64_t>(values))), ...);
        return *this;
    }

    constexpr Hasher& add_text(std::string_view text) {
        for (const char letter : text) add(static_cast<unsigned char>(letter));
        return add(-1);  // No letter has this value, so "ab" + "c" differs from "a" + "bc".
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return state_; }
    [[nodiscard]] constexpr std::uint32_t value32() const {
        return static_cast<std::uint32_t>(state_ >> 32U);
    }

private:
    static constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15ULL;
    std::uint64_t state_ = 0;
};

}  // namespace perennial
