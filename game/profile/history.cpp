#include "game/profile/history.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "engine/core/errors.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/rules/code_symbols.hpp"

namespace perennial {
namespace {

// Anyone can edit the file, so figures are brought into a range in which no sum or negation
// overflows.
constexpr std::int64_t lowest_score = -std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t highest_total = 1'000'000'000'000;

std::int64_t total_in(const Database::Field& field) {
    return std::clamp<std::int64_t>(field.number, 0, highest_total);
}

// Zero for a custom level, which is like no other.
int preset_of(const Code& code) {
    return code.carries_level() || !code.tuned.empty() ? 0 : code.difficulty;
}

std::int64_t seconds_of(Moment moment) {
    return moment.time_since_epoch().count();
}

// Each row has a difficulty and its figure.
ByDifficulty by_difficulty(const std::vector<Database::Row>& rows) {
    ByDifficulty figures{};
    for (const Database::Row& row : rows) {
        if (row[0].number >= min_difficulty && row[0].number <= max_difficulty)
            figures[row[0].number - 1] =
                static_cast<int>(std::clamp<std::int64_t>(row[1].number, 0, 1'000'000'000));
    }
    return figures;
}

}  // namespace

std::optional<Played> best_among(const std::vector<Played>& wins, Ranking ranking) {
    const auto best = std::ranges::min_element(wins, [=](const Played& one, const Played& other) {
        return one.merit.beats(other.merit, ranking);
    });
    return best == wins.end() ? std::nullopt : std::optional(*best);
}

AttemptRecord AttemptRecord::of(const AnyPlaythrough& play, Moment now) {
    return {play.any_level().code(), play.replay(), Merit::of(play), now, utc_offset_at(now)};
}

void History::add(Database& database, const AttemptRecord& ended) {
    const auto& [code, replay, merit, at, utc_offset] = ended;
    database.run(R"(
        INSERT INTO history (code, ended_at, mode, variant, edition, difficulty, outcome, had_help,
                             stars, tries, ticks, score, replay, began_at, utc_offset)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13,
                coalesce((SELECT began_at FROM attempts WHERE code = ?1), ?2),
                coalesce((SELECT utc_offset FROM attempts WHERE code = ?1), ?14)))",
                 {replay.code, seconds_of(at), code.mode->id, code.variant().name, code.version,
                  preset_of(code), name_of(replay.outcome), merit.had_help ? 1 : 0, merit.stars,
                  merit.tries, merit.ticks, merit.score, to_json_text(replay), utc_offset.count()});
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
                          small(7, max_replay_ticks), std::max(row[8].number, lowest_score)}});
    }
    return found;
}

std::vector<Played> History::latest(int count) {
    return select("WHERE NOT is_cleared ORDER BY id DESC LIMIT ?", {count});
}

void History::clear_list() {
    store_->write([](Database& database) {
        database.run("UPDATE history SET is_cleared = 1 WHERE NOT is_cleared");
    });
}

// What is erased must not linger in the file, which may be given to others.
void History::erase_all() {
    store_->write([](Database& database) {
        database.run_script("PRAGMA secure_delete = ON; DELETE FROM history");
    });
}

Replay History::replay(std::int64_t id) {
    return read_replay(
        parse_json(store_->read("SELECT max(replay) FROM history WHERE id = ?", {id})[0][0].text));
}

bool History::has_own(const Replay& replay) {
    return std::ranges::any_of(select("WHERE code = ?", {replay.code}), [&](const Played& played) {
        try {
            return played.merit.ticks == replay.final_tick &&
                   this->replay(played.id).actions == replay.actions;
        } catch (const BadInput&) {
            return false;
        }
    });
}

std::vector<Played> History::wins_on(const Code& code) {
    return select("WHERE code = ? AND outcome = 'won' ORDER BY id", {to_text(code)});
}

std::optional<Played> History::best_on(const Code& code) {
    return best_among(wins_on(code), code.descriptor().ranking);
}

std::vector<Played> History::wins_like(const Code& code) {
    if (preset_of(code) == 0) return wins_on(code);
    return select(
        "WHERE mode = ? AND variant = ? AND edition = ? AND difficulty = ? AND outcome = 'won' "
        "ORDER BY id",
        {code.mode->id, code.variant().name, code.version, code.difficulty});
}

std::optional<Played> History::best_like(const Code& code) {
    return best_among(wins_like(code), code.descriptor().ranking);
}

PackProgress History::progress_in(const CodeList& pack) {
    if (pack.size() == 0) return {};
    std::set<std::string, std::less<>> won;
    for (Database::Row& row :
         store_->read("SELECT DISTINCT code FROM history WHERE outcome = 'won'"))
        won.insert(std::move(row[0].text));
    PackProgress progress;
    for (int index = pack.size() - 1; index >= 0; --index) {
        if (won.contains(pack.code_text(index))) {
            ++progress.won;
        } else {
            progress.first_not_won = index;
        }
    }
    return progress;
}

std::int64_t History::stars(const Mode& mode) {
    return total_in(
        store_->read("SELECT CAST(total(best) AS INTEGER) "
                     "FROM (SELECT max(stars) best FROM history WHERE mode = ? GROUP BY code)",
                     {mode.id})[0][0]);
}

ByDifficulty History::stars_by_difficulty(const Mode& mode) {
    return by_difficulty(
        store_->read("SELECT difficulty, CAST(total(best) AS INTEGER) "
                     "FROM (SELECT difficulty, max(stars) best "
                     "FROM history WHERE mode = ? GROUP BY code) GROUP BY difficulty",
                     {mode.id}));
}

ByDifficulty History::most_stars(const Mode& mode, int variant_index) {
    return by_difficulty(store_->read(
        "SELECT difficulty, max(stars) FROM history WHERE mode = ? AND variant = ? GROUP BY 1",
        {mode.id, mode.variants[variant_index].name}));
}

ModeTotals History::totals(const Mode& mode) {
    const Database::Row row = store_->read(
        "SELECT sum(outcome = 'won'), CAST(total(ticks) AS INTEGER) FROM history WHERE mode = ?",
        {mode.id})[0];
    return {row[0].number, stars(mode), total_in(row[1])};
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
    store_->write([text = to_text(code), is_liked](Database& database) {
        database.run(is_liked ? "REPLACE INTO favourites (code) VALUES (?)"
                              : "DELETE FROM favourites WHERE code = ?",
                     {text});
    });
}

}  // namespace perennial
