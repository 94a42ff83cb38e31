// A yard as sets of bits, for searches. They go from push to push, and pass over the walking.
#pragma once

#include "content/crates/bits.hpp"
#include "content/crates/yard.hpp"

namespace perennial::crates {

template <int Words>
struct Position {
    Bits<Words> crates;
    int keeper = 0;  // The first of the cells that can be walked to.

    bool operator==(const Position&) const = default;
    [[nodiscard]] std::uint64_t hash() const { return crates.hash(keeper); }
};

// Cells are numbered in reading order, without the grid's edge but for one column of it, which
// keeps each row from the next.
template <int Words>
struct Floorplan {
    using Cells = Bits<Words>;

    int stride = 0;
    int rows = 0;
    Cells floor{};
    Cells goals{};

    static Floorplan of(const Grid<Tile>& tiles) {
        Floorplan plan{tiles.width() - 1, tiles.height() - 2};
        for (int index = 0; index < plan.stride * plan.rows; ++index) {
            const Tile tile = tiles[plan.cell_at(index)];
            if (is_inside(tile)) plan.floor = plan.floor.toggled(index);
            if (tile == Tile::goal) plan.goals = plan.goals.toggled(index);
        }
        return plan;
    }

    [[nodiscard]] int index_of(Cell cell) const { return (cell.y - 1) * stride + cell.x - 1; }
    [[nodiscard]] Cell cell_at(int index) const { return {index % stride + 1, index / stride + 1}; }
    [[nodiscard]] int step(Direction direction) const {
        return offset(direction).y * stride + offset(direction).x;
    }

    // Leaves out the crates that stand outside.
    [[nodiscard]] Position<Words> position_of(const Grid<Tile>& tiles, const Placement& now) const {
        Cells crates;
        for (const Cell crate : now.crates) {
            if (is_inside(tiles[crate])) crates = crates.toggled(index_of(crate));
        }
        return position(crates, index_of(now.keeper));
    }

    [[nodiscard]] Position<Words> position(const Cells& crates, int keeper) const {
        return {crates, walkable(crates, keeper).first()};
    }

    [[nodiscard]] Cells moved(const Cells& cells, Direction direction) const {
        const int by = is_vertical(direction) ? stride : 1;
        return direction == Direction::down || direction == Direction::right ? cells << by
                                                                             : cells >> by;
    }

    [[nodiscard]] Cells beside(const Cells& cells) const {
        return (cells << 1) | (cells >> 1) | (cells << stride) | (cells >> stride);
    }

    // Each round goes sideways and then up and down, so that it also turns a corner.
    [[nodiscard, gnu::flatten]] Cells flood(const Cells& from, const Cells& open) const {
        return closure(from, [&](const Cells& cells) {
            const Cells wider = cells | (((cells << 1) | (cells >> 1)) & open);
            return wider | (((wider << stride) | (wider >> stride)) & open);
        });
    }

    [[nodiscard]] Cells walkable(const Cells& crates, int keeper) const {
        return flood(Cells::only(keeper), floor - crates);
    }

    // The crates that a keeper on one of the cells `behind` would push on to one of those `ahead`.
    [[nodiscard]] Cells pushable(const Cells& crates, Direction direction, const Cells& behind,
                                 const Cells& ahead) const {
        return crates & moved(behind, direction) & moved(ahead, opposite(direction));
    }

    // The same, in any direction.
    [[nodiscard, gnu::flatten]] Cells pushable(const Cells& crates, const Cells& behind,
                                               const Cells& ahead) const {
        const auto along = [&](int by) {
            return ((behind << by) & (ahead >> by)) | ((behind >> by) & (ahead << by));
        };
        return crates & (along(1) | along(stride));
    }

    // The crates that a keeper on the cells `walkable` has room to pull that way.
    [[nodiscard]] Cells pullable(const Cells& crates, Direction direction,
                                 const Cells& walkable) const {
        const Direction back = opposite(direction);
        return crates & moved(walkable & moved(walkable, back), back);
    }

    // Where a lone crate on the open cells can be one push before it is on one of these.
    [[nodiscard]] Cells push_before(const Cells& cells, const Cells& open) const {
        return pushable(open, open, cells);
    }

    // Where a lone crate on the open cells can still be pushed to a goal from.
    [[nodiscard, gnu::flatten]] Cells live(const Cells& open) const {
        return closure(goals & open, [&](const Cells& cells) { return push_before(cells, open); });
    }

    // Crates that can never again be pushed on to a live cell, since walls and each other hold
    // them.
    [[nodiscard, gnu::flatten]] Cells frozen(Cells crates, const Cells& live_cells) const {
        for (;;) {
            const Cells open = floor - crates;
            const Cells loose = pushable(crates, open, open & live_cells);
            if (!loose.any()) return crates;
            crates = crates - loose;
        }
    }

    template <typename Spread>
    static Cells closure(Cells cells, const Spread& spread) {
        for (;;) {
            const Cells more = cells | spread(cells);
            if (more == cells) return cells;
            cells = more;
        }
    }
};

// Calls `use` with the smallest floorplan that holds the tiles.
template <typename Use>
auto with_floorplan(const Grid<Tile>& tiles, const Use& use) {
    const int cells = (tiles.width() - 1) * (tiles.height() - 2);
    if (cells <= Bits<2>::capacity) return use(Floorplan<2>::of(tiles));
    if (cells <= Bits<4>::capacity) return use(Floorplan<4>::of(tiles));
    if (cells <= Bits<16>::capacity) return use(Floorplan<16>::of(tiles));
    return use(Floorplan<max_side * max_side / 64>::of(tiles));
}

}  // namespace perennial::crates
