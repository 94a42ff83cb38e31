#include "game/views/sum/puzzle_view.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/sum/painter.hpp"
#include "game/views/sum/picture.hpp"

namespace perennial::sum {
namespace {

constexpr float kindle_seconds = 0.25F;
constexpr float long_ago = -60;
constexpr float win_seconds = 0.9F;

PuzzleLayout puzzle_layout_of(const Puzzle& puzzle, const ViewRoom& room = {}) {
    return {puzzle.board, puzzle.target_count(), room.area};
}

}  // namespace

PuzzleView::PuzzleView(Playthrough<PuzzleRules>& play, Audio& audio)
    : ChainView(play, audio, puzzle_layout_of(play.level()).projection),
      layout_(puzzle_layout_of(play.level())),
      met_targets_(play.level().targets.size()) {
    // A resumed level has moves already.
    for (const auto& step : play.replay().actions) {
        if (const std::optional<Move> move = move_numbered(step.action)) {
            met_targets_[move->target] = MetTarget{move->chain, long_ago, true};
        }
    }
    board_view().lay(puzzle().board, shown().left.tiles, shown().left.tiles);
}

void PuzzleView::draw_picture(Canvas& canvas, const Puzzle& level, Rect box, int scenery) {
    paint_snapshot(canvas, {level.board, level.targets}, box, season_numbered(scenery));
}

void PuzzleView::draw_picture(Canvas& canvas, const BoardSnapshot& snapshot, Rect box,
                              int scenery) {
    paint_snapshot(canvas, snapshot, box, season_numbered(scenery));
}

void PuzzleView::lay_out(const ViewRoom& room) {
    layout_ = puzzle_layout_of(puzzle(), room);
    board_view().set_projection(layout_.projection);
    camera().fit(room.area, room.area);
}

std::optional<int> PuzzleView::target_met_by(const Chain& chain) const {
    return target_for(puzzle(), shown().left, chain);
}

std::string PuzzleView::why_refused(const Chain& chain) const {
    const Value value = value_of(puzzle().board, chain);
    std::string objection = fmt::format("No unlit lantern wants {}", number_text(value));
    for (int index = 0; index < puzzle().target_count(); ++index) {
        const Target& target = puzzle().targets[index];
        if (!shown().left.targets[index] || target.value != value) continue;
        if (target.length == length_of(chain)) {
            return fmt::format("{} must begin on the tile with its mark", number_text(value));
        }
        objection = fmt::format("{} takes {} tiles, not {}", number_text(value), target.length,
                                chain.size());
    }
    return objection;
}

void PuzzleView::show_turn(const Turn& turn) {
    const auto& [target, chain] = turn.move;
    hint_.reset();
    met_targets_[target] = MetTarget{chain, board_view().now()};
    board_view().release_chain(chain, lantern_centre(layout_.slots[target]));
    board_view().lay(puzzle().board, turn.after.left.tiles, {});
    const int lit_before =
        puzzle().target_count() - static_cast<int>(turn.before.left.targets.count());
    audio().play("sum/match", rising_pitch(lit_before));
    stay_busy(turn.after.left.is_cleared() ? win_seconds
                                           : Effects::flight_seconds + kindle_seconds);
}

void PuzzleView::show_change(const Change<PuzzleRules>& change) {
    if (change.cause == Cause::hint && change.action) return show_hint(*change.action);
    const Position& left = shown().left;
    hint_.reset();
    for (int target = 0; target < puzzle().target_count(); ++target) {
        if (left.targets[target]) met_targets_[target].reset();
    }
    board_view().lay(puzzle().board, left.tiles,
                     change.action ? TileSet::of(change.action->chain) : left.tiles);
    if (change.action) board_view().point_at(change.action->chain.front());
    stay_busy(0);
}

void PuzzleView::show_hint(const Move& move) {
    const bool knows_start = hint_.has_value() || puzzle().targets[move.target].start.has_value();
    hint_ = Hint{move, knows_start};
    board_view().lay(puzzle().board, shown().left.tiles, {});
    board_view().point_at(move.chain.front());
}

void PuzzleView::animate(float /*seconds*/) {
    for (int target = 0; target < puzzle().target_count(); ++target) {
        std::optional<MetTarget>& met = met_targets_[target];
        if (!met || met->has_kindled) continue;
        if (board_view().now() < met->since + Effects::flight_seconds) continue;
        met->has_kindled = true;
        audio().play("sum/kindle");
        board_view().effects().sparkle(lantern_centre(layout_.slots[target]), 10);
        if (shown().left.is_cleared())
            board_view().effects().celebrate(layout_.projection.bed().centre());
    }
}

void PuzzleView::draw_scenery(Canvas& canvas) const {
    const Season season = season_of(play().any_level());
    paint_season(canvas, season, camera().box(), layout_.whole);
    paint_bed(canvas, puzzle().board, layout_.projection, season);
    paint_garlands(canvas, layout_.slots);
}

void PuzzleView::draw(Canvas& canvas, float /*between_ticks*/) const {
    const BoardProjection& projection = layout_.projection;
    board_view().effects().draw_drifters(canvas, camera().box(), projection.bed());
    for (int target = 0; target < puzzle().target_count(); ++target) {
        paint_lantern(canvas, lantern_of(target), layout_.slots[target]);
        if (const std::optional<MetTarget>& met = met_targets_[target]) {
            paint_vine(canvas, met->chain, projection, flower_color_of(target),
                       board_view().now() - met->since);
        }
    }
    board_view().draw_tiles(canvas);
    draw_hint(canvas);
    for (int target = 0; target < puzzle().target_count(); ++target) {
        const std::optional<Cell>& start = puzzle().targets[target].start;
        if (start && shown().left.tiles.has(*start))
            paint_mark_on_tile(canvas, target, *start, projection);
    }
    board_view().draw_overlay(canvas, chain_fits());
}

void PuzzleView::draw_hint(Canvas& canvas) const {
    if (!hint_) return;
    const BoardProjection& projection = layout_.projection;
    const float pitch = projection.scale;
    const Chain& whole = hint_->move.chain;
    const Chain chain = hint_->shows_chain ? whole : Chain{whole.front()};
    for (int index = 0; index < length_of(chain); ++index) {
        const float wave = 0.87F + 0.13F * std::sin(5 * board_view().now() - real(index));
        canvas.outline(Rect::around(projection.at(chain[index]), 0.94F * pitch, 0.94F * pitch),
                       0.21F * pitch, 0.045F * pitch, theme::text.faded(wave));
    }
    paint_arrows(canvas, chain, projection, theme::text);
    const Vec2 badge = projection.at(chain.front()) + Vec2{-0.32F, 0.32F} * pitch;
    canvas.disc(badge, 0.16F * pitch, theme::background);
    canvas.sprite("ui/bulb", badge, 0.24F * pitch, {theme::gold});
}

Lantern PuzzleView::lantern_of(int target) const {
    const Chain& chain = board_view().chain();
    const std::optional<Cell>& start = puzzle().targets[target].start;
    Lantern lantern = lantern_for(puzzle().targets, target);
    const bool may_be_meant =
        !chain.empty() && length_of(chain) <= lantern.length && (!start || *start == chain.front());
    lantern.traced = may_be_meant ? length_of(chain) : 0;
    if (shown().is_stuck) lantern.mood = Mood::worried;
    if (target_met_by(chain) == target) lantern.mood = Mood::eager;
    lantern.is_next = shown().is_in_order && shown().left.first_target() == target;
    lantern.is_hinted = hint_ && hint_->move.target == target;

    if (const std::optional<MetTarget>& met = met_targets_[target]) {
        lantern.light =
            progress(board_view().now(), met->since + Effects::flight_seconds, kindle_seconds);
        lantern.swell = arch(lantern.light);
        lantern.mood = Mood::eager;
        lantern.traced = lantern.length;
    }
    return lantern;
}

Tension PuzzleView::tension() const {
    return {.action = 1 - real(shown().left.targets.count()) / real(puzzle().target_count())};
}

Readout PuzzleView::readout(Device device) const {
    const auto unlit = static_cast<int>(shown().left.targets.count());
    const std::optional<double> chains = play().any_level().metric("chains");
    Readout readout = readout_with(
        unlit == 0 ? "All lit" : counted(unlit, "lantern") + " to light",
        chains ? "Matching chains: " + with_commas(std::llround(*chains)) : "", device);
    readout.result = shown().is_in_order ? "Lit in order" : "Lit out of order";
    return readout;
}

std::vector<std::string_view> PuzzleView::lessons() const {
    std::vector<std::string_view> ids = pieces();
    std::ranges::replace(ids, std::string_view("addends"), std::string_view("clear"));
    ids.emplace_back("order");
    return ids;
}

std::vector<std::string_view> PuzzleView::pieces() const {
    const auto is_marked = [](const Target& target) { return target.start.has_value(); };
    std::vector<std::string_view> ids{"chain", "addends"};
    if (std::ranges::any_of(puzzle().targets, is_marked)) ids.emplace_back("marks");
    if (!std::ranges::all_of(puzzle().board.values(), &Tile::may_start)) ids.emplace_back("times");
    return ids;
}

std::string_view PuzzleView::lesson_beside_board(Vec2 place) const {
    const auto holds_it = [place](Rect slot) { return slot.contains(place); };
    return std::ranges::any_of(layout_.slots, holds_it) ? "chain" : "";
}

bool PuzzleView::is_mark_at(Vec2 place) const {
    return std::ranges::any_of(puzzle().targets, [&](const Target& target) {
        return target.start && mark_box_of(*target.start, layout_.projection).contains(place);
    });
}

}  // namespace perennial::sum
