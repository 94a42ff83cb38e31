// Where a real-time mode's figures go: on two cards beside its board, or else in small gauges.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/views/view.hpp"

namespace perennial {

struct Gauge {
    std::string_view icon;
    std::string figure;
    Color color{};                 // Of the bar.
    std::optional<float> share{};  // How full its bar is, if it has one.
    Color tint{};                  // Of the icon.
};

inline constexpr float gauge_height = 40;

inline constexpr float gauge_radius = 12;

// Gauges stand side by side or one under another, as the box suits.
Rect gauge_cell(Rect box, int index, int count);
void paint_gauge(Canvas& canvas, Rect cell, const Gauge& gauge);
void paint_gauges(Canvas& canvas, Rect box, std::span<const Gauge> gauges);

// For a board that is square.
struct CardPlaces {
    CardPlaces() = default;
    CardPlaces(const ViewRoom& room, Vec2 card_size);

    [[nodiscard]] bool has_cards() const { return gauges.is_empty(); }

    Rect board;
    Vec2 left_card;  // Corners.
    Vec2 right_card;
    Rect gauges;
};

}  // namespace perennial
