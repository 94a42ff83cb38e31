// The fuzz target for a profile that anyone may have edited. Changing the file's bytes would test
// only SQLite, so an input is its rows: on each line a table's name and its values, parted by '|'.
#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include <fmt/core.h>

#include "content/catalog.hpp"
#include "engine/core/random.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/rules/playback.hpp"
#include "game/profile/merge.hpp"
#include "game/profile/profile.hpp"
#include "game/profile/schema.hpp"
#include "game/sharing/series.hpp"
#include "tests/fuzz/targets.hpp"

namespace perennial::fuzz {

inline Moment profile_time() {
    return read_day("2027-01-01");
}

inline const AnyLevel& profile_level() {
    static const auto level = make_level(Code::latest(catalog().front(), 0, 1, 1));
    return *level;
}

inline Profile profile_with_attempt(int moves) {
    Profile profile(Store(), profile_time);
    const std::unique_ptr<AnyPlaythrough> play = profile_level().start(0);
    for (int move = 0; move < moves; ++move) play->apply(play->legal_actions().front());
    profile.attempts().begin(AttemptRecord::of(*play, profile_time()));
    return profile;
}

inline std::string rows_text(Store& store) {
    std::string text;
    for (const Database::Row& table :
         store.read("SELECT name FROM sqlite_master WHERE type = 'table'")) {
        for (const Database::Row& row : store.read(("SELECT * FROM " + table[0].text).c_str())) {
            std::string line = table[0].text;
            for (const Database::Field& field : row)
                (line += '|') += field.is_null ? "NULL" : field.text;
            std::ranges::replace(line, '\n', ' ');
            text += line + '\n';
        }
    }
    return text;
}

inline std::vector<std::string> profile_samples() {
    const Code& code = profile_level().code();
    const std::unique_ptr<AnyPlaythrough> win = profile_level().start(0);
    Playback(profile_level().solve({}).plan).finish(*win);

    Profile player = profile_with_attempt(1);
    Rng seeds(1);
    player.finish({}, *win);
    player.set(&Settings::name, "wren");
    player.set(&Settings::speed, slowest_speed);
    player.runs().note_end_of(player.runs().find_or_begin(*code.mode, 0, seeds));
    player.runs().find_or_begin_medley(catalog(), seeds);
    player.attempts().note_help(profile_level(), {.hints = 2});
    player.history().set_favourite(code, true);

    Profile host(Store(), profile_time);
    host.draft().add(CodeList(Pack::of({code}, "A pack")));
    host.draft().clear();
    host.contests().begin({7, to_text(code), "Season 1"}, profile_time(), {{"chat.log", 9, "ab"}});
    host.contests().add_ruling(7, {"moss"});
    host.contests().add_refused_posts(7, {5});
    host.contests().add_entries(to_text(code), 7, {{0, "{}", 3}});

    const std::string daily =
        to_text(levels_of_period(Period::holding(Cadence::daily, profile_time()), "", catalog())
                    .codes.front());
    return {rows_text(player.store()), rows_text(host.store()),
            "history|1|1798761600|hop|classic|3|" + daily +
                "|won|0|3|1|600|0|{}|1798761600|3600|1|0\n"};
}

// Throws BadInput for a row that does not fit its table.
inline Database database_of_rows(std::string_view text) {
    Database database = empty_profile();
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream fields(line + '|');
        std::string table;
        std::getline(fields, table, '|');
        if (database.run("SELECT 1 FROM sqlite_master WHERE name = ?", {table}).empty())
            throw BadInput("there is no such table");
        std::string values;
        for (std::string field; std::getline(fields, field, '|');) {
            values += values.empty() ? "" : ",";
            values += database.run("SELECT quote(nullif(?, 'NULL'))", {field})[0][0].text;
        }
        try {
            database.run(fmt::format("REPLACE INTO {} VALUES ({})", table, values).c_str());
        } catch (const DatabaseError& error) {
            throw BadInput(error.what());
        }
    }
    return database;
}

inline void read_progress(Profile& profile) {
    const Code& code = profile_level().code();
    History history = profile.history();
    for (const Played& played : history.latest(10)) {
        insist(!played.merit.figures(Ranking::fewest_ticks).empty(), "a try has no figures");
        is_accepted([&] { history.replay(played.id); });
    }
    history.best_like(code);
    history.totals(*code.mode);
    history.stars_by_difficulty(*code.mode);
    history.progress_in(profile.played_pack());
    profile.streaks(catalog()).length(Cadence::daily, profile_time());
    profile.attempts().unfinished();
    profile.attempts().help_with(profile_level());
    is_accepted([&] { profile.attempts().find(code); });
    for (const std::optional<Run>& run :
         {profile.runs().find(*code.mode, 0), profile.runs().medley(catalog())}) {
        if (run) to_text(run->after_win(0).after_skip().code());
    }
}

inline void read_hosting(Profile& profile) {
    profile.draft().undo_removal();
    profile.draft().add(CodeList(Pack::of({profile_level().code()})));
    const CodeList pack = profile.draft().levels();
    for (int index = 0; index < pack.size(); ++index) std::ignore = pack.level(index, catalog());
    SavedContests contests = profile.contests();
    for (const std::string& season : contests.seasons()) contests.past(season);
    if (const std::optional<Contest> contest = contests.present()) {
        contests.rulings(contest->id);
        contests.entries(contest->code, contest->id);
    }
}

inline bool read_any_profile(std::string_view input) {
    const std::string bytes = database_of_rows(input).bytes();
    Profile profile = profile_with_attempt(0);
    profile.merge(bytes, catalog());
    read_progress(profile);
    read_hosting(profile);
    insist(profile.store().fault().empty(), "a merged profile cannot be saved");
    return true;
}

}  // namespace perennial::fuzz
