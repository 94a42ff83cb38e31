#include "game/cli/command.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/window.hpp"
#include "game/disk/files.hpp"

namespace perennial {
namespace {

Exit run_host(const Invocation& call) {
    const Code code = only_code(read_level_argument(call.text("LEVEL"), call.catalog), "host");
    HostRequest request;
    if (call.has("--deadline"))
        request.deadline = read_deadline(call.text("--deadline"), utc_now());
    for (const std::string& path : call.all("--follow")) {
        std::error_code error;
        request.followed.push_back(std::filesystem::canonical(path_from(path), error).string());
        if (error) throw BadInput(path + ": no such file or folder");
    }
    open_game(call.catalog, {.code = code, .host = request}, *call.console.err);
    return Exit::success;
}

}  // namespace

Command host_command() {
    using enum Option::Kind;
    return {"host",
            "Open the game, and count down to a contest on a level",
            {level_option(),
             {many, "--follow", "PATH", "A chat log, or a folder of logs and replays; one of each"},
             {one, "--deadline", "WHEN", "Such as 45m, 3d, 21:30 or '2027-01-10 21:30'"}},
            {"host HOP-1500-0000-0180", "host level.json --follow chat.log --deadline 30m"},
            run_host};
}

}  // namespace perennial
