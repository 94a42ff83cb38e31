// RelayView: drawing.
#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/ui/theme.hpp"
#include "game/views/relay/floor_painter.hpp"
#include "game/views/relay/graph_painter.hpp"
#include "game/views/relay/view.hpp"

namespace perennial::relay {

void RelayView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    const GridProjection projection = whole_floor_in(box);
    const FloorPainter floor(canvas, level, projection);
    const GraphPainter graph(canvas, level, projection, 0.85F);
    const State state = start_of(level);
    floor.paint_rooms(scenery);
    floor.paint_devices(state, std::array<float, most_devices>{});
    floor.paint_guards(0);
    graph.paint_links({});
    graph.paint_nodes(state);
    graph.paint_sentinels(0);
    floor.paint_mines();
    graph.paint_decoys();
    for (const Role role : roles) {
        if (level.start_of(role) != Cell{})
            canvas.sprite(role_arts[static_cast<int>(role)], projection.at(level.start_of(role)),
                          1.5F * projection.scale);
    }
}

void RelayView::draw_scenery(Canvas& canvas) const {
    FloorPainter(canvas, play_->level(), projection_).paint_rooms(scenery_);
}

// One who has been sent back does not glide there.
Vec2 RelayView::place_shown(Role role, float between_ticks) const {
    const Vec2 now = in_tiles(play_->state().place_of(role));
    const Vec2 before = in_tiles(last_places_[static_cast<int>(role)]);
    return have_ticks_stopped(since_tick_) || (now - before).length() > 0.5F
               ? now
               : lerp(before, now, between_ticks);
}

void RelayView::draw_figure(Canvas& canvas, Role role, float between_ticks) const {
    const State& state = play_->state();
    const Figure& figure = state.figure(role);
    const float tile = projection_.scale;
    const Vec2 place = place_shown(role, between_ticks);
    const Vec2 way = projection_.shown(place_of(figure.to - figure.from));
    const float stride = role == Role::agent ? std::sin(6.283F * (place.x + place.y)) : 0;
    const float hover =
        role == Role::hacker ? 0.07F * std::sin(4 * seconds_) : -0.08F * std::abs(stride);
    const Vec2 at = projection_.at(place) + Vec2{0, (hover - 0.18F) * tile};
    if (role == selected_ || is_pair())
        canvas.outline(Rect::around(projection_.at(place), 1.5F * tile, 1.5F * tile), 0.75F * tile,
                       0.09F * tile, theme::text.faded(0.7F));
    const float opacity = (is_ghost_ ? 0.75F : 1) * (figure.dazed > 0 ? 0.5F : 1);
    canvas.sprite(role_arts[static_cast<int>(role)], at, 1.35F * tile,
                  {Color{}.faded(opacity), {way.x < 0 ? -1.F : 1.F, 1}, 7 * stride});
    if (role != Role::agent) return;
    if (state.has_prize) canvas.sprite("relay/prize", at + Vec2{0.45F, 0.3F} * tile, 0.75F * tile);
    const float alarm = real(state.suspicion) / ticks_to_be_caught;
    if (alarm > 0)
        canvas.sprite("ui/warning", at - Vec2{0, tile}, tile,
                      {theme::gold.mixed(theme::coral, alarm), Vec2{1, 1} * (0.6F + 0.6F * alarm)});
}

// Dots run from each switch that is of use now to its gate.
void RelayView::draw_wires(Canvas& canvas) const {
    const float tile = projection_.scale;
    for (DeviceSet rest = pending_; rest != 0; rest &= rest - 1) {
        const Machine& device = play_->level().devices[std::countr_zero(rest)];
        const Vec2 from = projection_.at(device.is_console() ? device.at : device.target);
        const Vec2 to = projection_.at(device.is_console() ? device.target : device.at);
        const float length = (to - from).length() / tile;
        const float shift = std::fmod(1.5F * seconds_, 0.8F);
        for (int dot = 1; 0.8F * real(dot) + shift < length - 0.6F; ++dot)
            canvas.sprite("ui/dot", lerp(from, to, (0.8F * real(dot) + shift) / length),
                          0.17F * tile, {theme::text.faded(0.55F)});
        canvas.sprite("relay/ring", from, 1.7F * tile,
                      {theme::text.faded(0.8F), Vec2{1, 1} * (1 + 0.08F * std::sin(5 * seconds_))});
        if (play_->level().is_apart()) canvas.sprite("relay/ring", to, 1.3F * tile, {theme::aqua});
    }
}

// Apart, each sees his own layer over the plan of the rooms, and the dangers hidden from the other.
void RelayView::draw(Canvas& canvas, float between_ticks) const {
    const Level& level = play_->level();
    const State& state = play_->state();
    const FloorPainter floor(canvas, level, projection_, seconds_);
    const GraphPainter graph(canvas, level, projection_,
                             0.24F + 0.76F * std::min(1.5F * graph_share_, 1.F), seconds_);
    if (shows(Role::agent)) {
        floor.paint_devices(state, opened_);
        floor.paint_guards(state.tick);
    }
    if (graph_share_ > 0.5F)
        canvas.rounded(projection_.whole(), 0.3F * projection_.scale,
                       theme::shadow.faded(1.16F * (graph_share_ - 0.5F)));
    if (shows(Role::hacker)) {
        floor.paint_mines();
        graph.paint_links(state.switches);
        graph.paint_nodes(state);
        graph.paint_sentinels(state.tick);
    }
    if (shows(Role::agent)) graph.paint_decoys();
    draw_wires(canvas);
    for (const Role role : {partner_of(selected_), selected_}) {
        if (shows(role)) draw_figure(canvas, role, between_ticks);
    }
    effects_.draw(canvas);
}

void RelayView::draw_cards(Canvas& canvas, float /*between_ticks*/) const {
    cards_.draw(canvas, play_->level(), play_->state(), selected_);
    if (picker_) picker_->draw(canvas, device_);
}

}  // namespace perennial::relay
