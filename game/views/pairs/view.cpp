#include "game/views/pairs/view.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/par_text.hpp"
#include "game/views/steering.hpp"

namespace perennial::pairs {
namespace {

// In cells: the tray's rim, and beyond it the arrows.
constexpr float arrow_margin = 0.62F;
constexpr float gate_reach = 0.3F;  // In cells, from the middle of its edge.

}  // namespace

PairsView::PairsView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play),
      projection_(projection_of(board(), ViewRoom().area, arrow_margin)),
      animator_(board(), play.state().position, projection_, audio) {
    play.listen([this](const Change<Rules>& change) { follow_change(change); });
}

void PairsView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    draw_picture(canvas, level.board, box, scenery);
}

void PairsView::draw_picture(Canvas& canvas, const Board& board, Rect box, int scenery) {
    paint_still(canvas, projection_of(board, box, rim_margin), board, season_numbered(scenery));
}

// The plates go beside the tray or under it, whichever leaves it larger.
void PairsView::lay_out(const ViewRoom& room) {
    const Rect area = room.area.grown(6);
    const Vec2 tray = place_of({board().ground.width(), std::max(board().ground.height(), 4)}) +
                      Vec2{2 * arrow_margin, 2 * arrow_margin};
    const auto scale_for = [&](Plates::Side side) {
        const Vec2 size = animator_.plates().size_with(tray, side);
        return std::min(area.width / size.x, area.height / size.y);
    };
    const Plates::Side side =
        std::ranges::max({Plates::Side::beside, Plates::Side::under}, {}, scale_for);
    const float scale = scale_for(side);
    const Vec2 whole = animator_.plates().size_with(tray, side);
    const float lift = (whole.y - tray.y) / 2;
    table_ = Rect::around(area.centre(), whole.x * scale, whole.y * scale);
    projection_ = projection_of(
        board(),
        Rect::around(area.centre() - Vec2{0, lift * scale}, tray.x * scale, tray.y * scale),
        arrow_margin);
    animator_.plates().arrange(board(), side);
    camera().fit(room.area, room.area);
}

bool PairsView::handle(const InputEvent& event) {
    if (play_->status().is_over()) return false;
    if (event.direction() != Vec2{}) {
        hovered_.reset();
        if (!event.repeats) tilt(direction_along(event.direction()));
        return true;
    }
    if (event.taps(Control::confirm) && hinted_) {
        tilt(*hinted_);
        return true;
    }
    return follow_pointer(event);
}

bool PairsView::follow_pointer(const InputEvent& event) {
    if (!event.is_of_pointer()) return false;
    hovered_ = event.device == Device::mouse ? side_at(event.at) : std::nullopt;
    const auto [swipe, tap] = swipes_.read(event);
    if (const std::optional<Direction> way = tap ? side_at(*tap) : swipe) tilt(*way);
    return true;
}

std::optional<Direction> PairsView::side_at(Vec2 point) const {
    const Rect tray = projection_.whole();
    if (tray.contains(point) || !camera().box().grown(12).contains(point)) return std::nullopt;
    const Vec2 way = point - tray.centre();
    return direction_along({way.x / tray.width, way.y / tray.height});
}

void PairsView::tilt(Direction direction) {
    if (!play_->act(direction)) animator_.jolt(direction);
}

void PairsView::follow_change(const Change<Rules>& change) {
    hinted_ = change.cause == Cause::hint ? change.action : std::nullopt;
    if (change.cause == Cause::hint) return;
    if (change.cause == Cause::restart) return animator_.begin_again(play_->state().position);
    animator_.add({change.origin.position,
                   play_->state().position,
                   {change.events.begin(), change.events.end()},
                   change.cause == Cause::undo});
}

void PairsView::draw_scenery(Canvas& canvas) const {
    const Season season = season_of(play_->any_level());
    paint_season(canvas, season, camera().box(), table_);
    paint_board(canvas, projection_, board(), season);
    animator_.draw_scenery(canvas);
}

