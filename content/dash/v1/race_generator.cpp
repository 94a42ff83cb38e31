// Builds a race from broad to narrow: an outline, a route of slides with the blocks that stop them,
// false routes, and last a pass that joins loose blocks into walls. Par stays exact
// throughout. The weak point is the route, which can wall itself in; it then backs up a few slides.
#include <algorithm>
#include <string>

#include "content/dash/level_form.hpp"
#include "content/dash/v1/generators.hpp"
#include "content/dash/v1/parameters.hpp"
#include "content/dash/v1/route.hpp"
#include "content/dash/v1/wall_shapes.hpp"

namespace perennial::dash::v1 {
namespace {

constexpr int most_candidates = 100;
constexpr int steps_for_each_slide = 5;
constexpr int most_slides_backed_up = 4;
constexpr int longest_bar = 4;
constexpr int fine_bars_a_cell = 14;

enum class WallPass : std::uint8_t { rough, fine };

class RaceBuilder {
public:
    RaceBuilder(const GeneratorInput& input, const GeneratorContext<MazeSnapshot>& context)
        : input_(&input),
          context_(&context),
          rng_(input.rng("race")),
          par_(draw_par(input, rng_)),
          decoys_(input["decoys"]) {}

    std::optional<Level> try_candidate() {
        outline_ = draw_outline((*input_)["width"], (*input_)["height"], rng_);
        context_->report([&] { return Stage<MazeSnapshot>{"Draw the outline", {outline_}}; });
        Route route = lay_route();
        if (route.slides < par_) return reject(route, "the route walls itself in");
        if (4 * distance(route.maze.start, route.maze.goal) <
            outline_.tiles.width() + outline_.tiles.height()) {
            return reject(route, "the route ends too near its start");
        }
        rework(route, WallPass::rough);
        show(route, "Add false routes, and ways out of traps");
        rework(route, WallPass::fine);
        fill_pockets(route.maze);
        graph_.rebuild(route.maze);
        if (graph_.count_traps() > 0) return reject(route, "the cube can be trapped");
        show(route, "Join loose blocks into walls");
        context_->report(
            [&] { return Stage<MazeSnapshot>{"Put the goal at the route's end", {route.maze}}; });
        return Level{Kind::race, route.maze, clock_ticks_for(par_, (*input_)["pace"]), par_};
    }

private:
    Route lay_route() {
        std::vector<Route> laid{Route::begin(outline_, rng_)};
        for (int step = 0; step < steps_for_each_slide * par_ && laid.back().slides < par_;
             ++step) {
            if (std::optional<Route> longer = extended(laid.back(), graph_, rng_)) {
                laid.push_back(std::move(*longer));
                show(laid.back(), "Lay a slide, stop it, and block the short cuts");
            } else {
                const int back = rng_.between(1, most_slides_backed_up);
                laid.resize(std::max(1, static_cast<int>(laid.size()) - back));
            }
        }
        return laid.back();
    }

    std::optional<int> faults(const Maze& maze) {
        return race_penalty(graph_, maze, par_, decoys_);
    }

    // Builds and knocks down short bars of wall off the route, and keeps each change that is for
    // the better.
    void rework(Route& route, WallPass pass) {
        const auto raggedness_of = [=](const Maze& maze) {
            return pass == WallPass::fine ? raggedness(maze) : 0;
        };
        const int bars = route.maze.tiles.area() * (pass == WallPass::fine ? fine_bars_a_cell : 1);
        int cost = faults(route.maze).value_or(0) + raggedness_of(route.maze);
        for (int bar = 0; bar < bars && cost > 0; ++bar) {
            const std::optional<Maze> changed = with_a_bar(route);
            if (!changed) continue;
            const int ragged = raggedness_of(*changed);
            const std::optional<int> faulty = ragged < cost ? faults(*changed) : std::nullopt;
            if (!faulty || *faulty + ragged >= cost) continue;
            cost = *faulty + ragged;
            route.maze = *changed;
        }
    }

    std::optional<Maze> with_a_bar(const Route& route) {
        const auto is_spare = [&](Cell cell) {
            return !outline_.is_wall(cell) && route.roles[cell] == CellRole::none;
        };
        Cell at = draw_inner_cell(route.maze, rng_);
        if (!is_spare(at)) return std::nullopt;
        const Direction direction = rng_.pick(directions);
        const Tile tile = route.maze.is_wall(at) ? Tile::floor : Tile::wall;
        Maze maze = route.maze;
        for (int left = rng_.between(1, longest_bar); left > 0 && is_spare(at); --left) {
            maze.tiles[at] = tile;
            at = at + direction;
        }
        return maze;
    }

    void show(const Route& route, std::string_view caption) const {
        context_->report(
            [&] { return Stage<MazeSnapshot>{std::string(caption), route.snapshot()}; });
    }

    [[nodiscard]] std::nullopt_t reject(const Route& route, std::string_view reason) const {
        context_->report([&] {
            return Stage<MazeSnapshot>{"Drop the candidate", route.snapshot(), std::string(reason)};
        });
        return std::nullopt;
    }

    const GeneratorInput* input_;
    const GeneratorContext<MazeSnapshot>* context_;
    Rng rng_;
    int par_;
    int decoys_;
    Maze outline_;
    StopGraph graph_{Kind::race};
};

}  // namespace

Level build_race(const GeneratorInput& input, const GeneratorContext<MazeSnapshot>& context) {
    RaceBuilder builder(input, context);
    for (int candidate = 0; candidate < most_candidates; ++candidate) {
        if (std::optional<Level> level = builder.try_candidate()) return std::move(*level);
    }
    throw GenerationFailed("the route does not fit; lower par, or raise width or height");
}

}  // namespace perennial::dash::v1
