// A position as three words of bits, so that all its pieces can be moved at once.
#pragma once

#include <array>
#include <cstdint>

#include "content/pairs/board.hpp"

namespace perennial::pairs {

// A bit for each cell, at Position::index_of.
using CellBits = std::uint64_t;

constexpr CellBits bit_at(Cell cell) {
    return CellBits{1} << Position::index_of(cell);
}

// Word i holds bit i of each cell's Piece.
struct BitPosition {
    std::array<CellBits, 3> words{};

    static BitPosition of(const Position& position) {
        BitPosition bits;
        for (int cell = 0; cell < max_cells; ++cell) {
            const auto piece = static_cast<CellBits>(position.pieces[cell]);
            for (std::size_t word = 0; word < bits.words.size(); ++word)
                bits.words[word] |= ((piece >> word) & 1U) << cell;
        }
        return bits;
    }

    [[nodiscard]] CellBits occupied() const { return words[0] | words[1] | words[2]; }
    // Spoilt or not.
    [[nodiscard]] CellBits fruit() const { return words[1] | words[2]; }

    [[nodiscard]] std::uint64_t hash() const {
        return words[0] * 0x9E3779B97F4A7C15ULL + words[1] * 0xC2B2AE3D27D4EB4FULL +
               words[2] * 0xD6E8FEB86659FD93ULL;
    }
    bool operator==(const BitPosition& other) const {
        return ((words[0] ^ other.words[0]) | (words[1] ^ other.words[1]) |
                (words[2] ^ other.words[2])) == 0;
    }
};

}  // namespace perennial::pairs
