#include "game/views/sum/picture.hpp"

#include <algorithm>

#include "game/views/sum/lantern.hpp"
#include "game/views/sum/painter.hpp"

namespace perennial::sum {
namespace {

constexpr float least_full_width = 600;
constexpr float least_slot_share = 0.4F;  // Of a thumbnail's height.
constexpr int example_length = 4;

// A chain to show how the game is played. It meets no target, so it gives nothing away.
Chain example_for(const BoardSnapshot& snapshot) {
    Chain best;
    int best_merit = -1;
    const Board& board = snapshot.board;
    walk_chains(board, TileSet::all_of(board), example_length, [&](const WalkedChain& traced) {
        const auto& [chain, tiles, value] = traced;
        if (std::ranges::count(snapshot.targets, value, &Target::value) > 0) return true;
        // Long, winding, through a multiplier, and with room for the firefly at its end.
        const Cell span = chain.back() - chain.front();
        const bool multiplies =
            std::ranges::any_of(chain, [&](Cell cell) { return !board[cell].may_start(); });
        const int merit = 4 * length_of(chain) + (span.x > 0 && span.y != 0 ? 2 : 0) +
                          (multiplies && value > 0 ? 2 : 0) + (chain.back().y > 0 ? 1 : 0);
        if (merit > best_merit) {
            best_merit = merit;
            best = chain;
        }
        return true;
    });
    return best;
}

void paint_board(Canvas& canvas, const Board& board, const std::vector<Chain>& chains,
                 const BoardProjection& projection, Season season) {
    TileSet loose = TileSet::all_of(board);
    paint_bed(canvas, board, projection, season);
    for (const Chain& chain : chains) {
        paint_links(canvas, chain, projection);
        loose = loose.without(TileSet::of(chain));
    }
    for (const Cell cell : board.cells()) {
        paint_tile(canvas, board[cell], cell, projection, {!loose.has(cell)});
    }
    for (const Chain& chain : chains) paint_arrows(canvas, chain, projection);
}

void paint_thumbnail(Canvas& canvas, const BoardSnapshot& snapshot, Rect box, Season season) {
    const Board& board = snapshot.board;
    const float bed_width = BoardProjection(board.width(), board.height(), box).bed().width;
    const float spare = std::min(box.width - bed_width, 0.72F * box.height);
    const float slot_width = spare >= least_slot_share * box.height ? spare : 0;
    const BoardProjection projection(board.width(), board.height(),
                                     box.moved({-slot_width / 2, 0}));
    if (slot_width > 0) {
        const Rect slot{projection.bed().right() + 4, box.centre().y - 0.6F * slot_width,
                        slot_width, slot_width};
        paint_garlands(canvas, {&slot, 1});
        paint_paper(canvas, {.light = 1}, slot);
    }
    const bool is_finished = snapshot.chains.empty() && !snapshot.targets.empty();
    const Chain example = is_finished ? example_for(snapshot) : Chain();
    paint_board(canvas, board, example.empty() ? snapshot.chains : std::vector<Chain>{example},
                projection, season);
    if (example.empty()) return;
    canvas.sprite("sum/firefly",
                  projection.at(example.back()) + Vec2{0.55F, -0.5F} * projection.scale,
                  0.8F * projection.scale);
}

}  // namespace

bool is_thumbnail(Rect box) {
    return box.width < least_full_width;
}

void paint_snapshot(Canvas& canvas, const BoardSnapshot& snapshot, Rect box, Season season) {
    const Board& board = snapshot.board;
    if (is_thumbnail(box)) return paint_thumbnail(canvas, snapshot, box, season);
    if (snapshot.targets.empty()) {
        return paint_board(canvas, board, snapshot.chains, {board.width(), board.height(), box},
                           season);
    }
    paint_with_lanterns(canvas, snapshot, box, season);
}

void paint_with_lanterns(Canvas& canvas, const BoardSnapshot& snapshot, Rect box, Season season) {
    const Board& board = snapshot.board;
    const PuzzleLayout puzzle_layout(board, static_cast<int>(snapshot.targets.size()), box);
    paint_board(canvas, board, snapshot.chains, puzzle_layout.projection, season);
    paint_garlands(canvas, puzzle_layout.slots);
    for (int target = 0; target < std::ssize(snapshot.targets); ++target) {
        paint_lantern(canvas, lantern_for(snapshot.targets, target), puzzle_layout.slots[target]);
        if (const std::optional<Cell>& start = snapshot.targets[target].start) {
            paint_mark_on_tile(canvas, target, *start, puzzle_layout.projection);
        }
    }
}

}  // namespace perennial::sum
