#include <algorithm>
#include <ostream>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/rules/playback.hpp"
#include "game/cli/command.hpp"
#include "game/cli/each_level.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/level_text.hpp"
#include "game/cli/window.hpp"
#include "game/disk/files.hpp"
#include "game/sharing/replay_part.hpp"

namespace perennial {
namespace {

StageObserver step_printer(std::ostream& out) {
    return [&out, count = 0](const Stage<AnySnapshot>& stage) mutable {
        out << fmt::format("Step {}. {}{}{}\n{}\n", ++count, stage.caption,
                           stage.rejection.empty() ? "" : ": ", stage.rejection,
                           stage.snapshot.text());
    };
}

std::string as_comments(const std::string& text) {
    std::string comments;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (!line.empty()) comments += fmt::format("; {}\n", line);
    }
    return comments;
}

// Other programs read the level if the lines above it are marked as comments. The title touches
// the board, so that it reads back as that board's.
std::string text_of(const AnyLevel& level, const LevelTitles& titles) {
    if (level.code().mode->read_collection == nullptr)
        return heading_of(level) + title_lines(titles) + '\n' + level.describe();
    return as_comments(heading_of(level)) + '\n' + as_comments(title_lines(titles)) +
           level.describe();
}

Exit show_one(const Code& code, const LevelTitles& titles, const Invocation& call,
              const Complain& complain) {
    const std::shared_ptr<const AnyLevel> level =
        make_level(code, {}, call.has("--steps") ? step_printer(call.out()) : StageObserver());
    call.out() << (call.has("--json") ? record_line(*level, titles) : text_of(*level, titles));
    if (!level->grade().remark.empty()) complain("the level is " + level->grade().remark);
    return Exit::success;
}

// Where this build makes another level from a report's code, the one that the report holds.
std::shared_ptr<const AnyLevel> level_played_in(const LevelFile& file, const Replay& replay) {
    std::shared_ptr<const AnyLevel> level = make_level(file.levels.front().code);
    if (level->fingerprint().text() == replay.fingerprint) return level;
    if (file.report && file.report->as_recorded) level = make_level(*file.report->as_recorded);
    if (level->fingerprint().text() == replay.fingerprint) return level;
    throw BadInput("the replay was played on another level than its code gives");
}

Exit show_moment(const LevelFile& file, const Invocation& call) {
    if (!file.replay) throw BadInput("--at and --gif take a replay or a report");
    if (!call.has("--png") && !call.has("--gif")) throw BadInput("--at needs --png or --gif");
    const Replay& replay = *file.replay;
    const auto asked =
        static_cast<int>(call.integer("--at", 0, replay.final_tick).value_or(replay.final_tick));
    const std::shared_ptr<const AnyLevel> level = level_played_in(file, replay);
    const std::unique_ptr<AnyPlaythrough> play = level->start(replay.carried_in);
    const std::optional<std::string> fault = rerun(replay, *play);
    if (fault) call.console.complain("in this build the replay does not hold: " + *fault);
    const Replay part = up_to_tick(play->replay(), play->pace(), asked);
    for (const char* const option : {"--png", "--gif"}) {
        if (call.has(option)) refuse_to_overwrite_level(call, option);
    }
    if (call.has("--png")) write_file(path_from(call.text("--png")), picture_of(level, part));
    if (call.has("--gif")) write_file(path_from(call.text("--gif")), clip_of(level, part));
    return std::max(for_each_level(file, call, show_one), fault ? Exit::negative : Exit::success);
}

Exit run_show(const Invocation& call) {
    const LevelFile file = read_level_argument(call.text("LEVEL"), call.catalog);
    if (call.has("--at") || call.has("--gif")) return show_moment(file, call);
    if (call.has("--png")) {
        const Code code = only_code(file, "--png");
        refuse_to_overwrite_level(call, "--png");
        write_file(path_from(call.text("--png")), picture_of(code));
    }
    return for_each_level(file, call, show_one);
}

}  // namespace

Command show_command() {
    using enum Option::Kind;
    return {
        "show",
        "Print a level, checked and graded",
        {level_option(),
         {flag, "--json", "", "Print its record, which is itself a level file"},
         {flag, "--steps", "", "Print each stage of its generation first", false, "--json"},
         {one, "--png", "FILE", "Also save a picture of it, or with --at or --gif of that moment"},
         {one, "--at", "TICK", "A moment of a replay or report, at 60 ticks a second"},
         {one, "--gif", "FILE", "Also save a replay's ten seconds up to --at, or to its end"}},
        {"show HOP-1500-0000-0180", "show HOP-1500-0000-0180 --json > level.json",
         "show level.json --png level.png", "show report.json --at 300 --png moment.png",
         "show win.json --gif win.gif"},
        run_show};
}

}  // namespace perennial
