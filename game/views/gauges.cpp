#include "game/views/gauges.hpp"

#include <algorithm>

#include "engine/ui/layout.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {

Rect gauge_cell(Rect box, int index, int count) {
    constexpr float gap = 6;
    if (box.height <= 2 * gauge_height)
        return cell_in_row(narrowed_to(box, real(count) * 170), index, count, gap);
    return cell_in_column(take_top(box, std::min(box.height, real(count) * (gauge_height + gap))),
                          index, count, gap);
}

void paint_gauge(Canvas& canvas, Rect cell, const Gauge& gauge) {
    const auto& [icon, figure, color, share, tint] = gauge;
    canvas.rounded(cell, gauge_radius, panel_color());
    canvas.outline(cell, gauge_radius, 1.5F, theme::line);
    cell = {cell.x + 4, cell.y, cell.width - 12, cell.height};
    canvas.sprite(icon, take_left(cell, 26, 2).centre(), 24, {tint});
    if (share) {
        const Rect bar{cell.x, take_bottom(cell, 11).y, cell.width, 5};
        canvas.rounded(bar, 2, theme::background);
        canvas.rounded({bar.x, bar.y, bar.width * std::clamp(*share, 0.F, 1.F), bar.height}, 2,
                       color);
    }
    paint_fitted(canvas, figure, left_of(cell) + Vec2{0, share ? 1.F : 0.F}, cell.width,
                 {18, theme::text, Face::bold});
}

void paint_gauges(Canvas& canvas, Rect box, std::span<const Gauge> gauges) {
    const auto count = static_cast<int>(gauges.size());
    for (int index = 0; index < count; ++index)
        paint_gauge(canvas, gauge_cell(box, index, count), gauges[index]);
}

CardPlaces::CardPlaces(const ViewRoom& room, Vec2 card_size) : board(room.area) {
    constexpr float least_aisle = 16;
    constexpr float widest_aisle = 84;
    const float aisle = (board.width - board.height) / 2 - card_size.x;
    if (room.frame.is_wide() && aisle >= least_aisle) {
        const float reach = board.height / 2 + std::min(aisle, widest_aisle);
        left_card = board.centre() - Vec2{reach + card_size.x, card_size.y / 2};
        right_card = board.centre() + Vec2{reach, -card_size.y / 2};
    } else if (room.frame.is_compact() && !room.aside.is_empty()) {
        gauges = room.aside;
    } else {
        board = narrowed_to(board, std::max(board.height, 330.F));
        board = Rect::around(board.centre(), board.width,
                             std::min(board.height, board.width + 2 * gauge_height));
        gauges = take_top(board, gauge_height, 6);
    }
}

}  // namespace perennial
