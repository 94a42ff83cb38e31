// A level, and what is to be done with it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "engine/formats/code_list.hpp"
#include "engine/formats/level_file.hpp"
#include "game/profile/run.hpp"

namespace perennial {

// The screens that need no level.
enum class ScreenId : std::uint8_t {
    home,
    today,
    garden,
    contest,
    lab,
    collection,
    settings,
    board,
    season,
    awards,  // Of the board in view.
};

struct PackPosition {
    std::shared_ptr<const CodeList> pack;
    int index = 0;
    bool is_tour = false;  // One of the game's own, which never displaces the player's pack.

    [[nodiscard]] bool is_at_end() const { return index + 1 == pack->size(); }
};

struct PlayRequest {
    Code code;
    std::optional<Run> run{};  // If the level is part of one.
    ScreenId back = ScreenId::home;
    // At most one of these three.
    std::optional<Replay> watch{};
    std::optional<Replay> take_over{};
    std::optional<Replay> rival{};
    std::optional<ReportDetails> report{};  // That `watch` came in.
    std::optional<PackPosition> in_pack{};
    std::string title{};  // If its file gave it one.
    // `take_over` is the player's own try, wound back, so it helps this try and no later one.
    bool is_practice = false;
    // `watch` is a leaderboard's entry, which has been verified and has no checkpoints left.
    bool is_verified = false;

    static PlayRequest of(const Run& run) { return {run.code(), run}; }

    // The first level from that position on whose code can be read; empty if there is none.
    static std::optional<PlayRequest> of(PackPosition from, ScreenId back, Catalog catalog) {
        for (; from.index < from.pack->size(); ++from.index) {
            if (const std::optional<PackLevel> level = from.pack->level(from.index, catalog))
                return PlayRequest{
                    .code = level->code, .back = back, .in_pack = from, .title = level->title};
        }
        return std::nullopt;
    }
};

// One try at a level, to share or to report.
struct Attempt {
    Code code;
    Replay replay;
    std::string context;
};

}  // namespace perennial
