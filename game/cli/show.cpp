#include <ostream>

#include <fmt/core.h>

#include "engine/core/files.hpp"
#include "game/cli/command.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/report.hpp"
#include "game/cli/window.hpp"

namespace perennial {
namespace {

TextObserver step_printer(std::ostream& out) {
    return [&out, count = 0](const Stage<std::string>& stage) mutable {
        out << fmt::format("Step {}. {}{}{}\n{}\n", ++count, stage.caption,
                           stage.rejection.empty() ? "" : ": ", stage.rejection, stage.snapshot);
    };
}

Exit run_show(const Invocation& call) {
    const std::vector<Code> codes = read_level_argument(call.text("LEVEL"), call.catalog).codes;
    if (call.has("--png")) {
        if (codes.size() > 1) throw BadInput("--png takes one level, but the file holds several");
        refuse_to_overwrite_level(call, "--png");
        write_file(call.text("--png"), picture_of(codes.front()));
    }
    for (const Code& code : codes) {
        if (&code != codes.data() && !call.has("--json")) call.out() << '\n';
        const std::shared_ptr<const AnyLevel> level =
            serve(code, {}, call.has("--steps") ? step_printer(call.out()) : TextObserver());
        call.out() << (call.has("--json") ? record_line(*level)
                                          : heading_of(*level) + '\n' + level->describe());
        if (!level->grade().remark.empty())
            call.console.complain("the level is " + level->grade().remark);
    }
    return Exit::success;
}

}  // namespace

Command show_command() {
    using enum Option::Kind;
    return {"show",
            "Print a level, checked and graded",
            {level_option(),
             {flag, "--json", "", "Print its record, which is itself a level file"},
             {flag, "--steps", "", "Print each stage of its generation first", false, "--json"},
             {one, "--png", "FILE", "Also save a picture of it"}},
            {"show HOP-1500-0000-0180", "show HOP-1500-0000-0180 --json > level.json",
             "show level.json --png level.png"},
            run_show};
}

}  // namespace perennial
