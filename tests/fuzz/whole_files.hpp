// The readers of a whole file or paste: the window's, and those of `rank`, `season` and `verify`.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "content/catalog.hpp"
#include "engine/formats/link.hpp"
#include "engine/formats/record.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/cli/scan_check.hpp"
#include "game/jobs/job_bytes.hpp"
#include "game/sharing/board_export.hpp"
#include "game/sharing/bug_report.hpp"
#include "game/sharing/entry_files.hpp"
#include "game/sharing/result_line.hpp"
#include "game/sharing/season.hpp"
#include "tests/fuzz/targets.hpp"

namespace perennial::fuzz {

// `win` is on `level`, which must be quick to make.
inline std::vector<std::string> file_samples(const std::shared_ptr<const AnyLevel>& level,
                                             const AnyPlaythrough& win) {
    const std::string record = to_record(*level).dump();
    const std::string line = result_line("wren", win).value_or("");
    Leaderboard board(level, catalog());
    board.offer_message({"wren", line}, "chat");
    return {record + '\n' + record,
            '[' + record + ']',
            to_json_text(CodeList(Pack{"A pack", {{level->code(), "One"}}})),
            report_file_text({"A note", "Level 3", "Linux", level->code(), level, win.replay()}),
            board_json(board),
            "wren: " + line,
            link_to("", line),
            link_to("example.org", "weekly=wren")};
}

// The answer goes through bytes, as it does from a Web Worker.
inline void read_as_content(std::string_view input) {
    const Job job = job_from(bytes_of(Job(ReadJob{std::string(input)})), catalog());
    const JobAnswer answer = run_job(job, catalog(), {});
    if (!answer.failure.empty()) throw std::logic_error(answer.failure);
    const auto& content = std::get<Content>(answer.value);
    insist(content.kind != Content::Kind::nothing || !content.fault.empty(),
           "a refusal has no cause");
    const Content again = std::get<Content>(answer_from(bytes_of(answer), catalog()).value);
    insist(again.code == content.code && again.levels == content.levels &&
               again.replay == content.replay && again.text == content.text,
           "an answer does not read back");
}

inline void read_as_entries(std::string_view input, const std::shared_ptr<const AnyLevel>& level) {
    Leaderboard board(level, catalog());
    std::istringstream stream{std::string(input)};
    offer_stream(board, stream, "win.json");
    insist(std::ssize(read_placings(parse_json(board_json(board)))) == board.players(),
           "a board does not read back");
}

inline void read_as_season(std::string_view input) {
    SeasonScores season;
    for (const JsonField& board : parse_json_values(input)) season.add(read_placings(board));
    const std::vector<Standing> standings = season.standings();
    insist(!season_json(standings).empty() && !season_csv(standings).empty(),
           "a season has no text");
}

inline void read_as_scan(std::string_view input) {
    ScanCheck check;
    for (const JsonField& record : parse_json_values(input)) check.add(record, catalog());
}

// Gives the bytes to every one of them. Entries are for `level`.
inline void read_as_file(std::string_view input, const std::shared_ptr<const AnyLevel>& level) {
    read_as_content(input);
    is_accepted([&] { read_as_entries(input, level); });
    is_accepted([&] { read_as_season(input); });
    is_accepted([&] { read_as_scan(input); });
}

}  // namespace perennial::fuzz
