#include "content/dash/v2/changes.hpp"

#include <algorithm>

#include "content/dash/v1/wall_shapes.hpp"

namespace perennial::dash::v2 {
namespace {

constexpr int longest_toggled_bar = 3;
constexpr int cells_for_each_first_bar = 14;

// Walls off two opposite corners or all four, by even numbers of cells, so that no lane is cut.
Maze draw_pillar_outline(int width, int height, Rng& rng) {
    Maze maze = v1::walled_floor(width, height);
    const int across = 2 * rng.between(0, width / 7);
    const int down = 2 * rng.between(1, std::max(1, height / 5));
    const int corners = height < 7 ? rng.below(2) : rng.below(3);
    for (const Cell cell : maze.tiles.cells()) {
        const bool is_left = cell.x <= across;
        const bool is_top = cell.y <= down;
        const bool is_corner =
            (is_left || cell.x > width - across) && (is_top || cell.y > height - down);
        if (is_corner && (corners == 2 || (is_left == is_top) == (corners == 0)))
            maze.tiles[cell] = Tile::wall;
    }
    return maze;
}

}  // namespace

MazeChanger::MazeChanger(const Recipe& recipe, Rng& rng)
    : recipe_(&recipe),
      rng_(&rng),
      outline_(recipe.kind == Kind::round_trip
                   ? draw_pillar_outline(recipe.width, recipe.height, rng)
                   : v1::draw_outline(recipe.width, recipe.height, rng)) {
    for (const Cell cell : outline_.tiles.cells()) {
        if (!outline_.is_wall(cell)) cells_.push_back(cell);
    }
}

Cell MazeChanger::any_cell() {
    return rng_->pick(cells_);
}

Cell MazeChanger::any_bare_cell(const Maze& maze) {
    constexpr int tries = 200;
    for (int each = 0;; ++each) {
        const Cell cell = any_cell();
        if (maze.is_bare(cell)) return cell;
        if (each > tries)
            throw GenerationFailed("the board is full; lower par, or raise width or height");
    }
}

bool MazeChanger::is_inner_wall(const Maze& maze, Cell cell) const {
    return !outline_.is_wall(cell) && maze.is_wall(cell);
}

Maze MazeChanger::first_draft() {
    Maze maze = outline_;
    const auto area = static_cast<int>(cells_.size());
    if (recipe_->kind == Kind::round_trip) raise_pillars(maze);
    maze.start = any_bare_cell(maze);
    if (recipe_->kind == Kind::round_trip) maze.goal = any_bare_cell(maze);
    if (recipe_->kind == Kind::race) {
        for (int bar = 0; bar < area / cells_for_each_first_bar; ++bar)
            toggle_bar(maze, any_cell());
    }
    if (recipe_->kind == Kind::trail) {
        for (int block = 0; block <= area * recipe_->wall_share / 100; ++block)
            maze.tiles[any_bare_cell(maze)] = Tile::wall;
    }
    return maze;
}

void MazeChanger::raise_pillars(Maze& maze) {
    for (const Cell cell : cells_) {
        if (cell.x % 2 == 1 || cell.y % 2 == 1 || !rng_->chance(recipe_->wall_share)) continue;
        maze.tiles[cell] = Tile::wall;
        maze.tiles[cell + rng_->pick(directions)] = Tile::wall;
    }
}

Cell MazeChanger::toggle_bar(Maze& maze, Cell from) {
    const Direction direction = rng_->pick(directions);
    const Tile tile = maze.is_wall(from) ? Tile::floor : Tile::wall;
    Cell last = from;
    Cell at = from;
    for (int left = rng_->between(1, longest_toggled_bar); left > 0; --left, at = at + direction) {
        if (!maze.is_bare(at) && !is_inner_wall(maze, at)) break;
        maze.tiles[at] = tile;
        last = at;
    }
    return last;
}

// Moves the arm of the pillar nearest to this cell to another side.
bool MazeChanger::turn_arm(Maze& maze, Cell near) {
    const int x = near.x % 2 == 0 ? near.x : near.x + 2 * rng_->below(2) - 1;
    const int y = near.y % 2 == 0 ? near.y : near.y + 2 * rng_->below(2) - 1;
    const Cell pillar{x, y};
    const Cell arm = pillar + rng_->pick(directions);
    if (!is_inner_wall(maze, pillar) || !maze.is_bare(arm)) return false;
    for (const Direction direction : directions) {
        // An arm stays if it is the only one that the next pillar has.
        const Cell next = pillar + offset(direction) * 2;
        if (!is_inner_wall(maze, pillar + direction)) continue;
        const auto is_arm = [&](Direction way) { return maze.is_wall(next + way); };
        if (!is_inner_wall(maze, next) || std::ranges::count_if(directions, is_arm) > 1)
            maze.tiles[pillar + direction] = Tile::floor;
    }
    maze.tiles[arm] = Tile::wall;
    return true;
}

// A cell that the route enters, more often late than early, since that spoils less of it.
MazeChanger::Passage MazeChanger::any_passage(const Maze& maze, std::span<const Slide> route) {
    if (route.empty()) return {any_bare_cell(maze)};
    const int one = rng_->below(static_cast<int>(route.size()));
    const int other = rng_->below(static_cast<int>(route.size()));
    const Slide& made = route[std::max(one, other)];
    std::vector<Cell> cells;
    made.for_each_cell([&](Cell cell) { cells.push_back(cell); });
    return {rng_->pick(cells), made.direction};
}

bool MazeChanger::change_walls(Maze& maze, std::span<const Slide> route) {
    Cell at = any_cell();
    if (rng_->chance(30)) at = any_passage(maze, route).at;
    if (recipe_->kind == Kind::round_trip) return turn_arm(maze, at);
    if (recipe_->kind == Kind::race) {
        const Tile before = maze.tiles[at];
        toggle_bar(maze, at);
        return maze.tiles[at] != before;
    }
    if (!maze.is_bare(at)) return false;
    Cell block = any_cell();
    while (!maze.is_wall(block)) block = any_cell();
    std::swap(maze.tiles[at], maze.tiles[block]);
    return true;
}

bool MazeChanger::move_end(Maze& maze) {
    const Cell place = any_bare_cell(maze);
    (maze.goal != nowhere && rng_->chance(50) ? maze.goal : maze.start) = place;
    return true;
}

void MazeChanger::add_piece(Maze& maze, Tile piece, std::span<const Slide> route) {
    const Cell place = any_bare_cell(maze);
    maze.tiles[place] = piece;
    if (piece == Tile::gate) maze.tiles[any_bare_cell(maze)] = piece;
    move_piece(maze, place, route);
}

// Moves the piece onto the route, and turns an arrow along it. A gate may also go to any cell.
bool MazeChanger::move_piece(Maze& maze, Cell piece, std::span<const Slide> route) {
    const Tile tile = maze.tiles[piece];
    Passage passage = any_passage(maze, route);
    if (tile == Tile::gate && rng_->chance(50)) passage.at = any_cell();
    if (!maze.is_bare(passage.at)) return false;
    maze.tiles[piece] = Tile::floor;
    maze.tiles[passage.at] = is_arrow(tile) ? arrow_towards(passage.direction) : tile;
    return true;
}

}  // namespace perennial::dash::v2
