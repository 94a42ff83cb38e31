// Wins to share: a level's own solution, played more slowly or with more tries.
#pragma once

#include <memory>
#include <string>

#include "engine/rules/playback.hpp"
#include "game/sharing/result_line.hpp"

namespace perennial {

struct Win {
    // `pause_ticks` ticks pass before each move but the first, which only a puzzle or a clock
    // allows.
    explicit Win(const Code& code, int pause_ticks = 0, const Tally& tally = {},
                 Carry carried_in = 0)
        : level(make_level(code)), play(level->start(carried_in)) {
        Plan<ActionNumber> plan = level->solve({}).plan;
        int delay = -pause_ticks;
        for (auto& step : plan.steps) step.tick += delay += pause_ticks;
        plan.final_tick += delay;
        play->restore(tally);
        Playback(plan).finish(*play);
    }

    [[nodiscard]] std::string line(std::string_view name) const {
        return result_line(name, *play).value_or("");
    }

    std::shared_ptr<const AnyLevel> level;
    std::unique_ptr<AnyPlaythrough> play;
};

}  // namespace perennial
