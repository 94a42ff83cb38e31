#include "game/profile/history.hpp"

#include <algorithm>

#include "engine/play/code_symbols.hpp"

namespace perennial {
namespace {

// Zero for a custom level, which is like no other.
int preset_of(const Code& code) {
    return code.carries_level() || !code.tuned.empty() ? 0 : code.difficulty;
}

std::int64_t seconds_of(Moment moment) {
    return moment.time_since_epoch().count();
}

std::optional<Played> best_among(const std::vector<Played>& wins, Ranking ranking) {
    const auto best = std::ranges::min_element(wins, [=](const Played& one, const Played& other) {
        return one.merit.beats(other.merit, ranking);
    });
    return best == wins.end() ? std::nullopt : std::optional(*best);
}

}  // namespace

void History::add(Database& database, const AnyPlaythrough& play, Moment now) {
    const Code& code = play.any_level().code();
    const Replay replay = play.replay();
    const Merit merit = Merit::of(play);
    database.run("INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {seconds_of(now), code.mode->id, code.variant().name, preset_of(code), replay.code,
                  name_of(replay.outcome), merit.had_help ? 1 : 0, merit.stars, merit.tries,
                  merit.ticks, merit.score, to_json_text(replay)});
}

std::vector<Played> History::select(const std::string& condition,
                                    std::initializer_list<Database::Value> values) {
    const std::string query =
        "SELECT id, ended_at, code, outcome = 'won', had_help, stars, tries, ticks, score FROM "
        "history " +
        condition;
    std::vector<Played> found;
    for (const Database::Row& row : store_->read(query.c_str(), values)) {
        const auto small = [&](int column, int most) {
            return static_cast<int>(std::clamp<std::int64_t>(row[column].number, 0, most));
        };
        found.push_back({row[0].number,
                         Moment(std::chrono::seconds(row[1].number)),
                         row[2].text,
                         row[3].number == 1,
                         {row[4].number == 1, small(5, star_count), small(6, max_replay_ticks),
                          small(7, max_replay_ticks), row[8].number}});
    }
    return found;
}

std::vector<Played> History::latest(int count) {
    return select("ORDER BY id DESC LIMIT ?", {count});
}

Replay History::replay(std::int64_t id) {
    return read_replay(
        parse_json(store_->read("SELECT max(replay) FROM history WHERE id = ?", {id})[0][0].text));
}

std::optional<Played> History::last_on(const Code& code) {
    const std::vector<Played> last =
        select("WHERE code = ? ORDER BY id DESC LIMIT 1", {to_text(code)});
    return last.empty() ? std::nullopt : std::optional(last.front());
}

std::optional<Played> History::best_on(const Code& code) {
    return best_among(select("WHERE code = ? AND outcome = 'won' ORDER BY id", {to_text(code)}),
                      code.descriptor().ranking);
}

std::optional<Played> History::best_like(const Code& code) {
    if (preset_of(code) == 0) return best_on(code);
    return best_among(
        select("WHERE mode = ? AND variant = ? AND difficulty = ? AND outcome = 'won' ORDER BY id",
               {code.mode->id, code.variant().name, code.difficulty}),
        code.descriptor().ranking);
}

std::int64_t History::stars(const Mode& mode) {
    return store_
        ->read(
            "SELECT sum(best) FROM (SELECT max(stars) best FROM history WHERE mode = ? GROUP BY "
            "code)",
            {mode.id})[0][0]
        .number;
}

bool History::has_kept(const Programme& programme) {
    return std::ranges::any_of(programme.codes, [&](const Code& code) {
        return !select("WHERE code = ? AND outcome = 'won' AND ended_at >= ? AND ended_at < ?",
                       {to_text(code), seconds_of(programme.period.first_day()),
                        seconds_of(programme.period.end())})
                    .empty();
    });
}

int History::streak(Period present, std::string_view channel, Catalog catalog) {
    const auto kept = [&](int ago) {
        return has_kept(programme_for(present.later(-ago), channel, catalog));
    };
    int before = 0;
    while (kept(before + 1)) ++before;
    return before + (kept(0) ? 1 : 0);
}

std::vector<std::string> History::favourites() {
    std::vector<std::string> codes;
    for (const Database::Row& row : store_->read("SELECT code FROM favourites ORDER BY rowid DESC"))
        codes.push_back(row[0].text);
    return codes;
}

bool History::is_favourite(const Code& code) {
    return !store_->read("SELECT 1 FROM favourites WHERE code = ?", {to_text(code)}).empty();
}

void History::set_favourite(const Code& code, bool is_liked) {
    store_->write([&](Database& database) {
        database.run(is_liked ? "REPLACE INTO favourites VALUES (?)"
                              : "DELETE FROM favourites WHERE code = ?",
                     {to_text(code)});
    });
}

}  // namespace perennial
