#include "game/profile/profile.hpp"

#include <algorithm>
#include <limits>

#include "engine/play/code_symbols.hpp"

namespace perennial {
namespace {

void put_setting(Database& database, std::string_view key, std::string_view value) {
    database.run("REPLACE INTO settings VALUES (?, ?)", {key, value});
}

std::string variant_key(const Mode& mode) {
    return "variant." + std::string(mode.id);
}

void put_run(Database& database, const Run& run) {
    const std::string_view variant = run.mode->variants[run.variant_index].name;
    database.run("REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {run.mode->id, variant, run.version, run.seed, run.level, run.rung, run.wins,
                  run.skips, run.held ? 1 : 0, run.carry});
    put_setting(database, variant_key(*run.mode), variant);
}

}  // namespace

int Profile::chosen_variant(const Mode& mode) {
    const auto match = std::ranges::find(mode.variants, setting(variant_key(mode)), &Variant::name);
    return match == mode.variants.end() ? 0 : static_cast<int>(match - mode.variants.begin());
}

std::optional<Run> Profile::run(const Mode& mode, int variant_index) {
    const Variant& variant = mode.variants[variant_index];
    const std::vector<Database::Row> rows = store_.read(
        "SELECT version, seed, level, rung, wins, skips, held, carry FROM runs WHERE mode = ? AND "
        "variant = ?",
        {mode.id, variant.name});
    if (rows.empty()) return std::nullopt;
    // Anyone can edit the file, so nothing in it is trusted to be in range.
    const auto field = [&](int column, int least, int most) {
        return static_cast<int>(std::clamp<std::int64_t>(rows[0][column].number, least, most));
    };
    return Run{.mode = &mode,
               .variant_index = variant_index,
               .version = field(0, 1, variant.latest_version()),
               .seed = static_cast<std::uint32_t>(rows[0][1].number),
               .level = field(2, 1, std::numeric_limits<int>::max() / 2),
               .rung = field(3, min_difficulty, top_rung),
               .wins = field(4, 0, wins_to_climb - 1),
               .skips = field(5, 0, skips_to_fall - 1),
               .held = field(6, 0, 1) == 1,
               .carry = field(7, 0, max_carry)};
}

void Profile::save(const Run& run) {
    store_.write([&](Database& database) { put_run(database, run); });
}

std::int64_t Profile::best_run(const Mode& mode, int variant_index) {
    return store_
        .read("SELECT max(levels) FROM best_runs WHERE mode = ? AND variant = ?",
              {mode.id, mode.variants[variant_index].name})[0][0]
        .number;
}

void Profile::note_end_of(const Run& run) {
    store_.write([&](Database& database) {
        database.run(
            "INSERT INTO best_runs VALUES (?, ?, ?) "
            "ON CONFLICT DO UPDATE SET levels = max(levels, excluded.levels)",
            {run.mode->id, run.mode->variants[run.variant_index].name, run.level - 1});
    });
}

void Profile::note_playing(const Code& code, bool in_run) {
    set("last_mode", in_run ? code.mode->id : "");
    if (!in_run) set("last_code", to_text(code));
}

std::optional<Replay> Profile::attempt(const Code& code) {
    const std::vector<Database::Row> rows =
        store_.read("SELECT replay FROM attempts WHERE code = ?", {to_text(code)});
    if (rows.empty()) return std::nullopt;
    return read_replay(parse_json(rows[0][0].text));
}

void Profile::save_attempt(const Replay& replay) {
    store_.write([&](Database& database) {
        database.run("REPLACE INTO attempts VALUES (?, ?)", {replay.code, to_json_text(replay)});
    });
}

void Profile::finish(const AnyPlaythrough& play, const std::optional<Run>& next) {
    const Code& code = play.any_level().code();
    const Replay replay = play.replay();
    store_.write([&](Database& database) {
        database.run(
            "INSERT INTO history VALUES (NULL, strftime('%s'), ?, ?, ?, ?, ?, ?, ?, ?)",
            {code.mode->id, code.variant().name, replay.code, name_of(replay.outcome),
             play.status().stars_won(), replay.score, replay.final_tick, to_json_text(replay)});
        database.run("DELETE FROM attempts WHERE code = ?", {replay.code});
        if (next) put_run(database, *next);
    });
}

std::int64_t Profile::stars(const Mode& mode) {
    return store_
        .read(
            "SELECT sum(best) FROM (SELECT max(stars) best FROM history WHERE mode = ? GROUP BY "
            "code)",
            {mode.id})[0][0]
        .number;
}

bool Profile::has_learnt(const Mode& mode, std::string_view lesson) {
    return !store_.read("SELECT 1 FROM lessons WHERE mode = ? AND lesson = ?", {mode.id, lesson})
                .empty();
}

void Profile::learn(const Mode& mode, std::string_view lesson) {
    store_.write([&](Database& database) {
        database.run("REPLACE INTO lessons VALUES (?, ?)", {mode.id, lesson});
    });
}

std::string Profile::setting(std::string_view key) {
    const std::vector<Database::Row> rows =
        store_.read("SELECT value FROM settings WHERE key = ?", {key});
    return rows.empty() ? "" : rows[0][0].text;
}

void Profile::set(std::string_view key, std::string_view value) {
    store_.write([&](Database& database) { put_setting(database, key, value); });
}

}  // namespace perennial
