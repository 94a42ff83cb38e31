// A sky writes its own sequences from a seed (sky.hpp), so the generator only draws seeds and
// judges them: the sky must reverse often enough to be worth playing, and a bot that reacts late
// must win without coming near death. The weak point: a player who scores at another rate meets
// another order of sequences, so the bot's win shows that the level is fair, not every run of it.
#include "content/spin/v1/generator.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "content/spin/bot.hpp"

namespace perennial::spin::v1 {
namespace {

constexpr int most_skies = 400;

// A stage for each sequence, showing the forecast as far as its end.
void report_sequences(const Forecast& whole, const GeneratorContext<Forecast>& context) {
    Forecast so_far{whole.ticks, whole.first_course};
    context.report([&] { return Stage<Forecast>{"Set the sky turning", so_far}; });
    for (auto change = whole.changes.begin(); change != whole.changes.end(); ++change) {
        so_far.changes.push_back(*change);
        if (change + 1 != whole.changes.end() && !change[1].queued.starts_sequence) continue;
        context.report([&] {
            const auto names = sequences()[change->queued.sequence].cues |
                               std::views::transform([](Cue cue) { return effect_of(cue).name; });
            return Stage<Forecast>{fmt::format("Queue a sequence: {}", fmt::join(names, ", ")),
                                   so_far};
        });
    }
}

}  // namespace

std::vector<Parameter> parameters() {
    std::vector<Parameter> all = level_fields.parameters();
    // clang-format off
    all.insert(all.end(), {
        {"reversals", "Reversals before the target, at least",       0,  40, {  1,   3,   5,   6,   8,  10,  12,  15,  19,  22}},
        {"lateness",  "Milliseconds by which the checking bot lags", 250, 800, {250, 250, 250, 250, 250, 250, 250, 250, 250, 250}},
        {"harm",      "Damage that the bot may suffer, at most",     5,  99, { 50,  50,  50,  50,  50,  50,  50,  50,  50,  50}},
    });
    // clang-format on
    return all;
}

Generated<Level, Action> generate(const GeneratorInput& input,
                                  const GeneratorContext<Forecast>& context) {
    return find_sky(level_fields.set(0, input), input, context, nullptr);
}

Generated<Level, Action> find_sky(Level level, const GeneratorInput& input,
                                  const GeneratorContext<Forecast>& context,
                                  const SkyCheck& further_check) {
    Rng rng = input.rng("skies");
    bool any_reversed_enough = false;
    const char* further_fault = nullptr;
    for (int attempt = 0; attempt < most_skies; ++attempt) {
        level.seed = rng.next();
        Forecast forecast = forecast_of(level);
        const auto show = [&](const char* caption, const char* rejection) {
            context.report([&] { return Stage<Forecast>{caption, forecast, rejection}; });
        };
        report_sequences(forecast, context);
        if (forecast.reversals() < input["reversals"]) {
            show("Drop the sky", "it reverses too seldom");
            continue;
        }
        any_reversed_enough = true;
        auto [solution, damage] =
            run_late_bot(level, {Sky(level)}, input["lateness"], context.budget(max_search_nodes));
        forecast.damage = std::move(damage);
        if (std::ranges::max(forecast.damage) > input["harm"]) {
            show("Drop the sky", "a late player is hurt too badly");
            continue;
        }
        if (const char* const fault = further_check ? further_check(level, forecast) : nullptr) {
            further_fault = fault;
            show("Drop the sky", fault);
            continue;
        }
        show("Keep it: a player who reacts late wins", "");
        return {level, metrics_of(level, forecast), std::move(solution.plan)};
    }
    if (further_fault != nullptr) {
        throw GenerationFailed(fmt::format(
            "no sky was kept, the last because {}; raise target, tempo or harm", further_fault));
    }
    throw GenerationFailed(
        any_reversed_enough
            ? "every sky hurt the bot too badly; raise harm, or lower lateness or tempo"
            : "no sky reversed often enough; lower reversals, or raise target or head_start");
}

}  // namespace perennial::spin::v1
