#include "content/crates/yard.hpp"

#include <algorithm>

namespace perennial::crates {

int PushSolution::pushes() const {
    int count = 0;
    for (const Line& line : lines) count += line.pushes;
    return count;
}

void mark_outside(Yard& yard) {
    const Grid<int> steps =
        steps_from(yard.tiles, yard.start.keeper, [](Tile tile) { return tile != Tile::wall; });
    for (const Cell cell : yard.tiles.cells()) {
        Tile& tile = yard.tiles[cell];
        if (is_inside(tile) && steps[cell] == unreached)
            tile = tile == Tile::goal ? Tile::outside_goal : Tile::outside;
    }
}

Cell leak_in(const Yard& yard) {
    for (const Cell cell : yard.tiles.cells()) {
        if (yard.tiles.is_on_edge(cell) && is_inside(yard.tiles[cell])) return cell;
    }
    return nowhere;
}

Yard reframed(const Yard& yard, Cell first, Cell size) {
    Yard part{Grid<Tile>(size.x, size.y, Tile::outside), yard.start};
    for (const Cell cell : part.tiles.cells()) {
        if (yard.tiles.contains(cell + first)) part.tiles[cell] = yard.tiles[cell + first];
    }
    for (Cell& crate : part.start.crates) crate = crate - first;
    part.start.keeper = part.start.keeper - first;
    return part;
}

Yard cropped(const Yard& yard) {
    Cell least{yard.tiles.width(), yard.tiles.height()};
    Cell most{0, 0};
    const auto keep = [&](Cell cell) {
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
    };
    for (const Cell cell : yard.tiles.cells()) {
        if (yard.tiles[cell] != Tile::outside) keep(cell);
    }
    std::ranges::for_each(yard.start.crates, keep);
    return reframed(yard, least, most - least + Cell{1, 1});
}

Yard with_thin_walls(Yard yard) {
    for (const Cell cell : yard.tiles.cells()) {
        const auto is_floor = [&](Cell near) {
            return yard.tiles.contains(near) && is_inside(yard.tiles[near]);
        };
        const bool touches_floor = std::ranges::any_of(directions, [&](Direction side) {
            return is_floor(cell + side) || is_floor(cell + side + turned(side, 1));
        });
        if (!touches_floor) yard.tiles[cell] = Tile::outside;
    }
    return cropped(yard);
}

int crates_home(const Grid<Tile>& tiles, const Placement& placement) {
    return static_cast<int>(
        std::ranges::count_if(placement.crates, [&](Cell crate) { return is_goal(tiles[crate]); }));
}

}  // namespace perennial::crates
