#include <ostream>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/cli/command.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/ranking.hpp"
#include "game/cli/window.hpp"
#include "game/disk/files.hpp"
#include "game/sharing/board_export.hpp"

namespace perennial {
namespace {

std::string rejection_text(const Rejection& rejection) {
    return fmt::format("{}: {}{}{}", rejection.source, rejection.player,
                       rejection.player.empty() ? "" : ": ", rejection.reason);
}

// Names come last, since nobody can say how wide they print.
void print_table(const Leaderboard& board, std::ostream& out) {
    const bool is_puzzle = board.ranking() == Ranking::stars_tries_time;
    out << to_text(board.level().code())
        << (is_puzzle ? "  (tries and times are self-reported)\n" : "\n");
    out << fmt::format("{:>5}  {:>5}  {:>18}  {:<4}  {}\n", "rank", "stars", "result", "help",
                       "player");
    int place = 0;
    for (const Entry* const entry : board.standings()) {
        out << fmt::format("{:>5}  {:>5}  {:>18}  {:<4}  {}\n", ++place, entry->merit.stars,
                           entry->merit.figures(board.ranking()),
                           entry->merit.had_help ? "yes" : "", entry->player);
    }
    std::string flagged;
    for (const Entry* const entry : board.standings()) {
        for (const std::string& flag : board.flags_of(*entry))
            flagged += fmt::format("  {}: {}\n", entry->player, flag);
    }
    if (!flagged.empty()) out << "\nFlagged, but ranked:\n" << flagged;
    if (!board.rejections().empty()) out << "\nRejected:\n";
    for (const Rejection& rejection : board.rejections())
        out << "  " << rejection_text(rejection) << '\n';
}

// Only a few megabytes of entries wait at a time, however large the files are.
void rank_files(Leaderboard& board, const std::vector<std::string>& paths) {
    constexpr std::size_t most_waiting_bytes = 4'000'000;
    constexpr std::size_t bytes_of_any_entry = 4000;
    Submissions waiting;
    std::size_t bytes = 0;
    for (const std::string& path : paths) {
        EntryReader reader(path);
        for (bool has_more = true; has_more;) {
            Submissions found;
            has_more = reader.read_more(found);
            for (Submission& each : found) {
                bytes += bytes_of_any_entry + (each.message ? each.message->text.size() : 0) +
                         (each.replay ? std::span(each.replay->actions).size_bytes() : 0);
                waiting.push_back(std::move(each));
            }
            if (bytes < most_waiting_bytes) continue;
            offer_in_parallel(board, std::exchange(waiting, {}));
            bytes = 0;
        }
    }
    offer_in_parallel(board, waiting);
}

Exit run_rank(const Invocation& call) {
    const Code code = only_code(read_level_argument(call.text("CODE"), call.catalog), "rank");
    for (const std::string& path : call.all("FILE")) {
        if (std::error_code ignored; !std::filesystem::exists(path_from(path), ignored))
            throw BadInput(path + ": no such file or folder");
    }
    Leaderboard board(make_level(code), call.catalog);
    for (const std::string& name : call.all("--exclude")) board.exclude(name);
    rank_files(board, call.all("FILE"));
    // A level from a file may be far too hard to solve, and a flag is not worth a long wait.
    constexpr int most_solver_nodes = 100'000;
    if (const auto [verdict, plan] = board.level().solve({most_solver_nodes});
        verdict == Verdict::solved)
        board.know_solution(plan);
    if (call.has("--json")) {
        call.out() << board_json(board);
    } else if (call.has("--csv")) {
        call.out() << board_csv(board);
        for (const Rejection& rejection : board.rejections())
            call.console.complain("rejected: " + rejection_text(rejection));
    } else {
        print_table(board, call.out());
    }
    for (const std::string& notice : board.notices()) call.console.complain(notice);
    if (call.has("--window") && board.players() > 0)
        open_game(call.catalog, {.code = code, .entries = ranked_replays(board)},
                  *call.console.err);
    return board.standings().empty() ? Exit::negative : Exit::success;
}

}  // namespace

Command rank_command() {
    using enum Option::Kind;
    return {
        "rank",
        "Make a leaderboard from replays and chat logs; exit 1 if it is empty",
        {{one, "CODE", "", "The level", true},
         {many, "FILE", "", "Replays, chat exports (text, CSV or JSON), and folders of them", true},
         {many, "--exclude", "NAME", "Leaves a player out"},
         {flag, "--json", "", "Print {code, order, entries, rejected, flagged, notices}"},
         {flag, "--csv", "", "Print CSV, and the rejections on stderr", false, "--json"},
         {flag, "--window", "", "Also open the board in the game, to watch or race its entries"}},
        {"rank HOP-1500-0000-0180 chat.log",
         "rank HOP-1500-0000-0180 replays --exclude host --csv"},
        run_rank};
}

}  // namespace perennial
