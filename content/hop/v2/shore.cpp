#include "content/hop/v2/shore.hpp"

#include <utility>

#include "content/hop/v1/solution_trace.hpp"

namespace perennial::hop::v2 {
namespace {

// A cell that is two steps from the solution stays only with this many neighbours: it fills a bay.
constexpr int neighbours_of_a_bay = 4;

CellSet with_neighbours(const Board& board, CellSet cells) {
    CellSet wider = cells;
    for (const Cell cell : cells) wider = wider | board.neighbours_of(cell);
    return wider;
}

CellSet takeoffs_and_landings(const Level& level, const std::vector<Jump>& solution) {
    CellSet cells;
    State state = level.start;
    for (const Jump jump : solution) {
        cells = cells | CellSet::of({jump.from, landing_of(level.board, state, jump)});
        play_jump(level.board, state, jump);
    }
    return cells;
}

// Removes loose cells that have fewer neighbours than this, until none has.
CellSet eroded(const Board& board, CellSet land, CellSet loose, int least_neighbours) {
    for (CellSet before; before != land;) {
        before = land;
        for (const Cell cell : (loose & before)) {
            if ((board.neighbours_of(cell) & before).size() < least_neighbours) land.remove(cell);
        }
    }
    return land;
}

bool is_one_island(const Board& board, CellSet land) {
    CellSet reached = CellSet::of({*land.begin()});
    for (CellSet before; before != reached;) {
        before = reached;
        reached = with_neighbours(board, reached) & land;
    }
    return reached == land;
}

void keep_only(CellSet land, Level& level, std::vector<Jump>& solution) {
    const Board& old = level.board;
    std::vector<Hex> places;
    for (const Cell cell : land) places.push_back(old.places[cell]);
    Level cut{Board(places)};
    const auto renumbered = [&](Cell cell) { return cut.board.cell_at(old.places[cell]); };
    for (const Cell cell : (old.ice & land)) cut.board.ice.add(renumbered(cell));
    for (const auto& [one, other] : old.wells)
        cut.board.add_well({renumbered(one), renumbered(other)});
    for (const auto& [first, second, third] : old.platforms)
        cut.board.add_platform({renumbered(first), renumbered(second), renumbered(third)});
    for (const Cell cell : level.start.creatures)
        cut.start.put(renumbered(cell), level.start.creature_at(cell));
    for (Jump& jump : solution) jump.from = renumbered(jump.from);
    level = std::move(cut);
}

}  // namespace

bool wear_shore(Level& level, std::vector<Jump>& solution) {
    const Board& board = level.board;
    const CellSet near = with_neighbours(board, takeoffs_and_landings(level, solution));
    const CellSet needed = v1::trace_solution(level, solution).reached | level.start.creatures |
                           board.well_cells | board.platform_cells;
    CellSet land = with_neighbours(board, near);
    if (!(needed - land).empty()) return false;
    land = eroded(board, land, land - near - needed, neighbours_of_a_bay);
    land = eroded(board, land, land - needed, 2);
    if (!is_one_island(board, land)) return false;
    keep_only(land, level, solution);
    return true;
}

}  // namespace perennial::hop::v2
