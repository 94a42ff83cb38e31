#include "game/views/sum/picture.hpp"

#include <algorithm>

#include "game/views/sum/lantern.hpp"
#include "game/views/sum/painter.hpp"

namespace perennial::sum {
namespace {

constexpr float least_full_width = 600;
constexpr float least_nook_share = 0.4F;  // Of a thumbnail's height.
constexpr int example_length = 4;

// A chain to show how the game is played. It meets no target, so it gives nothing away.
Chain example_for(const Sketch& sketch) {
    Chain best;
    int best_merit = -1;
    const Board& board = sketch.board;
    walk_chains(board, TileSet::all_of(board), example_length, [&](const Traced& traced) {
        const auto& [chain, tiles, value] = traced;
        if (std::ranges::count(sketch.targets, value, &Target::value) > 0) return true;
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
                 const Layout& layout) {
    TileSet loose = TileSet::all_of(board);
    paint_bed(canvas, board, layout);
    for (const Chain& chain : chains) {
        paint_links(canvas, chain, layout);
        loose = loose.without(TileSet::of(chain));
    }
    for (const Cell cell : board.cells()) {
        paint_tile(canvas, board[cell], cell, layout, {!loose.has(cell)});
    }
    for (const Chain& chain : chains) paint_arrows(canvas, chain, layout);
}

void paint_thumbnail(Canvas& canvas, const Sketch& sketch, Rect box) {
    const Board& board = sketch.board;
    const float bed_width = Layout(board.width(), board.height(), box).bed().width;
    const float spare = std::min(box.width - bed_width, 0.72F * box.height);
    const float nook_width = spare >= least_nook_share * box.height ? spare : 0;
    const Layout layout(board.width(), board.height(), box.moved({-nook_width / 2, 0}));
    if (nook_width > 0) {
        const Rect nook{layout.bed().right() + 4, box.centre().y - 0.6F * nook_width, nook_width,
                        nook_width};
        paint_garlands(canvas, {&nook, 1});
        paint_paper(canvas, {.light = 1}, nook);
    }
    const bool is_finished = sketch.chains.empty() && !sketch.targets.empty();
    const Chain example = is_finished ? example_for(sketch) : Chain();
    paint_board(canvas, board, example.empty() ? sketch.chains : std::vector<Chain>{example},
                layout);
    if (example.empty()) return;
    canvas.sprite("sum/firefly",
                  layout.centre(example.back()) + Vec2{0.55F, -0.5F} * layout.pitch(),
                  0.8F * layout.pitch());
}

}  // namespace

bool is_thumbnail(Rect box) {
    return box.width < least_full_width;
}

void paint_sketch(Canvas& canvas, const Sketch& sketch, Rect box) {
    const Board& board = sketch.board;
    if (is_thumbnail(box)) return paint_thumbnail(canvas, sketch, box);
    if (sketch.targets.empty()) {
        return paint_board(canvas, board, sketch.chains, {board.width(), board.height(), box});
    }
    const Spread spread(board, static_cast<int>(sketch.targets.size()), box);
    paint_board(canvas, board, sketch.chains, spread.layout);
    paint_garlands(canvas, spread.nooks);
    for (int target = 0; target < std::ssize(sketch.targets); ++target) {
        paint_lantern(canvas, lantern_for(sketch.targets, target), spread.nooks[target]);
        if (const std::optional<Cell>& start = sketch.targets[target].start) {
            paint_mark_on_tile(canvas, target, *start, spread.layout);
        }
    }
}

}  // namespace perennial::sum
