// Walls, then obstacles, then fruit. A board made by chance is seldom right, so one item at a time
// is then moved, and the move kept unless it leaves the board further from the parameters. The weak
// point is a low par with many obstacles, since few swipes cannot need them all.
#include "content/pairs/v1/generator.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "content/pairs/solver.hpp"
#include "content/pairs/v1/draft.hpp"

namespace perennial::pairs::v1 {
namespace {

constexpr int moves_a_board = 250;
constexpr int positions_a_search = 4000;
constexpr int positions_in_all = 1'600'000;
constexpr int positions_for_setting_up = 20;
// A par this far above the requested one is not worth telling from none.
constexpr int swipes_overlooked = 2;
constexpr int faults_of_no_solution = 100;

struct Evaluation {
    int faults = faults_of_no_solution;  // How far it is from the parameters.
    int par = 0;
    std::vector<int> idle{};  // Stones and obstacles without which par is the same.
};

class Generator {
public:
    Generator(const GeneratorInput& input, const GeneratorContext<Board>& context)
        : input_(&input),
          context_(&context),
          rng_(input.rng("board")),
          least_par_(input["par"]),
          most_par_(least_par_ + input["spread"]) {}

    Board run() {
        while (positions_ < positions_in_all) {
            positions_ += moves_a_board;
            std::optional<Draft> draft = place_items();
            if (draft && refine(*draft)) return draft->board();
        }
        throw GenerationFailed(
            "no board needed all that is on it for that par; change par, raise spread, width or "
            "height, or lower positions, walls, pairs, stones, stumps, gates or mud");
    }

private:
    void report(const Draft& draft, std::string_view caption,
                std::string_view rejection = {}) const {
        context_->report([&] {
            return Stage<Board>{std::string(caption), draft.board(), std::string(rejection)};
        });
    }

    std::optional<Draft> place_items() {
        using enum BoardItem::Kind;
        const GeneratorInput& input = *input_;
        Draft draft(raise_walls(input["width"], input["height"], input["walls"], rng_));
        report(draft, "Raise the walls");
        bool has_room = true;
        const auto add = [&](const BoardItem& item, int count) {
            while (count-- > 0) has_room = draft.add(item, rng_) && has_room;
        };
        add({stump}, input["stumps"]);
        add({mud}, input["mud"]);
        add({gate}, input["gates"]);
        add({stone}, input["stones"]);
        report(draft, "Place obstacles and stones");
        has_room = draft.add_pairs(input["pairs"], rng_) && has_room;
        report(draft, "Place the fruit", has_room ? "" : "there is no room for it all");
        return has_room ? std::optional(draft) : std::nullopt;
    }

    bool refine(Draft& draft) {
        Evaluation best = evaluate(draft, faults_of_no_solution);
        for (int move = 0; move < moves_a_board && best.faults > 0 && positions_ < positions_in_all;
             ++move) {
            const bool moves_idle_item = !best.idle.empty() && rng_.chance(50);
            const int index = moves_idle_item ? rng_.pick(best.idle)
                                              : rng_.below(static_cast<int>(draft.items().size()));
            Draft changed = draft;
            if (!changed.move(index, rng_)) continue;
            Evaluation evaluation = evaluate(changed, best.faults);
            if (evaluation.faults > best.faults) continue;
            if (evaluation.faults < best.faults) {
                report(changed, fmt::format("Move things about: par {}, {} idle", evaluation.par,
                                            evaluation.idle.size()));
            }
            draft = std::move(changed);
            best = std::move(evaluation);
        }
        report(draft, "Check that par needs every stone and obstacle", rejection_of(best));
        return best.faults == 0;
    }

    static std::string_view rejection_of(const Evaluation& evaluation) {
        if (evaluation.faults == 0) return "";
        if (evaluation.par == 0) return "it has no short solution";
        return evaluation.faults > std::ssize(evaluation.idle)
                   ? "par or the positions are not as wanted"
                   : "par does not need one of them";
    }

    Route route_on(const Board& board, int most_swipes) {
        Route route = shortest_route(Tray(board), board.start, context_->budget(positions_a_search),
                                     most_swipes);
        positions_ += route.positions + positions_for_setting_up;
        return route;
    }

    // Stops counting once there are more faults than `tolerated`.
    Evaluation evaluate(const Draft& draft, int tolerated) {
        const Route route = route_on(draft.board(), most_par_ + swipes_overlooked);
        if (route.verdict != Verdict::solved) return {};
        const auto par = static_cast<int>(route.moves.size());
        Evaluation evaluation{std::max({0, least_par_ - par, par - most_par_}), par};
        // With few positions nearly every swipe is forced, however many there are.
        const int wanted = (*input_)["positions"];
        if (route.positions < wanted)
            evaluation.faults += 1 + 3 * (wanted - route.positions) / wanted;
        for (int index = 0; index < std::ssize(draft.items()) && evaluation.faults <= tolerated;
             ++index) {
            if (draft.items()[index].kind == BoardItem::Kind::fruit) continue;
            const Route without = route_on(draft.board(index), par);
            if (without.verdict != Verdict::out_of_budget && std::ssize(without.moves) != par)
                continue;
            evaluation.idle.push_back(index);
            ++evaluation.faults;
        }
        return evaluation;
    }

    const GeneratorInput* input_;
    const GeneratorContext<Board>* context_;
    Rng rng_;
    int least_par_;
    int most_par_;
    int positions_ = 0;
};

}  // namespace

std::vector<Parameter> parameters() {
    // clang-format off
    return {
        par_parameter,
        {"spread",    "How many more swipes it may take",      0, 10,          {0,  0,  0,  0,  0,   0,   1,   1,   1,   3}},
        {"positions", "Positions within par swipes, at least", 1, 1000,        {5, 20, 40, 50, 85, 110, 150, 200, 260, 350}},
        {"pairs",     "Pairs of fruit",                        1, fruit_kinds, {1,  2,  2,  2,  2,   3,   3,   3,   3,   4}},
        {"width",     "Cells across",                          3, max_side,    {4,  5,  5,  5,  5,   6,   6,   6,   6,   6}},
        {"height",    "Cells down",                            3, max_side,    {4,  4,  4,  5,  5,   5,   5,   6,   6,   6}},
        {"walls",     "Cells walled off, at most",             0, 12,          {2,  4,  4,  4,  4,   6,   6,   8,   6,   6}},
        {"stumps",    "Stumps, which never move",              0, 5,           {1,  1,  1,  1,  1,   1,   1,   1,   2,   2}},
        {"stones",    "Stones, which slide with the fruit",    0, 3,           {0,  0,  1,  0,  1,   1,   1,   1,   1,   1}},
        {"gates",     "Edges that can be crossed one way",     0, 5,           {0,  0,  0,  2,  1,   0,   1,   2,   2,   2}},
        {"mud",       "Puddles of mud",                        0, 3,           {0,  0,  0,  0,  0,   1,   1,   1,   1,   1}},
    };
    // clang-format on
}

Generated<Level, Direction> generate(const GeneratorInput& input,
                                     const GeneratorContext<Board>& context) {
    const Level level = solved_level(Generator(input, context).run());
    return {level, {std::int64_t{level.par()}}, Plan<Direction>::untimed(level.best.moves)};
}

}  // namespace perennial::pairs::v1
