// Changing a Dash maze by hand.
#include "content/dash/rules.hpp"
#include "content/dash/solver.hpp"

namespace perennial::dash {
namespace {

// clang-format off
enum class ToolId : std::uint8_t { wall, floor, move, arrow, pad, gates };
constexpr auto toolbox = std::to_array<Tool>({
    {"Wall",  Tool::Use::paint, "Builds walls. Where there is a clock, it is set anew for the fewest slides."},
    {"Floor", Tool::Use::paint, "Clears a cell."},
    {"Move",  Tool::Use::carry, "Carries the cube, the star or anything else to another cell."},
    {"Arrow", Tool::Use::touch, "Lays a one-way arrow, or turns one."},
    {"Pad",   Tool::Use::touch, "Lays a pad, which stops the cube."},
    {"Gates", Tool::Use::carry, "Puts the two gates where you begin and where you end."},
});
// clang-format on

void exchange(Maze& maze, Cell one, Cell other) {
    std::swap(maze.tiles[one], maze.tiles[other]);
    for (Cell* const end : {&maze.start, &maze.goal}) {
        if (*end == one || *end == other) *end = *end == one ? other : one;
    }
}

// Both ends stay on floor, and a gate takes its twin with it.
void lay(Maze& maze, Cell at, Tile tile) {
    if (at == maze.start || at == maze.goal) return;
    if (maze.tiles[at] == Tile::gate) maze.tiles[maze.twin_of(at)] = Tile::floor;
    maze.tiles[at] = tile;
}

void lay_gates(Maze& maze, Cell one, Cell other) {
    const auto is_an_end = [&](Cell cell) { return cell == maze.start || cell == maze.goal; };
    if (one == other || is_an_end(one) || is_an_end(other))
        throw BadInput("the gates need two cells, away from the cube and the star");
    for (const Cell cell : maze.tiles.cells()) {
        if (maze.tiles[cell] == Tile::gate) maze.tiles[cell] = Tile::floor;
    }
    maze.tiles[one] = maze.tiles[other] = Tile::gate;
}

Tile next_arrow(Tile tile) {
    return is_arrow(tile) ? arrow_towards(turned(way_of(tile), 1)) : Tile::arrow_right;
}

// Resets the clock if par has changed. A trail has no clock and its par is slow to find, so that
// search is left to unpacking.
Level with_maze(const Level& level, const Maze& maze) {
    Level edited = level;
    edited.maze = maze;
    if (level.kind == Kind::trail || maze == level.maze) return edited;
    edited.par = par_of(maze, level.kind);
    if (edited.par != par_of(level.maze, level.kind))
        edited.clock_ticks = clock_ticks_for(edited.par, usual_tenths_a_slide);
    return edited;
}

// Regions leave the outer wall and the gates alone.
bool is_in_regions(const Maze& maze, Cell at) {
    if (!maze.tiles.contains(at) || maze.tiles[at] == Tile::gate) return false;
    return !maze.is_wall(at) || !maze.tiles.is_on_edge(at);
}

}  // namespace

std::span<const Tool> SharedRules::tools_for(TileSet tile_set) {
    if (tile_set == TileSet::with_pieces) return toolbox;
    return std::span(toolbox).first(static_cast<int>(ToolId::arrow));
}

Level SharedRules::edit(const Level& level, const Edit& edit) {
    const Cell at{edit.at.x, edit.at.y};
    Maze maze = level.maze;
    switch (static_cast<ToolId>(edit.tool)) {
        case ToolId::wall: lay(maze, at, Tile::wall); break;
        case ToolId::floor: lay(maze, at, Tile::floor); break;
        case ToolId::arrow: lay(maze, at, next_arrow(maze.tiles[at])); break;
        case ToolId::pad: lay(maze, at, Tile::pad); break;
        case ToolId::gates: lay_gates(maze, at, {edit.to.x, edit.to.y}); break;
        case ToolId::move: exchange(maze, at, {edit.to.x, edit.to.y}); break;
    }
    return with_maze(level, maze);
}

std::optional<Contents> SharedRules::contents_at(const Level& level, Spot spot) {
    const Cell at{spot.x, spot.y};
    if (!is_in_regions(level.maze, at)) return std::nullopt;
    return static_cast<int>(level.maze.tiles[at]);
}

Level SharedRules::filled(const Level& level, std::span<const FilledSpot> spots) {
    Maze maze = level.maze;
    for (const auto& [spot, contents] : spots) {
        const Cell at{spot.x, spot.y};
        if (is_in_regions(level.maze, at)) lay(maze, at, static_cast<Tile>(contents));
    }
    return with_maze(level, maze);
}

}  // namespace perennial::dash
