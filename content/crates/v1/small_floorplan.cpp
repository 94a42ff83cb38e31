#include "content/crates/v1/small_floorplan.hpp"

#include <vector>

#include "engine/search/search.hpp"

namespace perennial::crates::v1 {
namespace {

// The game in which a crate, once left for another, is on its goal and stays there.
struct OneAtATimeSearch {
    struct State {
        Cells crates;
        Cells walkable;
        Cells waiting;    // Not pushed yet.
        Cells in_hand{};  // The crate pushed last.
        Cells course{};   // From where it can get to a goal while the others stand still.

        bool operator==(const State&) const = default;
        [[nodiscard]] std::uint64_t hash() const { return walkable.hash(crates.hash()); }
    };
    using Move = Direction;

    const SmallFloorplan* plan;

    [[nodiscard]] bool is_goal(const State& state) const { return state.crates == plan->goals; }

    template <typename Visit>
    void expand(const State& state, const Visit& visit) const {
        const Cells& crates = state.crates;
        const auto push = [&](const Cells& crate, const Cells& course) {
            for_each_direction([&](Direction direction) {
                if (!plan->pushable(crate, direction, state.walkable, course).any()) return;
                const Cells pushed = plan->moved(crate, direction);
                const Cells after = (crates - crate) | pushed;
                visit(direction, State{after, plan->flood(crate, plan->floor - after),
                                       state.waiting - crate, pushed, course});
            });
        };
        push(state.in_hand, state.course);
        if ((state.in_hand - plan->goals).any()) return;
        // Those that are home are as good as walls to the rest.
        if ((state.waiting - plan->live(plan->floor - (crates - state.waiting))).any()) return;
        plan->pushable(state.waiting, state.walkable, plan->floor - crates).for_each([&](int cell) {
            push(Cells::only(cell), plan->live(plan->floor - crates.toggled(cell)));
        });
    }
};

}  // namespace

SmallFloorplan solid_floorplan(int width, int height) {
    return {width + 1, height};
}

Cells ground_of(const SmallFloorplan& plan) {
    Cells ground;
    for (int index = 0; index < plan.stride * plan.rows; ++index) {
        if (index % plan.stride != plan.stride - 1) ground = ground.toggled(index);
    }
    return ground;
}

Cells dead_ends(const SmallFloorplan& plan, const Cells& cells) {
    Cells once;
    Cells twice;
    for (const Direction direction : directions) {
        const Cells neighboured = plan.moved(cells, direction);
        twice = twice | (once & neighboured);
        once = once | neighboured;
    }
    return cells - twice;
}

Cells blocks_in(const SmallFloorplan& plan, Cells cells, int width, int height) {
    while (--width > 0) cells = cells & plan.moved(cells, Direction::left);
    while (--height > 0) cells = cells & plan.moved(cells, Direction::up);
    return cells;
}

int draw_cell(const Cells& cells, Rng& rng) {
    return cells.nth(rng.below(cells.count()));
}

Yard yard_on(const SmallFloorplan& plan, const Cells& crates, int keeper) {
    Yard yard{Grid<Tile>(plan.stride + 1, plan.rows + 2, Tile::wall)};
    plan.floor.for_each([&](int index) {
        yard.tiles[plan.cell_at(index)] = plan.goals.has(index) ? Tile::goal : Tile::floor;
    });
    crates.for_each([&](int index) { yard.start.crates.push_back(plan.cell_at(index)); });
    if (keeper >= 0) yard.start.keeper = plan.cell_at(keeper);
    return yard;
}

[[gnu::flatten]] bool needs_interleaving(const SmallFloorplan& plan, const Position<2>& start) {
    const OneAtATimeSearch game{&plan};
    SearchTree<OneAtATimeSearch> tree(
        {start.crates, plan.walkable(start.crates, start.keeper), start.crates});
    // Depth first, since most levels can be won this way, and any win will do.
    for (std::vector<int> waiting{0}; !waiting.empty();) {
        const int node = waiting.back();
        waiting.pop_back();
        if (game.is_goal(tree.state(node))) return false;
        int child = tree.size();
        tree.expand(game, node);
        for (; child < tree.size(); ++child) waiting.push_back(child);
    }
    return true;
}

}  // namespace perennial::crates::v1
