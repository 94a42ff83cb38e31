#include "game/cli/match_output.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/core/errors.hpp"
#include "game/disk/files.hpp"

namespace perennial {

Json match_json(int number, const net::MatchLog& log) {
    Json json{{"match", number},
              {"finished", log.is_over()},
              {"ticks", log.ticks()},
              {"hash", fmt::format("{:08x}", log.play().state_hash())}};
    for (int seat = 0; seat < most_seats; ++seat)
        json["scores"].push_back(log.play().seat_score(seat));
    return json;
}

void check_replay_folder(const Invocation& call) {
    if (!call.has("--replay")) return;
    const std::filesystem::path file = path_from(call.text("--replay"));
    std::error_code ignored;
    if (!file.has_filename() || is_directory(file, ignored))
        throw BadInput("--replay takes the name of a file, not of a folder");
    if (!is_directory(absolute(file, ignored).parent_path(), ignored))
        throw BadInput(call.text("--replay") + ": its folder does not exist");
}

std::filesystem::path replay_path(const std::string& given, int number) {
    std::filesystem::path file = path_from(given);
    if (number == 1) return file;
    const std::filesystem::path extension = file.extension();
    return (file.replace_extension() += fmt::format("-{}", number)) += extension;
}

}  // namespace perennial