// Where each piece would come to rest.
void PairsView::draw_forecast(Canvas& canvas, Direction direction) const {
    std::vector<Event> events;
    Position position = play_->state().position;
    play_->level().tray.tilt(position, direction, Events<Event>(events));
    for (const Event& event : events) {
        if (event.kind != Event::Kind::meet)
            paint_trace(canvas, projection_, event.piece, place_of(event.to), 0.66F,
                        Color{}.faded(0.4F));
    }
}

void PairsView::draw(Canvas& canvas, float /*between_ticks*/) const {
    const bool is_waiting = !play_->status().is_over();
    const Rect tray = projection_.whole().grown(0.46F * projection_.scale);
    for (const Direction direction :
         is_waiting ? Rules::actions(play_->level(), play_->state()) : std::vector<Direction>()) {
        const Vec2 out = place_of(offset(direction));
        Pose pose{theme::quiet.faded(0.6F), {1, 1}, degrees_facing(direction)};
        if (direction == hovered_) pose = {theme::text, {1.2F, 1.2F}, pose.degrees};
        if (direction == hinted_) pose = {theme::gold, {1.45F, 1.45F}, pose.degrees};
        canvas.sprite("pairs/arrow",
                      tray.centre() + Vec2{out.x * tray.width, out.y * tray.height} * 0.5F,
                      0.6F * projection_.scale, pose);
        if (direction == hinted_ && !animator_.is_sliding()) draw_forecast(canvas, direction);
    }
    animator_.draw(canvas);
}

Tension PairsView::tension() const {
    const State& state = play_->state();
    const float paired = 1 - real(state.position.fruit()) / real(board().start.fruit());
    const float way = real(state.swipes) / real(std::max(play_->level().par(), state.swipes + 1));
    return {.action = 0.5F * paired + 0.6F * way};
}

Readout PairsView::readout(Device /*device*/) const {
    const State& state = play_->state();
    const int left = (state.position.fruit() + state.position.count(Piece::spoilt)) / 2;
    const int par = play_->level().par();
    Readout readout{left == 0 ? "All paired" : counted(left, "pair") + " left",
                    fmt::format("{} · {}", counted(state.swipes, "swipe"), par_note(par))};
    readout.result = against_par(counted(state.swipes, "swipe"), par);
    if (hinted_) readout.prompts = {{Control::confirm, "Follow"}};
    return readout;
}

std::vector<Control> PairsView::buttons_down() const {
    const Swipe* const swipe = animator_.swipe_under_way();
    if (swipe == nullptr || swipe->is_undone || swipe->events.empty()) return {};
    const Event& slide = swipe->events.front();
    return {control_towards(direction_along(place_of(slide.to - slide.from)))};
}

std::vector<std::string_view> PairsView::lessons() const {
    std::vector<std::string_view> ids = pieces();
    if (board().start.fruit() > 2) ids.emplace_back("order");
    return ids;
}

std::vector<std::string_view> PairsView::pieces() const {
    const auto has = [&](Ground ground) {
        return std::ranges::count(board().ground.values(), ground) > 0;
    };
    std::vector<std::string_view> ids{"tilt"};
    if (has(Ground::mud)) ids.emplace_back("mud");
    if (!board().gates.empty()) ids.emplace_back("gates");
    if (board().start.count(Piece::stone) > 0) ids.emplace_back("stones");
    if (has(Ground::stump)) ids.emplace_back("stumps");
    return ids;
}

std::string_view PairsView::lesson_at(Vec2 place) const {
    for (const auto& [at, direction] : board().gates) {
        const Vec2 middle = place_of(at) + place_of(offset(direction)) * 0.5F;
        if ((projection_.place_under(place) - middle).length() < gate_reach) return "gates";
    }
    const Cell cell = projection_.cell_at(place);
    if (!board().ground.contains(cell)) return {};
    const Piece piece = play_->state().position[cell];
    if (piece == Piece::stone) return "stones";
    if (board().ground[cell] == Ground::stump) return "stumps";
    if (piece == Piece::spoilt || board().ground[cell] == Ground::mud) return "mud";
    return piece == Piece::none ? "" : "tilt";
}

}  // namespace perennial::pairs
