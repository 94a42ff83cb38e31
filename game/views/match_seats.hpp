// The seats of a networked match, as a view and the lobby show them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/graphics/canvas.hpp"
#include "engine/rules/seat_actions.hpp"

namespace perennial {

// How a mode tells a seat from the others.
struct SeatLook {
    std::string_view name;
    std::string_view art;
    Color color;
};

struct MatchSeats {
    struct Person {
        std::string name;
        std::optional<int> delay_ms{};  // To the host and back. Empty while he is away.
        bool is_ready = false;
    };

    int own_seat = 0;
    std::array<std::optional<Person>, most_seats> people{};
};

// Three bars, of which fewer are lit the longer the delay is. Someone who is away gets a cross.
void paint_delay(Canvas& canvas, Vec2 centre, std::optional<int> delay_ms);

}  // namespace perennial
