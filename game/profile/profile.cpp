#include "game/profile/profile.hpp"

#include <algorithm>
#include <limits>

#include "engine/play/code_symbols.hpp"

namespace perennial {
namespace {

std::string variant_key(const Mode& mode) {
    return "variant." + std::string(mode.id);
}

std::string pack_key(PackRole role) {
    return role == PackRole::draft ? "draft_pack" : "played_pack";
}

// A medley has one row, whichever mode it has come to.
std::string_view row_variant(const Run& run) {
    return run.is_medley() ? "" : run.mode->variants[run.variant_index].name;
}

void put_run(Database& database, const Run& run) {
    database.run("REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {run.name(), row_variant(run), run.version, run.seed, run.level, run.rung,
                  run.wins, run.skips, run.held ? 1 : 0, run.carry});
    if (run.is_medley()) return put_value(database, "medley_mode", run.mode->id);
    put_value(database, variant_key(*run.mode), row_variant(run));
}

}  // namespace

Profile::Profile(Store store, std::function<Moment()> clock)
    : store_(std::move(store)), clock_(std::move(clock)), settings_(read_settings(store_)) {}

void Profile::keep(std::string_view key, std::string_view value) {
    store_.write([&](Database& database) { put_value(database, key, value); });
}

Pack Profile::pack(PackRole role, Catalog catalog) {
    try {
        return read_pack(parse_json(recall(pack_key(role))), catalog);
    } catch (const BadInput&) {
        return {};
    }
}

void Profile::keep(PackRole role, const Pack& pack) {
    keep(pack_key(role), to_json_text(pack));
}

int Profile::chosen_variant(const Mode& mode) {
    const auto match = std::ranges::find(mode.variants, recall(variant_key(mode)), &Variant::name);
    return match == mode.variants.end() ? 0 : static_cast<int>(match - mode.variants.begin());
}

std::optional<Run> Profile::run(const Mode& mode, int variant_index) {
    return saved_run(Run::begin(mode, variant_index, 0));
}

std::optional<Run> Profile::medley(Catalog catalog) {
    Run run = Run::begin_medley(catalog, 0);
    const auto mode = std::ranges::find(catalog, recall("medley_mode"), &Mode::id);
    if (mode != catalog.end()) run.mode = &*mode;
    return saved_run(run);
}

std::optional<Run> Profile::saved_run(Run run) {
    const std::vector<Database::Row> rows = store_.read(
        "SELECT version, seed, level, rung, wins, skips, held, carry FROM runs WHERE mode = ? AND "
        "variant = ?",
        {run.name(), row_variant(run)});
    if (rows.empty()) return std::nullopt;
    // Anyone can edit the file, so nothing in it is trusted to be in range.
    const auto field = [&](int column, int least, int most) {
        return static_cast<int>(std::clamp<std::int64_t>(rows[0][column].number, least, most));
    };
    run.version = field(0, 1, run.mode->variants[run.variant_index].latest_version());
    run.seed = static_cast<std::uint32_t>(rows[0][1].number);
    run.level = field(2, 1, std::numeric_limits<int>::max() / 2);
    run.rung = field(3, min_difficulty, top_rung);
    run.wins = field(4, 0, run.wins_needed() - 1);
    run.skips = field(5, 0, skips_to_fall - 1);
    run.held = field(6, 0, 1) == 1;
    run.carry = field(7, 0, max_carry);
    return run;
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

void Profile::note_playing(const Code& code, const std::optional<Run>& run) {
    keep("last_run", run ? run->name() : "");
    if (!run) keep("last_code", to_text(code));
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
    store_.write([&](Database& database) {
        History::add(database, play, now());
        database.run("DELETE FROM attempts WHERE code = ?", {to_text(play.any_level().code())});
        if (next) put_run(database, *next);
    });
}

std::vector<std::string> Profile::entries(const Code& code) {
    std::vector<std::string> replays;
    for (Database::Row& row :
         store_.read("SELECT replay FROM entries WHERE code = ? ORDER BY rowid", {to_text(code)})) {
        replays.push_back(std::move(row[0].text));
    }
    return replays;
}

void Profile::add_entries(std::span<const Replay> replays) {
    store_.write([&](Database& database) {
        for (const Replay& replay : replays)
            database.run("INSERT INTO entries VALUES (?, ?)", {replay.code, to_json_text(replay)});
    });
}

bool Profile::has_studied(const AnyLevel& level) {
    return !store_.read("SELECT 1 FROM studied WHERE fingerprint = ?", {level.fingerprint().text()})
                .empty();
}

void Profile::note_studied(const AnyLevel& level) {
    store_.write([&](Database& database) {
        database.run("REPLACE INTO studied VALUES (?)", {level.fingerprint().text()});
    });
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

}  // namespace perennial
