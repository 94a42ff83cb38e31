#include "content/dash/v1/wall_shapes.hpp"

#include <algorithm>

namespace perennial::dash::v1 {
namespace {

constexpr int lone_block_cost = 12;
constexpr int stub_cost = 3;
constexpr int bare_floor_cost = 2;
constexpr int corner_touch_cost = 7;
constexpr int nook_cost = 5;
constexpr int corner_cost = 1;

enum class Symmetry : std::uint8_t { across, down, half_turn };

void wall_up(Maze& maze, Cell corner, Cell size, Symmetry symmetry) {
    const Cell far{maze.tiles.width() - 1, maze.tiles.height() - 1};
    for (int y = corner.y; y < corner.y + size.y; ++y) {
        for (int x = corner.x; x < corner.x + size.x; ++x) {
            maze.tiles[{x, y}] = Tile::wall;
            maze.tiles[{symmetry == Symmetry::down ? x : far.x - x,
                        symmetry == Symmetry::across ? y : far.y - y}] = Tile::wall;
        }
    }
}

int walls_beside(const Maze& maze, Cell cell) {
    int walls = 0;
    for (const Direction direction : directions) walls += maze.is_wall(cell + direction) ? 1 : 0;
    return walls;
}

int raggedness_of_floor(const Maze& maze, Cell cell) {
    const int walls = walls_beside(maze, cell);
    if (walls > 0) return walls >= 3 ? nook_cost : 0;
    const bool is_bare = std::ranges::none_of(directions, [&](Direction direction) {
        return maze.is_wall(cell + direction + turned(direction, 1));
    });
    return is_bare ? bare_floor_cost : 0;
}

int raggedness_of_wall(const Maze& maze, Cell cell) {
    const int walls = walls_beside(maze, cell);
    int cost = walls == 0 ? lone_block_cost : 0;
    for (const Direction direction : directions) {
        const Direction aside = turned(direction, 1);
        const bool ahead_is_wall = maze.is_wall(cell + direction);
        if (ahead_is_wall && walls == 1 && walls_beside(maze, cell + direction) != 2)
            cost += stub_cost;
        if (ahead_is_wall || maze.is_wall(cell + aside)) continue;
        cost += maze.is_wall(cell + direction + aside) ? corner_touch_cost : corner_cost;
    }
    return cost;
}

}  // namespace

Maze walled_floor(int width, int height) {
    Maze maze{Grid<Tile>(width + 2, height + 2, Tile::wall)};
    for (int y = 1; y <= height; ++y) {
        for (int x = 1; x <= width; ++x) maze.tiles[{x, y}] = Tile::floor;
    }
    return maze;
}

Cell draw_inner_cell(const Maze& maze, Rng& rng) {
    const int x = rng.between(1, maze.tiles.width() - 2);
    const int y = rng.between(1, maze.tiles.height() - 2);
    return {x, y};
}

Maze draw_outline(int width, int height, Rng& rng) {
    Maze maze = walled_floor(width, height);
    const auto symmetry = rng.pick(
        std::array{Symmetry::across, Symmetry::across, Symmetry::down, Symmetry::half_turn});
    const auto draw_size = [&](int share_across, int share_down) {
        const int across = rng.between(1, std::max(1, width / share_across));
        const int down = rng.between(1, std::max(1, height / share_down));
        return Cell{across, down};
    };
    if (rng.chance(80)) wall_up(maze, {1, 1}, draw_size(5, 3), symmetry);
    if (rng.chance(60)) {
        const Cell size = draw_size(6, 4);
        const Cell corner =
            symmetry == Symmetry::down ? Cell{width + 1 - size.x, 1} : Cell{1, height + 1 - size.y};
        wall_up(maze, corner, size, symmetry);
    }
    if (rng.chance(60)) {
        const Cell size = draw_size(7, 4);
        const int y = rng.chance(50) ? 1 : height + 1 - size.y;
        wall_up(maze, {(width + 1) / 2 + 1 - size.x, y}, size, symmetry);
    }
    return maze;
}

int raggedness(const Maze& maze) {
    return raggedness_near(maze, {0, 0}, {maze.tiles.width(), maze.tiles.height()});
}

int raggedness_near(const Maze& maze, Cell one, Cell other) {
    constexpr int reach = 2;
    const Cell least{std::max(std::min(one.x, other.x) - reach, 1),
                     std::max(std::min(one.y, other.y) - reach, 1)};
    const Cell most{std::min(std::max(one.x, other.x) + reach, maze.tiles.width() - 2),
                    std::min(std::max(one.y, other.y) + reach, maze.tiles.height() - 2)};
    int cost = 0;
    for (int y = least.y; y <= most.y; ++y) {
        for (int x = least.x; x <= most.x; ++x) {
            const Cell cell{x, y};
            cost += maze.is_wall(cell) ? raggedness_of_wall(maze, cell)
                                       : raggedness_of_floor(maze, cell);
        }
    }
    return cost;
}

int fill_pockets(Maze& maze) {
    const auto is_open = [](Tile tile) { return tile != Tile::wall; };
    std::vector<Grid<int>> floods;
    for (const Cell cell : maze.tiles.cells()) {
        if (cell == maze.start || maze.tiles[cell] == Tile::gate)
            floods.push_back(steps_from(maze.tiles, cell, is_open));
    }
    int filled = 0;
    for (const Cell cell : maze.tiles.cells()) {
        const auto reaches = [cell](const Grid<int>& steps) { return steps[cell] != unreached; };
        if (maze.is_wall(cell) || std::ranges::any_of(floods, reaches)) continue;
        maze.tiles[cell] = Tile::wall;
        ++filled;
    }
    return filled;
}

}  // namespace perennial::dash::v1
