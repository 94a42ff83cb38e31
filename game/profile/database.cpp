#include "game/profile/database.hpp"

#include <sqlite3.h>

namespace perennial {
namespace {

constexpr int lock_patience_ms = 1000;

}  // namespace

Database::Database(const std::string& path) : connection_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int result = sqlite3_open(path.c_str(), &opened);
    connection_.reset(opened);
    check(result);
    sqlite3_busy_timeout(opened, lock_patience_ms);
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
            const std::int64_t number = sqlite3_column_int64(prepared, column);
            const unsigned char* const text = sqlite3_column_text(prepared, column);
            row.push_back({number, {text, text + sqlite3_column_bytes(prepared, column)}});
        }
    }
    check(result);
    return rows;
}

void Database::run_script(const char* sql) {
    check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

Database Database::copy_in_memory() {
    if (sqlite3_get_autocommit(connection_.get()) == 0) run_script("ROLLBACK");
    Database copy(":memory:");
    sqlite3_backup* const backup =
        sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
    const int result = backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
    sqlite3_backup_finish(backup);
    copy.check(result);
    return copy;
}

void Database::check(int result) const {
    if (result == SQLITE_OK || result == SQLITE_DONE) return;
    // A plain error from SQL of our own means that a table or a column is not there.
    const bool damaged =
        result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR;
    throw DatabaseError(sqlite3_errmsg(connection_.get()), damaged);
}

}  // namespace perennial
