// Where a maze's cells lie on the board.
#pragma once

#include <algorithm>

#include "content/dash/maze.hpp"
#include "game/views/projection.hpp"

namespace perennial::dash {

class MazeProjection : public TurnableProjection {
public:
    // Fits the floor into the box, with a rim of wall round it.
    MazeProjection(const Maze& maze, Rect box, bool turns = false) {
        is_turned = turns;
        Cell least{maze.tiles.width(), maze.tiles.height()};
        Cell most{0, 0};
        for (const Cell cell : maze.tiles.cells()) {
            if (maze.is_wall(cell)) continue;
            least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
            most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
        }
        const Vec2 size = size_shown(place_of(most - least) + Vec2{1 + 2 * rim, 1 + 2 * rim});
        scale = std::min({box.width / size.x, box.height / size.y, box.height / fewest_rows});
        slab_ = Rect::around(box.centre(), size.x * scale, size.y * scale);
        origin = box.centre() - shown(place_of(least + most)) * (scale / 2);
        first_ = least - Cell{1, 1};
        last_ = most + Cell{1, 1};
    }

    [[nodiscard]] Rect slab() const { return slab_; }
    // The corners of what is drawn, the rim included.
    [[nodiscard]] Cell first() const { return first_; }
    [[nodiscard]] Cell last() const { return last_; }

private:
    static constexpr float rim = 0.42F;  // In cells.
    static constexpr float fewest_rows = 6;

    Rect slab_;
    Cell first_;
    Cell last_;
};

// How far to turn a sprite that points up.
inline float degrees_shown(const MazeProjection& projection, Direction direction) {
    return degrees_facing(projection.shown(direction));
}

}  // namespace perennial::dash
