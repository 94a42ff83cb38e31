#include "game/views/heist/scoreboard.hpp"

#include <algorithm>
#include <string>

#include "engine/ui/layout.hpp"
#include "engine/ui/paint.hpp"
#include "game/views/gauges.hpp"
#include "game/views/heist/arena_painter.hpp"
#include "game/views/heist/runner_painter.hpp"

namespace perennial::heist {
namespace {

constexpr float seat_card_height = 190;

bool leads(const State& state, int seat) {
    return state.runners[seat].banked > 0 && state.place_of(seat) == 1;
}

std::string player_name_of(const State& state, int seat) {
    constexpr std::array styles{"Courier", "Hoarder", "Trapper"};
    if (state.runners[seat].is_bot) return styles[static_cast<int>(state.bots[seat].style)];
    return state.is_solo ? "You" : "Player " + std::to_string(seat + 1);
}

void paint_seat_card(Canvas& canvas, Rect card, const Runner& runner, const State& confirmed,
                     int seat, const std::string& player_name) {
    const Color color = seat_looks[seat].color;
    const float middle = card.centre().x;
    if (leads(confirmed, seat))
        canvas.sprite("heist/crown", {card.right() - 24, card.y + 24}, 30, {.degrees = 14});
    paint_fitted(canvas, player_name, {middle, card.y + 86}, card.width - 12,
                 theme::tag(runner.is_bot ? theme::quiet : color, Align::centre));
    canvas.text(std::to_string(confirmed.runners[seat].banked), {middle, card.y + 120},
                theme::title(theme::text, Align::centre));
    Rect row{card.x + 10, card.y + 148, card.width - 22, 30};
    canvas.sprite(art_of(runner.item), take_left(row, 28, 4).centre(), 26);
    // The load, in two rows of ten. The second row slows him.
    for (int slot = 0; slot < most_load; ++slot) {
        const Rect pip = cell_in_grid({row.x, row.y + 5, row.width, 20}, slot, slowing_load, 2, 2);
        canvas.fill(pip, slot < runner.load ? color : theme::background);
    }
}

// In a narrow gauge three digits need the room, so it goes at the portrait's feet.
Vec2 delay_place_in(Rect box, bool is_card) {
    if (is_card) return {box.x + 21, box.y + 22};
    return box.width < 96 ? Vec2{box.x + 24, box.bottom() - 11}
                          : Vec2{box.right() - 15, box.y + 15};
}

}  // namespace

Rect Scoreboard::lay_out(const ViewRoom& room) {
    constexpr float least_card_width = 112;
    constexpr float widest_card = 170;
    constexpr float gap = 12;
    Rect rest = room.area;
    const Rect arena = fitted_in(rest, place_of(arena_size));
    const float width = std::min(arena.x - rest.x - gap, widest_card);
    cards_ = {};
    gauges_ = {};
    if (width >= least_card_width && arena.height >= 2 * seat_card_height + gap) {
        for (int seat = 0; seat < seat_count; ++seat)
            cards_[seat] = {seat % 2 == 0 ? arena.x - gap - width : arena.right() + gap,
                            arena.centre().y + (seat < 2 ? -seat_card_height - gap / 2 : gap / 2),
                            width, seat_card_height};
    } else {
        gauges_ = narrowed_to(take_top(rest, gauge_height, 6), std::max(arena.width, 330.F));
    }
    return rest;
}

void Scoreboard::draw_frames(Canvas& canvas) const {
    for (int seat = 0; seat < seat_count && gauges_.is_empty(); ++seat) {
        paint_panel(canvas, cards_[seat]);
        paint_portrait(canvas, seat, {cards_[seat].centre().x, cards_[seat].y + 40}, 66);
    }
}

void Scoreboard::draw(Canvas& canvas, const State& state, const State& confirmed,
                      const std::optional<MatchSeats>& match) const {
    const bool has_cards = gauges_.is_empty();
    for (int seat = 0; seat < seat_count; ++seat) {
        const Runner& runner = state.runners[seat];
        const Color color = seat_looks[seat].color;
        const Rect box = has_cards ? cards_[seat] : gauge_cell(gauges_, seat, seat_count);
        const std::optional<MatchSeats::Person> person = match ? match->people[seat] : std::nullopt;
        if (has_cards) {
            paint_seat_card(canvas, box, runner, confirmed, seat,
                            person ? person->name : player_name_of(state, seat));
        } else {
            paint_gauge(canvas, box,
                        {seat_looks[seat].art, std::to_string(confirmed.runners[seat].banked),
                         color, real(runner.load) / most_load});
        }
        if (match ? seat == match->own_seat : !runner.is_bot)
            canvas.outline(box, has_cards ? theme::panel_radius : gauge_radius, 2.5F, color);
        if (person) paint_delay(canvas, delay_place_in(box, has_cards), person->delay_ms);
    }
}

}  // namespace perennial::heist
