#include "game/views/sum/board_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/graphics/comfort.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/sum/painter.hpp"

namespace perennial::sum {
namespace {

constexpr float arrive_seconds = 0.26F;
constexpr float arrive_sweep_seconds = 0.025F;  // From one diagonal of the board to the next.
constexpr float leave_seconds = 0.16F;
constexpr float leave_sweep_seconds = 0.14F;  // From one end of the chain to the other.
constexpr float link_seconds = 0.16F;
constexpr float shake_seconds = 0.35F;
constexpr float traced_tile_seconds = 0.17F;
constexpr float traced_pause_seconds = 0.3F;
constexpr float bubble_pull = 28;  // The share of its way that the bubble goes in a second.

}  // namespace

BoardView::BoardView(const BoardProjection& projection, Audio& audio)
    : projection_(projection), audio_(&audio), chain_input_(projection) {}

void BoardView::set_projection(const BoardProjection& projection) {
    projection_ = projection;
    chain_input_.set_projection(projection);
    effects_.clear_explanation();
}

void BoardView::lay(const Board& board, TileSet open, TileSet arriving, float delay) {
    chain_input_.lay(board, open);
    planned_.clear();
    effects_.clear_explanation();
    const bool sweeps = arriving == open;
    for (const Cell cell : board.cells()) {
        if (!arriving.has(cell)) continue;
        tile_times_[cell] = {now_ + delay +
                             (sweeps ? arrive_sweep_seconds * real(cell.x + cell.y) : 0)};
    }
}

void BoardView::release_chain(const Chain& chain, Vec2 lantern) {
    for (int index = 0; index < length_of(chain); ++index) {
        const Cell cell = chain[index];
        const float delay = leave_sweep_seconds * real(index) / real(chain.size());
        departing_.push_back({cell, chain_input_.board()[cell], now_ + delay});
        effects_.send(projection_.at(cell), lantern, delay);
        effects_.sparkle(projection_.at(cell), 4);
    }
}

ChainInput::Response BoardView::handle(const InputEvent& event) {
    const Chain before = chain();
    const std::optional<Cell> pointed = chain_input_.pointed();
    const ChainInput::Response response = chain_input_.handle(event);
    follow_chain(before);
    if (chain().empty() && chain_input_.uses_cursor() && chain_input_.pointed() != pointed) {
        audio_->play("ui/move");
    }
    return response;
}

void BoardView::refuse(std::string reason) {
    const Chain culprits =
        chain().empty() ? Chain{chain_input_.pointed().value_or(Cell{})} : chain();
    for (const Cell cell : culprits) tile_times_[cell].refused = now_;
    // On the rim, where it hides no tile.
    effects_.explain(std::move(reason),
                     {projection_.bed().x, projection_.bed().y + 24, projection_.bed().width, 0});
    audio_->play("sum/miss");
    chain_input_.take_back();
}

void BoardView::play_plan(const Chain& chain) {
    planned_ = chain;
    traced_.clear();
    tracing_since_ = now_;
}

bool BoardView::has_plan() const {
    const float length = traced_tile_seconds * real(planned_.size()) + traced_pause_seconds;
    return !planned_.empty() && now_ < tracing_since_ + length;
}

void BoardView::follow_chain(const Chain& before) {
    const Chain& after = chain();
    if (after == before) return;
    effects_.clear_explanation();
    const int pitch = rising_pitch(length_of(after) - 1);
    if (after.empty() || TileSet::of(before).has(after.back())) {
        return audio_->play("sum/unlink", pitch);
    }
    audio_->play("sum/link", pitch);
    tile_times_[after.back()].linked = now_;
    if (after.size() == 1) bubble_ = projection_.at(after.back());
}

void BoardView::update(float seconds) {
    now_ += seconds;
    effects_.update(seconds);
    std::erase_if(departing_,
                  [this](const DepartingTile& each) { return now_ > each.start + leave_seconds; });
    while (traced_.size() < planned_.size() &&
           now_ - tracing_since_ >= traced_tile_seconds * real(traced_.size())) {
        const Chain before = traced_;
        traced_.push_back(planned_[traced_.size()]);
        follow_chain(before);
    }
    if (chain().empty()) return;
    bubble_ = lerp(bubble_, projection_.at(chain().back()), std::min(1.F, bubble_pull * seconds));
}

void BoardView::draw_tiles(Canvas& canvas) const {
    const TileSet lit = TileSet::of(chain());
    paint_links(canvas, chain(), projection_);
    for (const Cell cell : chain_input_.board().cells()) {
        if (chain_input_.open().has(cell)) draw_tile(canvas, cell, lit.has(cell));
    }
    paint_arrows(canvas, chain(), projection_);
    if (const std::optional<Vec2> at = cursor()) {
        const float width = 1.02F * projection_.scale;
        canvas.outline(Rect::around(*at, width, width), 0.24F * width, 4, theme::gold);
    }
    for (const auto& [cell, tile, start] : departing_) {
        paint_tile(canvas, tile, cell, projection_,
                   {true, 1 - ease_in(progress(now_, start, leave_seconds))});
    }
}

void BoardView::draw_tile(Canvas& canvas, Cell cell, bool is_lit) const {
    const auto& [arrived, linked, refused] = tile_times_[cell];
    const float shake = progress(now_, refused, shake_seconds);
    TilePose pose{is_lit, is_lit ? 1 : overshoot(progress(now_, arrived, arrive_seconds))};
    pose.scale += 0.09F * arch(progress(now_, linked, link_seconds));
    pose.shift.x =
        comfort().shake() * 0.06F * projection_.scale * (1 - shake) * std::sin(22 * shake);
    if (!is_lit && chain_input_.pointed() == cell) pose.shift.y = -0.025F * projection_.scale;
    paint_tile(canvas, chain_input_.board()[cell], cell, projection_, pose);
}

void BoardView::draw_overlay(Canvas& canvas, bool chain_fits) const {
    const float pitch = projection_.scale;
    const Vec2 perch = Vec2{0.45F, 0.4F + 0.025F * std::sin(7 * now_)} * pitch;
    if (const std::optional<Vec2> at = chain().empty() ? cursor() : bubble_) {
        canvas.sprite("sum/firefly", *at + perch, 0.46F * pitch);
    }
    if (!chain().empty()) {
        paint_bubble(canvas, value_of(chain_input_.board(), chain()), bubble_, pitch, chain_fits);
    }
    effects_.draw(canvas);
}

std::optional<Vec2> BoardView::cursor() const {
    const std::optional<Cell> pointed = chain_input_.pointed();
    if (!pointed || !chain_input_.uses_cursor() || !chain().empty() ||
        chain_input_.open().empty()) {
        return std::nullopt;
    }
    return projection_.at(*pointed);
}

}  // namespace perennial::sum
