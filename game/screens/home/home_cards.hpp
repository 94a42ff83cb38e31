// The cards of the home screen: where they lie and what is drawn on them.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "game/profile/run.hpp"
#include "game/views/look.hpp"

namespace perennial {

// The fewer the modes, the larger their cards. Past six, the grid scrolls by rows.
struct CardGrid {
    explicit CardGrid(int cards);

    [[nodiscard]] Rect box_of(int card, int first_row) const;

    bool has_lead;  // Three in a row would be too narrow, so the first stands beside the other two.
    int columns;
    int rows;
    int visible_rows;
};

struct ModeCard {
    const Look* look;
    Run run;
    std::int64_t stars = 0;
    std::shared_ptr<const Deal> deal{};  // Its present level, once that is made.
};

// One level outside the runs: the one left unfinished, or else a surprise.
struct FeatureCard {
    static constexpr Rect box{910, 112, 326, 366};
    static constexpr Rect code_line{934, 354, 278, 32};
    static constexpr Rect button{934, 402, 278, 52};

    const Look* look;
    Code code;
    bool is_unfinished = false;
    std::shared_ptr<const Deal> deal{};
};

void paint_mode_card(Canvas& canvas, const ModeCard& card, Rect box);
void paint_feature_card(Canvas& canvas, const FeatureCard& card);
void paint_scroll_bar(Canvas& canvas, const CardGrid& grid, int first_row);

}  // namespace perennial
