// Lays rooms along a path, links their stands by playing moves, and mends the cave with ladders. It
// then stocks the cave and has a bot play the route, taking away whatever the bot cannot get past.
// The weak point: the bot sees what is coming, so its win shows that a cave is fair to someone who
// knows it. Only its jumps are held to human timing, not its whip.
#include "content/burrow/v1/generator.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "content/burrow/bot.hpp"
#include "content/burrow/v1/ladders.hpp"
#include "content/burrow/v1/rooms.hpp"
#include "content/burrow/v1/stocking.hpp"

namespace perennial::burrow::v1 {
namespace {

constexpr int most_caves = 40;
constexpr int most_paths = 2000;
constexpr int most_ladders = 16;
constexpr int most_replays = 4;
constexpr int ticks_a_replay = 40'000;

using Cave = Generated<Level, Buttons>;

// One attempt.
class CaveBuilder {
public:
    CaveBuilder(const GeneratorInput& input, const GeneratorContext<Snapshot>& context, Rng& rng)
        : input_(&input), context_(&context), rng_(&rng) {}

    std::optional<Cave> build() {
        lay_rooms();
        if (!place_doors(level_, *rng_)) return reject("a door has no place");
        platforming::LinkGraph links(level_.terrain);
        if (!mend(links)) return reject("ladders cannot free every stand");
        const std::optional<Route> route = links.route({level_.entrance}, {level_.exit});
        if (!route || std::ssize(*route) >= most_route_cells)
            return reject("every route needs a precise jump");
        level_.route = cells_of(level_.entrance, *route);
        show("Find the quickest route whose jumps are forgiving");
        Stocker stocker(level_, links, (*input_)["kinds"], *rng_);
        stocker.add_treasure((*input_)["gold"]);
        show("Hide the treasure");
        stocker.add_enemies_off_route((*input_)["lurkers"]);
        return stock_and_play(stocker, *route);
    }

private:
    void show(const std::string& caption) const {
        context_->report([&] { return Stage<Snapshot>{caption, {level_}}; });
    }

    std::nullopt_t reject(const char* reason) const {
        context_->report([&] { return Stage<Snapshot>{"Drop the cave", {level_}, reason}; });
        return std::nullopt;
    }

    void lay_rooms() {
        for (int tries = 0; tries < most_paths && std::ssize(level_.path) < (*input_)["rooms"];
             ++tries)
            level_.path = draw_path(*rng_);
        const auto show_path = [&](const char* caption) {
            context_->report(
                [&] { return Stage<Snapshot>{caption, {.level = level_, .shows_path = true}}; });
        };
        show_path("Lay the solution path");
        fill_rooms(level_, has_hazard((*input_)["kinds"], Hazard::spikes) ? (*input_)["spikes"] : 0,
                   *rng_);
        show_path("Fill the rooms from templates");
    }

    bool mend(platforming::LinkGraph& links) {
        for (int ladders = 0;; ++ladders) {
            const Access access = access_in(level_, links);
            context_->report([&] {
                Snapshot snapshot{level_};
                for (const platforming::Stand stand : access.good)
                    snapshot.stands.push_back(stand.cell);
                for (const platforming::Stand stand : access.stuck)
                    snapshot.stuck.push_back(stand.cell);
                return Stage<Snapshot>{
                    fmt::format("{}: {} of {} cannot reach the exit",
                                ladders == 0 ? "Link the stands" : "Add a ladder",
                                access.stuck.size(), access.stuck.size() + access.good.size()),
                    std::move(snapshot)};
            });
            if (access.stuck.empty()) return true;
            if (ladders == most_ladders || !add_ladder(level_, access, links)) return false;
        }
    }

    // What is taken away is made up for elsewhere, except before the last replay.
    std::optional<Cave> stock_and_play(Stocker& stocker, const Route& route) {
        const int danger = (*input_)["danger"];
        for (int replay = 1; replay <= most_replays; ++replay) {
            if (replay < most_replays) stocker.add_danger(danger);
            if (danger_along(level_, level_.route) < danger - std::max(danger / 10, 1))
                return reject("the route has too little room for danger");
            show(replay == 1 ? "Add enemies and traps" : "Replace whatever hurt the bot");
            BotRun run = run_bot(level_, start_of(level_), route, context_->budget(ticks_a_replay));
            if (!run.has_left) return reject("the bot lost its way");
            if (run.is_unhurt_win()) {
                show("Keep it: the bot leaves unhurt");
                return Cave{level_, metrics_of(level_, level_.route, run.plan),
                            std::move(run.plan)};
            }
            std::ranges::sort(run.culprits, std::greater());
            for (const int culprit : run.culprits)
                level_.things.erase(level_.things.begin() + culprit);
        }
        return reject("the bot was hurt in every replay");
    }

    const GeneratorInput* input_;
    const GeneratorContext<Snapshot>* context_;
    Rng* rng_;
    Level level_;
};

}  // namespace

std::vector<Parameter> parameters() {
    // clang-format off
    return {
        {"danger",  "Enemies and traps near the route",                    0,  40, { 3,  6,  9, 12, 15, 18, 21, 24, 27, 30}},
        {"kinds",   "Snakes, then bats, spikes, idols, traps and spiders", 1,   6, { 1,  2,  3,  4,  5,  6,  6,  6,  6,  6}},
        {"lurkers", "Enemies and traps away from the route",               0,  30, { 3,  4,  5,  6,  7,  8,  9, 10, 11, 12}},
        {"spikes",  "Chance that a room has spikes, in percent",           0, 100, {40, 40, 40, 45, 50, 55, 60, 70, 80, 90}},
        {"rooms",   "Rooms on the solution path, at least",                4,  13, { 6,  6,  7,  7,  8,  8,  9,  9, 10, 10}},
        {"gold",    "Heaps of gold",                                       0,  60, {24, 24, 24, 26, 26, 28, 28, 30, 30, 32}},
    };
    // clang-format on
}

Generated<Level, Buttons> generate(const GeneratorInput& input,
                                   const GeneratorContext<Snapshot>& context) {
    Rng rng = input.rng("caves");
    for (int attempt = 0; attempt < most_caves; ++attempt) {
        if (std::optional<Cave> cave = CaveBuilder(input, context, rng).build())
            return *std::move(cave);
    }
    throw GenerationFailed("no cave was safe enough; lower danger, or raise rooms");
}

}  // namespace perennial::burrow::v1
