#include <ostream>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/cli/command.hpp"
#include "game/cli/each_level.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/level_text.hpp"
#include "game/disk/files.hpp"

namespace perennial {
namespace {

std::string answer_for(const AnyLevel& level, const Solution<ActionNumber>& solution) {
    if (solution.verdict == Verdict::impossible) return "Unsolvable.\n";
    if (solution.verdict == Verdict::out_of_budget) return "Out of budget.\n";
    return fmt::format("Solved in {}:\n{}\n", counted(std::ssize(solution.plan.steps), "action"),
                       fmt::join(level.plan_text(solution.plan), "\n"));
}

Exit solve_one(const Code& code, const LevelTitles& titles, const Invocation& call,
               const Complain& complain) {
    std::shared_ptr<const AnyLevel> level = make_level(code);
    const Solution<ActionNumber> solution = level->solve({});
    if (solution.verdict == Verdict::solved) {
        Replay replay = level->prove(solution.plan);
        replay.tally.solutions_seen = 1;
        if (call.has("--replay"))
            write_file(path_from(call.text("--replay")), to_json_text(replay));
        if (const auto graded = level->graded_by(solution.plan)) level = graded;
    }
    call.out() << (call.has("--json") ? record_line(*level, solution, titles)
                                      : heading_of(*level) + title_lines(titles) + '\n' +
                                            answer_for(*level, solution));
    if (solution.verdict == Verdict::out_of_budget && code.edition().pace == Pace::frames) {
        complain("the bot found no win, which does not mean that there is none");
        return Exit::negative;
    }
    if (solution.verdict == Verdict::out_of_budget) {
        complain(fmt::format("no answer within the limit of {} positions",
                             with_commas(max_search_nodes)));
        return Exit::bad_input;
    }
    if (!level->grade().remark.empty()) complain("the level is " + level->grade().remark);
    return solution.verdict == Verdict::solved ? Exit::success : Exit::negative;
}

Exit run_solve(const Invocation& call) {
    const LevelFile file = read_level_argument(call.text("LEVEL"), call.catalog);
    if (call.has("--replay")) {
        only_code(file, "--replay");
        refuse_to_overwrite_level(call, "--replay");
    }
    return for_each_level(file, call, solve_one);
}

}  // namespace

Command solve_command() {
    using enum Option::Kind;
    return {"solve",
            "Print a level's solution; exit 1 if it has none",
            {level_option(),
             {flag, "--json", "", "Print its record with `solution`, a line for each level"},
             {one, "--replay", "FILE", "Also save the win as a replay, marked as a solution seen"}},
            {"solve HOP-1500-0000-0180", "solve level.json --json",
             "solve HOP-1500-0000-0180 --replay win.json"},
            run_solve};
}

}  // namespace perennial
