// Grows a route by hill climbing: changes a wall, an end or a piece, and keeps each change that
// leaves the maze no worse. The route is lengthened in steps, with one more piece for each, so that
// the pieces are spread along it. A race's walls are then tidied. The weak point is that a climb
// can stall; it then begins again from a new outline.
#include "content/dash/v2/generator.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "content/dash/level_form.hpp"
#include "content/dash/v1/generators.hpp"
#include "content/dash/v1/wall_shapes.hpp"
#include "content/dash/v2/changes.hpp"
#include "content/dash/v2/evaluator.hpp"

namespace perennial::dash::v2 {
namespace {

constexpr int most_work = 20'000'000;
constexpr int patience = 250;  // Changes without a gain.
constexpr int tidying_bars_a_cell = 6;
constexpr int no_limit = std::numeric_limits<int>::max();

class MazeBuilder {
public:
    MazeBuilder(const Recipe& recipe, Evaluator& evaluator, Rng& rng,
                const GeneratorContext<MazeSnapshot>& context)
        : recipe_(&recipe),
          evaluator_(&evaluator),
          rng_(&rng),
          context_(&context),
          changer_(recipe, rng),
          maze_(changer_.first_draft()) {}

    std::optional<Maze> build() {
        show("Draw an outline, and scatter walls in it");
        const auto steps = static_cast<int>(recipe_->pieces.size()) + 1;
        for (int step = 1; step < steps; ++step) {
            if (!climb_to(recipe_->par * step / steps)) return drop("the route stops growing");
            changer_.add_piece(maze_, recipe_->pieces[step - 1], evaluation_.route);
            show("Lay a piece on the route");
        }
        if (!climb_to(recipe_->par))
            return drop("no change brings it to par with every piece needed");
        maze_.goal = evaluation_.goal;
        show("Put the goal at the route's end");
        if (recipe_->kind == Kind::race && !tidy()) return drop("the cube can be trapped");
        v1::fill_pockets(maze_);
        show("Wall up what cannot be reached");
        return maze_;
    }

private:
    bool change(Maze& maze) {
        const std::vector<Cell>& idle = evaluation_.idle_pieces;
        if (!idle.empty() && rng_->chance(12))
            return changer_.move_piece(maze, rng_->pick(idle), evaluation_.route);
        if (!evaluation_.pieces.empty() && rng_->chance(10))
            return changer_.move_piece(maze, rng_->pick(evaluation_.pieces), evaluation_.route);
        if (rng_->chance(recipe_->kind == Kind::round_trip ? 25 : 6))
            return changer_.move_end(maze);
        return changer_.change_walls(maze, evaluation_.route);
    }

    bool climb_to(int par) {
        evaluation_ = evaluator_->evaluate(maze_, par, no_limit);
        Maze changed;
        for (int idle = 0; idle < patience && evaluation_.cost > 0; ++idle) {
            changed = maze_;
            if (!change(changed)) continue;
            Evaluation evaluation = evaluator_->evaluate(changed, par, evaluation_.cost);
            if (evaluation.cost > evaluation_.cost) continue;
            const bool has_gained = evaluation.cost < evaluation_.cost;
            std::swap(maze_, changed);
            evaluation_ = std::move(evaluation);
            if (!has_gained) continue;
            idle = 0;
            show("Change a wall, an end or a piece, to improve the route");
        }
        return evaluation_.cost == 0;
    }

    std::optional<int> faults_of(const Maze& maze) {
        return v1::race_penalty(graph_, maze, recipe_->par, recipe_->decoys);
    }

    // Opens traps, adds false routes and joins loose blocks into walls. False if a trap is left.
    bool tidy() {
        const std::vector<Cell> route = route_cells();
        int faults = faults_of(maze_).value_or(0);
        Maze changed;
        for (int bar = 0; bar < maze_.tiles.area() * tidying_bars_a_cell; ++bar) {
            changed = maze_;
            const Cell from = changer_.any_cell();
            const Cell to = changer_.toggle_bar(changed, from);
            const auto is_blocked = [&](Cell cell) { return changed.is_wall(cell); };
            if (changed.tiles[from] == maze_.tiles[from] || std::ranges::any_of(route, is_blocked))
                continue;
            const int rougher =
                v1::raggedness_near(changed, from, to) - v1::raggedness_near(maze_, from, to);
            const std::optional<int> left = rougher < faults ? faults_of(changed) : std::nullopt;
            if (!left || *left + rougher >= faults) continue;
            if (evaluator_->evaluate(changed, recipe_->par, 0).cost > 0) continue;
            std::swap(maze_, changed);
            faults = *left;
        }
        evaluation_ = evaluator_->evaluate(maze_, recipe_->par, no_limit);
        show("Open traps, add false routes, and join loose blocks into walls");
        graph_.rebuild(maze_);
        return graph_.count_traps() == 0;
    }

    [[nodiscard]] std::vector<Cell> route_cells() const {
        std::vector<Cell> cells;
        for (const Slide& made : evaluation_.route)
            made.for_each_cell([&](Cell cell) { cells.push_back(cell); });
        return cells;
    }

    void show(const char* caption, const char* rejection = "") const {
        context_->report(
            [&] { return Stage<MazeSnapshot>{caption, {maze_, route_cells()}, rejection}; });
    }

    [[nodiscard]] std::nullopt_t drop(const char* reason) const {
        show("Drop the candidate", reason);
        return std::nullopt;
    }

    const Recipe* recipe_;
    Evaluator* evaluator_;
    Rng* rng_;
    const GeneratorContext<MazeSnapshot>* context_;
    MazeChanger changer_;
    Maze maze_;
    Evaluation evaluation_;
    v1::StopGraph graph_{Kind::race};
};

}  // namespace

Generated<Level, Direction> generate_level(Kind kind, const GeneratorInput& input,
                                           const GeneratorContext<MazeSnapshot>& context) {
    Rng rng = input.rng("dash 2");
    const Recipe recipe(kind, input, rng);
    Evaluator evaluator(recipe);
    while (evaluator.work() < most_work) {
        std::optional<Maze> maze = MazeBuilder(recipe, evaluator, rng, context).build();
        if (!maze) continue;
        const int clock_ticks = kind == Kind::trail ? 0 : clock_ticks_for(recipe.par, recipe.pace);
        return v1::with_proof({kind, std::move(*maze), clock_ticks, recipe.par}, context);
    }
    throw GenerationFailed(
        "no maze has such a route; lower par, stride or the pieces, or raise width or height");
}

}  // namespace perennial::dash::v2
