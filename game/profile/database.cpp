#include "game/profile/database.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <sqlite3.h>

namespace perennial {
namespace {

constexpr int read_and_write = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;

}  // namespace

Database::Database(const std::string& name, int flags) : connection_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
    connection_.reset(opened);
    check(result);
}

Database::Database(const std::filesystem::path& file) : Database(file.string(), read_and_write) {}

Database Database::in_memory() {
    return {":memory:", read_and_write};
}

Database Database::from_bytes(std::string_view bytes) {
    Database database = in_memory();
    auto* const copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size() + 1));
    if (copy == nullptr) database.check(SQLITE_NOMEM);
    std::ranges::copy(bytes, copy);
    // These two bytes say that the file has a write-ahead log, which one in memory cannot have.
    if (bytes.size() > 19) copy[18] = copy[19] = 1;
    database.check(sqlite3_deserialize(
        database.connection_.get(), "main", copy, std::ssize(bytes), std::ssize(bytes),
        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    return database;
}

std::string Database::bytes() {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> copy(
        sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
    if (!copy) check(SQLITE_NOMEM);
    return {copy.get(), copy.get() + size};
}

Database Database::without_locks(const std::filesystem::path& file) {
    std::string address = "file:";
    for (const char byte : file.generic_string())
        address += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    return {address + "?immutable=1", SQLITE_OPEN_READONLY | SQLITE_OPEN_URI};
}

bool Database::is_read_only() const {
    return sqlite3_db_readonly(connection_.get(), "main") == 1;
}

void Database::set_lock_wait(std::chrono::milliseconds wait) {
    sqlite3_busy_timeout(connection_.get(), static_cast<int>(wait.count()));
}

void Database::on_long_log(std::function<void()> call) {
    on_long_log_ = std::make_unique<std::function<void()>>(std::move(call));
    const auto after_commit = [](void* given, sqlite3* /*connection*/, const char* /*name*/,
                                 int pages) {
        constexpr int pages_in_long_log = 1000;  // As for SQLite's own checkpoints.
        if (pages >= pages_in_long_log) (*static_cast<std::function<void()>*>(given))();
        return SQLITE_OK;
    };
    sqlite3_wal_hook(connection_.get(), after_commit, on_long_log_.get());
}

std::vector<Database::Row> Database::run(const char* sql, std::initializer_list<Value> values) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql, -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(prepared, sqlite3_finalize);
    int place = 0;
    for (const Value& value : values) {
        const auto* const text = std::get_if<std::string_view>(&value);
        check(text != nullptr
                  ? sqlite3_bind_text64(prepared, ++place, text->empty() ? "" : text->data(),
                                        text->size(), nullptr, SQLITE_UTF8)
                  : sqlite3_bind_int64(prepared, ++place, std::get<std::int64_t>(value)));
    }
    std::vector<Row> rows;
    int result = sqlite3_step(prepared);
    for (; result == SQLITE_ROW; result = sqlite3_step(prepared)) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < sqlite3_column_count(prepared); ++column) {
            const bool is_null = sqlite3_column_type(prepared, column) == SQLITE_NULL;
            const std::int64_t number = sqlite3_column_int64(prepared, column);
            const unsigned char* const text = sqlite3_column_text(prepared, column);
            row.push_back({number, {text, text + sqlite3_column_bytes(prepared, column)}, is_null});
        }
    }
    check(result);
    return rows;
}

void Database::run_script(const char* sql) {
    check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::transact(const std::function<void()>& work) {
    run_script("BEGIN IMMEDIATE");
    try {
        work();
        run_script("COMMIT");
    } catch (...) {
        // It fails only where SQLite has rolled back by itself.
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

Database Database::copy_in_memory() {
    Database copy = in_memory();
    sqlite3_backup* const backup =
        sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
    const int result = backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
    sqlite3_backup_finish(backup);
    copy.check(result);
    return copy;
}

void Database::check(int result) const {
    using enum DatabaseError::Cause;
    switch (result) {
        case SQLITE_OK:
        case SQLITE_DONE: return;
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
        case SQLITE_PROTOCOL: throw DatabaseError("another program has locked the profile", locked);
        case SQLITE_READONLY:
        case SQLITE_PERM:
        case SQLITE_CANTOPEN: throw DatabaseError("the data folder cannot be written", read_only);
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB: throw DatabaseError("the profile is damaged", damaged);
        case SQLITE_ERROR:
        case SQLITE_CONSTRAINT: throw DatabaseError(sqlite3_errmsg(connection_.get()), statement);
        case SQLITE_FULL:
        case SQLITE_IOERR: throw DatabaseError("the disk is full or failing", disk);
        default: throw DatabaseError(sqlite3_errstr(result), disk);
    }
}

}  // namespace perennial
