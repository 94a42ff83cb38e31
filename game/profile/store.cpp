#include "game/profile/store.hpp"

#include <fmt/core.h>

#include "engine/core/files.hpp"

namespace perennial {
namespace {

constexpr const char* schema = R"(
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS lessons (mode TEXT, lesson TEXT, PRIMARY KEY (mode, lesson));
    CREATE TABLE IF NOT EXISTS runs (
        mode TEXT, variant TEXT, version INTEGER, seed INTEGER, level INTEGER, rung INTEGER,
        wins INTEGER, skips INTEGER, held INTEGER, carry INTEGER, PRIMARY KEY (mode, variant));
    CREATE TABLE IF NOT EXISTS best_runs (
        mode TEXT, variant TEXT, levels INTEGER, PRIMARY KEY (mode, variant));
    CREATE TABLE IF NOT EXISTS attempts (code TEXT PRIMARY KEY, replay TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS history (
        id INTEGER PRIMARY KEY, ended_at INTEGER, mode TEXT, variant TEXT, difficulty INTEGER,
        code TEXT, outcome TEXT, had_help INTEGER, stars INTEGER, tries INTEGER, ticks INTEGER,
        score INTEGER, replay TEXT);
    CREATE INDEX IF NOT EXISTS history_stars ON history (mode, code, stars);
    CREATE INDEX IF NOT EXISTS history_codes ON history (code);
    CREATE INDEX IF NOT EXISTS history_kinds ON history (mode, variant, difficulty);
    CREATE TABLE IF NOT EXISTS favourites (code TEXT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS studied (fingerprint TEXT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS entries (code TEXT, replay TEXT);
    CREATE INDEX IF NOT EXISTS entries_codes ON entries (code);
    PRAGMA user_version = 1;
    COMMIT;
)";

static_assert(profile_version == 1, "the schema states the version too");

Database blank_in_memory() {
    Database database(":memory:");
    database.run_script(schema);
    return database;
}

std::string unsaved_because(std::string_view cause) {
    return fmt::format("Progress is not being saved: {}", cause);
}

bool has_our_tables(Database& database) {
    const char* const columns = R"(SELECT group_concat(t.name || '.' || c.name) FROM
        (SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name) t,
        pragma_table_info(t.name) c)";
    return database.run(columns)[0][0].text == blank_in_memory().run(columns)[0][0].text;
}

}  // namespace

Store::Store() : database_(blank_in_memory()) {}

Store::Store(const std::filesystem::path& folder) : Store() {
    folder_ = folder;  // NOLINT(cppcoreguidelines-prefer-member-initializer): this delegates.
    if (folder.empty()) {
        notices_.push_back(unsaved_because("there is no data folder; set PERENNIAL_DATA_DIR"));
        return;
    }
    const std::filesystem::path file = folder / profile_file_name;
    try {
        create_directories(folder);
        try {
            open(file);
        } catch (const DatabaseError& error) {
            if (!error.is_damage()) throw;
            set_aside(file);
            open(file);
        }
    } catch (const std::filesystem::filesystem_error& error) {
        notices_.push_back(
            unsaved_because("the data folder cannot be used: " + error.code().message()));
    } catch (const DatabaseError& error) {
        notices_.push_back(unsaved_because(error.what()));
    }
}

void Store::open(const std::filesystem::path& file) {
    Database database(file.string());
    const std::int64_t version = database.run("PRAGMA user_version")[0][0].number;
    if (version > profile_version) {
        notices_.push_back(
            unsaved_because("the profile is from a newer release, and is left as it is"));
        return;
    }
    const bool is_new = database.run("SELECT 1 FROM sqlite_master").empty();
    if (is_new) database.run_script(schema);
    if (database.run("PRAGMA quick_check")[0][0].text != "ok" || !has_our_tables(database)) {
        throw DatabaseError("the profile is damaged", true);
    }
    // With a log, a save needs no wait for the disk, and a kill still leaves the last good state.
    database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    database_ = std::move(database);
}

void Store::set_aside(const std::filesystem::path& file) {
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || exists(aside); ++number) {
        aside = file.parent_path() / fmt::format("profile-damaged-{}.sqlite", number);
    }
    for (const char* const suffix : {"", "-wal", "-shm", "-journal"}) {
        const std::filesystem::path part = path_from(file.string() + suffix);
        if (exists(part)) std::filesystem::rename(part, path_from(aside.string() + suffix));
    }
    notices_.push_back(
        fmt::format("The profile was damaged. It is kept as {}, and a new one begins",
                    aside.filename().string()));
}

void Store::write(const std::function<void(Database&)>& change) {
    const auto commit = [&] {
        database_.run_script("BEGIN IMMEDIATE");
        change(database_);
        database_.run_script("COMMIT");
    };
    try {
        commit();
    } catch (const DatabaseError& error) {
        retreat_to_memory(error);
        commit();
    }
}

std::vector<Database::Row> Store::read(const char* sql,
                                       std::initializer_list<Database::Value> values) {
    try {
        return database_.run(sql, values);
    } catch (const DatabaseError& error) {
        retreat_to_memory(error);
        return database_.run(sql, values);
    }
}

void Store::retreat_to_memory(const DatabaseError& error) {
    notices_.push_back(unsaved_because(error.what()));
    try {
        database_ = error.is_damage() ? blank_in_memory() : database_.copy_in_memory();
    } catch (const DatabaseError&) {
        database_ = blank_in_memory();
    }
}

}  // namespace perennial
