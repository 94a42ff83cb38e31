// A bit for each cell inside the outer wall, and then a list of the pieces.
#include <algorithm>

#include "content/dash/solver.hpp"
#include "content/dash/v2/rules.hpp"
#include "content/dense_packing.hpp"

namespace perennial::dash::v2 {
namespace {

void transfer_cell(auto& form, const Grid<Tile>& tiles, Cell& cell) {
    form.number(cell.x, 0, tiles.width() - 1);
    form.number(cell.y, 0, tiles.height() - 1);
}

void transfer_walls(auto& form, Grid<Tile>& tiles) {
    const auto is_gap = [&](Cell cell) {
        return tiles.is_on_edge(cell) && tiles[cell] != Tile::wall;
    };
    const bool is_walled = dense_flag(form, std::ranges::none_of(tiles.cells(), is_gap));
    for (const Cell cell : tiles.cells()) {
        if ((is_walled && tiles.is_on_edge(cell)) || dense_flag(form, tiles[cell] == Tile::wall))
            tiles[cell] = Tile::wall;
    }
}

void transfer_pieces(auto& form, Grid<Tile>& tiles) {
    std::vector<Cell> cells;
    for (const Cell cell : tiles.cells()) {
        if (is_piece(tiles[cell])) cells.push_back(cell);
    }
    auto count = static_cast<int>(cells.size());
    form.number(count, 0, tiles.area());
    cells.resize(count);
    for (Cell& cell : cells) {
        transfer_cell(form, tiles, cell);
        auto tile = static_cast<int>(tiles[cell]);
        form.number(tile, static_cast<int>(Tile::arrow_up), static_cast<int>(Tile::gate));
        tiles[cell] = static_cast<Tile>(tile);
    }
}

template <typename Form>
void transfer_level(Form& form, Level& level) {
    Maze& maze = level.maze;
    int width = maze.tiles.width();
    int height = maze.tiles.height();
    form.number(width, 1, max_side);
    form.number(height, 1, std::min(max_side, max_cells / width));
    if constexpr (Form::is_reading) maze.tiles = Grid<Tile>(width, height);
    transfer_cell(form, maze.tiles, maze.start);
    transfer_cell(form, maze.tiles, maze.goal);
    if (level.kind != Kind::trail)
        form.number(level.clock_ticks, 1, max_seconds * ticks_per_second);
    transfer_walls(form, maze.tiles);
    transfer_pieces(form, maze.tiles);
}

}  // namespace

void pack_densely(const Level& level, Packer& packer) {
    DensePacker form;
    Level copy = level;
    transfer_level(form, copy);
    form.write_to(packer);
}

Level unpack_densely(Unpacker& unpacker, Kind kind) {
    DenseUnpacker form(unpacker);
    Level level{kind, {}};
    transfer_level(form, level);
    const Maze& maze = level.maze;
    if (maze.start == maze.goal || maze.tiles[maze.start] != Tile::floor ||
        maze.tiles[maze.goal] != Tile::floor || !maze.has_paired_gates()) {
        Unpacker::refuse();
    }
    level.par = par_of(maze, kind);
    return level;
}

}  // namespace perennial::dash::v2
