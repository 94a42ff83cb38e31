#include "game/views/relay/role_cards.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "content/relay/passwords.hpp"
#include "engine/rules/fingerprint.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"

namespace perennial::relay {
namespace {

constexpr float role_card_height = 176;

std::string_view caption_of(const Level& level, const State& state, Role role, Role selected) {
    if (level.is_apart()) return state.has_role(level, role) ? "You" : "Partner";
    if (level.options.form == Options::Form::pair)
        return role == selected ? "Player 1" : "Player 2";
    return role == selected ? "Moving" : "Waiting";
}

void paint_password(Canvas& canvas, Rect card, int password) {
    const bool is_upright = card.height > card.width;
    Rect rest = card.grown(-6);
    canvas.text("Say", (is_upright ? take_top(rest, 30) : take_left(rest, 44)).centre(),
                theme::tag(theme::aqua, Align::centre));
    int place = 0;
    for (const int icon : icons_of(password)) {
        Rect cell = is_upright ? cell_in_column(rest, place++, password_length, 0)
                               : cell_in_row(rest, place++, password_length, 0);
        canvas.sprite(fmt::format("icons/{}", fingerprint_icons[icon]),
                      (is_upright ? take_left(cell, 36, 2) : cell).centre(), 30);
        if (is_upright)
            paint_fitted(canvas, fingerprint_icons[icon], left_of(cell), cell.width, theme::tag());
    }
}

}  // namespace

Rect RoleCards::lay_out(const ViewRoom& room) {
    constexpr float least_card_width = 136;
    constexpr float gap = 12;
    Rect rest = room.area;
    const Rect board = fitted_in(rest, place_of(floor_size));
    if (const float width = std::min(board.x - rest.x - gap, 160.F); width >= least_card_width) {
        const float top = board.centre().y - role_card_height / 2;
        cards_ = {{{board.x - gap - width, top, width, role_card_height},
                   {board.right() + gap, top, width, role_card_height}}};
    } else {
        const Rect strip = narrowed_to(take_top(rest, room.frame.target(), 4), 460);
        cards_ = {cell_in_row(strip, 0, 2, 6), cell_in_row(strip, 1, 2, 6)};
    }
    return rest;
}

void RoleCards::draw(Canvas& canvas, const Level& level, const State& state, Role selected) const {
    for (const Role role : roles) {
        Rect card = box_of(role);
        const bool is_lit = level.is_apart()
                                ? state.has_role(level, role)
                                : role == selected || level.options.form == Options::Form::pair;
        canvas.rounded(card, 14, panel_color());
        canvas.outline(card, 14, is_lit ? 2.5F : 1.5F, is_lit ? theme::aqua : theme::line);
        if (state.shown && !is_lit) {
            paint_password(canvas, card, password_of(level, level.devices[*state.shown]));
            continue;
        }
        const std::string_view art = role_arts[static_cast<int>(role)];
        const std::string_view name = role == Role::agent ? "Agent" : "Hacker";
        const Pose pose{Color{}.faded(is_lit ? 1 : 0.55F)};
        if (card.height < role_card_height) {
            canvas.sprite(art, take_left(card, 52).centre(), 36, pose);
            canvas.text(name, left_of(card), theme::tag(is_lit ? theme::text : theme::quiet));
            continue;
        }
        canvas.sprite(art, take_top(card, 104).centre() + Vec2{0, 6}, 80, pose);
        canvas.text(name, take_top(card, 30).centre(), theme::label(theme::text, Align::centre));
        canvas.text(caption_of(level, state, role, selected), take_top(card, 26).centre(),
                    theme::note(is_lit ? theme::aqua : theme::quiet, Align::centre));
    }
}

}  // namespace perennial::relay
