// Each seat's score, load and item: on cards beside the arena, or else in gauges.
#pragma once

#include <array>
#include <optional>

#include "content/heist/state.hpp"
#include "game/views/view.hpp"

namespace perennial::heist {

class Scoreboard {
public:
    // Returns what is left for the arena.
    Rect lay_out(const ViewRoom& room);
    void draw_frames(Canvas& canvas) const;
    // Scores are those of the confirmed state, so that none is ever taken back.
    void draw(Canvas& canvas, const State& state, const State& confirmed,
              const std::optional<MatchSeats>& match) const;

private:
    std::array<Rect, seat_count> cards_{};
    Rect gauges_;
};

}  // namespace perennial::heist
