#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/play/any_playthrough.hpp"
#include "engine/play/playback.hpp"
#include "game/cli/command.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/window.hpp"

namespace perennial {
namespace {

// Everything is checked before a window opens, so that a fault is told where it was typed.
Opening read_opening(const Invocation& call) {
    if (!call.has("WHAT")) return {};
    const std::string text = call.text("WHAT");
    if (std::error_code ignored; !std::filesystem::is_regular_file(text, ignored)) {
        const auto mode = std::ranges::find(call.catalog, fold_name(text), &Mode::id);
        if (mode != call.catalog.end()) return {&*mode};
        const std::string first_word = call.all("WHAT").front();
        const auto begins_code = [&](const Mode& each) { return first_word.starts_with(each.id); };
        const bool is_plain_word =
            first_word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
        if (is_plain_word && std::ranges::none_of(call.catalog, begins_code)) {
            throw BadInput(in_quotes(first_word) +
                           " is no command, mode, code or file (see --help)");
        }
    }
    const LevelFile file = read_level_argument(text, call.catalog);
    if (file.codes.size() > 1) {
        throw BadInput("the file holds " + counted(std::ssize(file.codes), "level") +
                       "; play takes one");
    }
    // A report that does not hold in this build is the very thing that its reader needs to see.
    if (!file.report) {
        const std::shared_ptr<const AnyLevel> level = serve(file.codes.front());
        if (const auto fault = file.replay
                                   ? rerun(*file.replay, *level->start(file.replay->carried_in))
                                   : std::nullopt) {
            throw BadInput("the replay cannot be played: " + *fault);
        }
    }
    return {nullptr, file.codes.front(), file.replay, file.report};
}

Exit run_play(const Invocation& call) {
    open_game(call.catalog, read_opening(call), *call.console.err);
    return Exit::success;
}

}  // namespace

Command play_command() {
    return {"play",
            "Open the game",
            {{Option::Kind::many, "WHAT", "",
              "A level to play, a mode's endless run, or a replay or report to watch"}},
            {"play", "play hop", "play HOP-1500-0000-0180", "play win.json"},
            run_play};
}

}  // namespace perennial
