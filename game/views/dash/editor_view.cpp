#include "game/views/dash/editor_view.hpp"

#include "game/views/dash/view.hpp"

namespace perennial::dash {

void EditorView::draw(Canvas& canvas, const Level& level, Rect box) {
    DashView::draw_picture(canvas, level, box, 0);
}

// The outer wall stays, but one that has grown thick can be pared back.
std::vector<EditTarget> EditorView::targets(const Level& level, Rect box) {
    const Grid<Tile>& tiles = level.maze.tiles;
    const MazeProjection projection(level.maze, box);
    std::vector<EditTarget> all;
    for (const Cell cell : tiles.cells()) {
        const bool is_inner = !tiles.is_on_edge(cell);
        const Rect place = projection.span(place_of(cell), place_of(cell), 1);
        const bool is_in_sight =
            projection.slab().grown(projection.scale / 2).contains(place.centre());
        if ((is_inner && is_in_sight) || !level.maze.is_wall(cell))
            all.push_back({{cell.x, cell.y}, place});
    }
    return all;
}

}  // namespace perennial::dash
