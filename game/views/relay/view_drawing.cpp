// What Relay's view draws, and what it says.
#include <algorithm>
#include <bit>
#include <cmath>
#include <string>

#include <fmt/core.h>

#include "content/relay/passwords.hpp"
#include "content/relay/watch.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/fingerprint.hpp"
#include "engine/rules/time_text.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/relay/floor_painter.hpp"
#include "game/views/relay/graph_painter.hpp"
#include "game/views/relay/view.hpp"
#include "game/views/scenery.hpp"

namespace perennial::relay {
namespace {

std::string_view lesson_on(const Device& device) {
    return std::array{
        "latch", "core", "hold", "hold", "terminal", "junction"}[static_cast<int>(device.kind)];
}

std::string clock_text(int ticks) {
    return time_text(ticks, Ranking::stars_tries_time);
}

}  // namespace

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
    return since_tick_ > 2.F / ticks_per_second || (now - before).length() > 0.5F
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
        const Device& device = play_->level().devices[std::countr_zero(rest)];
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

Tension RelayView::tension() const {
    const State& state = play_->state();
    if (play_->moves() == 0) return {};
    const float share = real(std::popcount(state.switches.worked | state.told)) /
                        real(play_->level().devices.size());
    return {.action = state.has_prize ? 1 : 0.15F + 0.8F * share,
            .danger = state.suspicion > 0 ? 0.9F : 0};
}

std::string RelayView::headline() const {
    const Level& level = play_->level();
    const State& state = play_->state();
    if (state.has_prize) return "Back to the exit";
    const Device& vault = *std::ranges::find(level.devices, Device::Kind::vault, &Device::kind);
    if ((state.switches.worked & bit_of(level, vault)) != 0) return "Take the prize";
    if (level.is_apart() && !state.has_chosen) return "Pick a role each";
    return shows(Role::hacker) ? "Reach the core" : "Reach the vault";
}

Readout RelayView::readout(perennial::Device /*device*/) const {
    const Level& level = play_->level();
    const State& state = play_->state();
    const std::optional<int> allowed = ticks_allowed(level);
    const std::string time =
        clock_text(state.tick) + (allowed ? " of " + clock_text(*allowed) : "");
    Readout readout{headline(),
                    time,
                    {{Control::primary, picker_ ? "Pick" : "Work", true, "relay/work"}},
                    time};
    if (state.times_caught > 0) readout.result += ", caught " + counted(state.times_caught, "time");
    if (!level.is_apart())
        readout.prompts.push_back({Control::secondary, "Swap", true, "ui/shuffle"});
    if (picker_ && state.has_chosen)
        readout.prompts.push_back({Control::secondary, "Erase", true, "ui/undo"});
    if (is_pair() && play_->moves() == 0)
        readout.footnote =
            "The first to press is the agent: WASD and E, arrows and Enter, or a pad";
    if (state.shown && state.last_role == Role::hacker && state.is_won) {
        const auto [first, second, third] =
            icons_of(password_of(level, level.devices[*state.shown]));
        readout.result = fmt::format("The vault opens to {}, {}, {}", fingerprint_icons[first],
                                     fingerprint_icons[second], fingerprint_icons[third]);
    }
    return readout;
}

std::vector<std::string_view> RelayView::lessons() const {
    const Level& level = play_->level();
    std::vector<std::string_view> ids;
    if (play_->state().times_caught > 0) ids.emplace_back("refuge");
    if (level.is_apart()) ids.emplace_back("password");
    for (const Device& device : level.devices) {
        if ((pending_ & bit_of(level, device)) != 0 &&
            std::ranges::count(ids, lesson_on(device)) == 0)
            ids.push_back(lesson_on(device));
    }
    if (!level.is_apart()) ids.emplace_back("swap");
    return ids;
}

std::vector<std::string_view> RelayView::pieces() const {
    const Level& level = play_->level();
    std::vector<std::string_view> ids{level.is_apart() ? "password" : "swap"};
    const auto add = [&](std::string_view id) {
        if (std::ranges::count(ids, id) == 0) ids.push_back(id);
    };
    for (const Device& device : level.devices) add(lesson_on(device));
    for (const Patrol& patrol : level.patrols)
        add(patrol.layer == Role::agent ? "guard" : "sentinel");
    add("refuge");
    if (std::ranges::count(level.tiles.values(), Tile::mine) > 0) add("mine");
    if (std::ranges::count(level.nodes, Node::Kind::decoy, &Node::kind) > 0) add("decoy");
    return ids;
}

// It tells nothing of what this player cannot see.
std::string_view RelayView::lesson_at(Vec2 place) const {
    const Level& level = play_->level();
    const Cell cell = projection_.cell_at(place);
    if (!level.tiles.contains(cell)) return "";
    if (picker_) return "password";
    for (const Patrol& patrol : level.patrols) {
        if (shows(patrol.layer) && pose_of(patrol, play_->state().tick).cell() == cell)
            return patrol.layer == Role::agent ? "guard" : "sentinel";
    }
    for (const Device& device : level.devices) {
        if ((shows(Role::agent) && device.at == cell) ||
            (shows(Role::hacker) && device.target == cell))
            return lesson_on(device);
    }
    if (const Node* const node = level.node_at(cell);
        node != nullptr && node->kind == Node::Kind::decoy)
        return shows(Role::agent) ? "decoy" : "latch";
    if (level.tiles[cell] == Tile::mine) return shows(Role::hacker) ? "mine" : "";
    if (level.tiles[cell] == Tile::prize || level.tiles[cell] == Tile::exit) return "core";
    return is_in_cover(level, cell) ? "refuge" : "";
}

}  // namespace perennial::relay
