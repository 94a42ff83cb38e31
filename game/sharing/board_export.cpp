#include "game/sharing/board_export.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/rules/code_symbols.hpp"
#include "engine/rules/playback.hpp"
#include "game/sharing/csv.hpp"

namespace perennial {

namespace {

// Rows become text one by one, since as values they would take ten times the memory.
void add_json_row(std::string& rows, const Json& row) {
    if (!rows.empty()) rows += ',';
    rows += row.dump();
}

}  // namespace

std::string board_csv(const Leaderboard& board) {
    std::string text = "rank,player,stars,score,ticks,tries,hints,assists,solutions_seen,source\n";
    int place = 0;
    for (const Entry* const entry : board.standings()) {
        const Merit& merit = entry->merit;
        const Tally& tally = entry->tally;
        text += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", ++place, csv_cell(entry->player),
                            merit.stars, merit.score, merit.ticks, merit.tries, tally.hints,
                            tally.assists, tally.solutions_seen, csv_cell(entry->source));
    }
    return text;
}

std::string board_json(const Leaderboard& board) {
    std::string entries;
    std::string flagged;
    int place = 0;
    for (const Entry* const entry : board.standings()) {
        add_json_row(entries, {{"rank", ++place},
                               {"player", entry->player},
                               {"stars", entry->merit.stars},
                               {"score", entry->merit.score},
                               {"ticks", entry->merit.ticks},
                               {"tries", entry->merit.tries},
                               {"hints", entry->tally.hints},
                               {"assists", entry->tally.assists},
                               {"solutions_seen", entry->tally.solutions_seen},
                               {"source", entry->source}});
        for (const std::string& flag : board.flags_of(*entry))
            add_json_row(flagged, {{"player", entry->player}, {"reason", flag}});
    }
    std::string rejected;
    for (const auto& [source, player, reason] : board.rejections())
        add_json_row(rejected, {{"source", source}, {"player", player}, {"reason", reason}});
    for (const Ruling& ruling : board.rulings()) {
        add_json_row(rejected, {{"source", "host"},
                                {"player", ruling.player},
                                {"reason", ruling.bars_name() ? "the name is barred"
                                                              : "the host removed it"}});
    }
    return fmt::format(
        R"({{"code":"{}","order":"{}","entries":[{}],"rejected":[{}],"flagged":[{}],"notices":{}}})"
        "\n",
        to_text(board.level().code()), name_of(board.ranking()), entries, rejected, flagged,
        Json(board.notices()).dump());
}

std::vector<Replay> ranked_replays(const Leaderboard& board) {
    std::vector<Replay> replays;
    for (const Entry* const ranked : board.standings()) {
        for (const Entry* part = ranked; part != nullptr; part = part->other_part) {
            const std::unique_ptr<AnyPlaythrough> play = board.level().start(0);
            play->restore(part->tally);
            Playback(part->plan.expanded()).finish(*play);
            replays.emplace_back(play->replay()).player = part->player;
        }
    }
    return replays;
}

}  // namespace perennial
