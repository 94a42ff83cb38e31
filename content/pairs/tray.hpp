// The one rule of Pairs: what a swipe does.
#pragma once

#include <array>
#include <cstdint>

#include "content/pairs/bit_position.hpp"
#include "engine/rules/ruleset.hpp"

namespace perennial::pairs {

struct Event {
    enum class Kind : std::uint8_t {
        slide,
        spoil,  // A slide that ends in mud.
        meet,   // The pair on these two cells leaves.
    };

    Kind kind = Kind::slide;
    Piece piece = Piece::none;
    Cell from;
    Cell to;
};

enum class Tilt : std::uint8_t { still, moved, spoilt };

// A board's ground and gates, laid out for sliding.
class Tray {
public:
    explicit Tray(const Board& board);

    // Every piece slides until it is blocked, and then pairs that are side by side leave. False,
    // with nothing changed, if no piece can move.
    bool tilt(Position& position, Direction direction, Events<Event> events = {}) const;

    // The same for searches, which need no events. The position means nothing once it is `spoilt`.
    Tilt tilt(BitPosition& position, Direction direction) const;

private:
    // False if nothing can move.
    bool slide(BitPosition& position, Direction direction) const;

    std::array<CellBits, 4> can_leave_{};  // By direction.
    CellBits mud_ = 0;
};

}  // namespace perennial::pairs
