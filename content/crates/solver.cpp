#include "content/crates/solver.hpp"

#include <algorithm>

#include "content/crates/matching.hpp"
#include "content/crates/pruning.hpp"
#include "engine/search/cheapest_first.hpp"

namespace perennial::crates {
namespace {

// Where lines count too, a push costs this many of them.
constexpr int lines_in_a_push = 4096;
constexpr int tidying_nodes = 60'000;
constexpr int most_bounded_pushes = 240;
static_assert((most_bounded_pushes + 1) * lines_in_a_push < Distances::never);

struct PushMove {
    std::int16_t crate = 0;
    Direction direction = Direction::up;
    std::uint8_t pushes = 0;
};

template <int Words>
class PushSearch {
public:
    using State = Position<Words>;
    using Move = PushMove;
    using Cells = Bits<Words>;

    PushSearch(const Floorplan<Words>& plan, Objective objective)
        : plan_(plan),
          live_(plan.live(plan.floor)),
          distances_(objective == Objective::pushes_then_lines_bounded
                         ? Distances::with_lines(plan, lines_in_a_push)
                         : Distances(plan)),
          objective_(objective) {}
    PushSearch(const PushSearch&) = delete;
    PushSearch& operator=(const PushSearch&) = delete;
    ~PushSearch() = default;

    [[nodiscard]] bool is_goal(const State& state) const { return state.crates == plan_.goals; }

    template <typename Visit>
    void expand(const State& state, const Visit& visit) {
        const Cells walkable = plan_.walkable(state.crates, state.keeper);
        const Cells ahead = live_ - state.crates;
        Cells worth_pushing = state.crates;
        if (const std::optional<Cells> fence = urgent_fence(plan_, live_, state.crates, walkable)) {
            const bool can_open = std::ranges::any_of(directions, [&](Direction direction) {
                return plan_.pushable(*fence, direction, walkable, ahead).any();
            });
            // Going there at once may break a line in two.
            if (objective_ == Objective::pushes || !can_open) worth_pushing = *fence;
        }
        is_matched_ = false;
        for (const Direction direction : directions) {
            plan_.pushable(worth_pushing, direction, walkable, ahead).for_each([&](int crate) {
                push_along(state.crates, crate, direction, visit);
            });
        }
    }

private:
    template <typename Visit>
    void push_along(const Cells& before, int crate, Direction direction, const Visit& visit) {
        const Cells others = before.toggled(crate);
        const int step = plan_.step(direction);
        PushMove push_move{static_cast<std::int16_t>(crate), direction, 1};
        for (int to = crate + step;; to += step, ++push_move.pushes) {
            const Cells after = others.toggled(to);
            if (is_deadlocked(plan_, live_, after, to)) return;
            const int cost =
                objective_ == Objective::pushes ? 1 : push_move.pushes * lines_in_a_push + 1;
            visit(push_move, plan_.position(after, to - step), cost,
                  [&] { return bound(before, crate, to); });
            if (objective_ == Objective::pushes) return;
            if (!(plan_.moved(Cells::only(to), direction) & (live_ - others)).any()) return;
        }
    }

    std::optional<int> bound(const Cells& before, int from, int to) {
        if (!is_matched_) matched_.match(before);
        is_matched_ = true;
        rematched_ = matched_;
        rematched_.move(from, to);
        const std::optional<int> pushes = rematched_.pushes();
        if (!pushes || objective_ != Objective::pushes_then_lines) return pushes;
        return *pushes * lines_in_a_push + (before.toggled(from).toggled(to) - plan_.goals).count();
    }

    Floorplan<Words> plan_;
    Cells live_;
    Distances distances_;
    Objective objective_;
    Matching matched_{distances_};  // Of the state being expanded, once that is needed.
    Matching rematched_{distances_};
    bool is_matched_ = false;
};

void extend(std::vector<Line>& lines, const Line& more) {
    const bool goes_on =
        !lines.empty() && lines.back().direction == more.direction &&
        lines.back().from + offset(more.direction) * lines.back().pushes == more.from;
    if (!goes_on) return lines.push_back(more);
    lines.back().pushes += more.pushes;
}

template <int Words>
PushSolution search_plan(const Floorplan<Words>& plan, const Position<Words>& from,
                         Objective objective, const Budget& budget) {
    const int crates = from.crates.count();
    if (crates != plan.goals.count()) return {Verdict::impossible};
    if (crates > max_crates_solved) return {Verdict::out_of_budget};
    const int weight = std::max({1, crates * crates / 100, Words * Words / 64});
    PushSearch<Words> pushing(plan, objective);
    const Path<PushMove> path = cheapest_first(pushing, from, {budget.nodes / weight, budget.stop});
    PushSolution found{path.verdict};
    for (const PushMove& push_move : path.moves)
        extend(found.lines, {plan.cell_at(push_move.crate), push_move.direction, push_move.pushes});
    return found;
}

}  // namespace

PushSolution search(const Grid<Tile>& tiles, const Placement& from, Objective objective,
                    const Budget& budget) {
    if (!stuck_crates(tiles, from).empty()) return {Verdict::impossible};
    return with_floorplan(tiles, [&](const auto& plan) {
        return search_plan(plan, plan.position_of(tiles, from), objective, budget);
    });
}

PushSolution best_solution(const Grid<Tile>& tiles, const Placement& from, const Budget& budget) {
    PushSolution found = search(tiles, from, Objective::pushes, budget);
    if (found.verdict != Verdict::solved || found.pushes() >= lines_in_a_push) return found;
    const Objective objective = found.pushes() <= most_bounded_pushes
                                    ? Objective::pushes_then_lines_bounded
                                    : Objective::pushes_then_lines;
    const PushSolution tidier =
        search(tiles, from, objective, {std::min(budget.nodes, tidying_nodes), budget.stop});
    return tidier.verdict == Verdict::solved ? tidier : found;
}

std::vector<Cell> stuck_crates(const Grid<Tile>& tiles, const Placement& now) {
    return with_floorplan(tiles, [&](const auto& plan) {
        const auto crates = plan.position_of(tiles, now).crates;
        const auto live = plan.live(plan.floor);
        const auto hopeless = (crates - live) | (plan.frozen(crates, live) - plan.goals);
        std::vector<Cell> stuck;
        for (const Cell crate : now.crates) {
            const Tile tile = tiles[crate];
            if (is_inside(tile) ? hopeless.has(plan.index_of(crate)) : !is_goal(tile))
                stuck.push_back(crate);
        }
        return stuck;
    });
}

}  // namespace perennial::crates
