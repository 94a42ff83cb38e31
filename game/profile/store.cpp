#include "game/profile/store.hpp"

#include <fmt/format.h>

#include "game/disk/files.hpp"
#include "game/profile/schema.hpp"

namespace perennial {
namespace {

using std::chrono::milliseconds;

// At launch a short wait is not seen. In play it must fit in a frame or two.
constexpr milliseconds lock_wait_at_launch{1000};
constexpr milliseconds lock_wait_in_play{25};

std::int64_t data_version_of(Database& database) {
    return database.run("PRAGMA data_version")[0][0].number;
}

bool is_damage(const DatabaseError& error) {
    return error.cause() == DatabaseError::Cause::damaged;
}

}  // namespace

Store::Store() = default;

Store::Store(std::filesystem::path folder) : folder_(std::move(folder)), uses_file_(true) {
    if (folder_.empty()) {
        give_up_on_file("there is no data folder; set PERENNIAL_DATA_DIR");
        return;
    }
    retry();
}

void Store::write(Change change) {
    ++writes_;
    if (!uses_file_ || memory_) {
        Database& memory = memory_copy();
        memory.transact([&] { change(memory); });
    }
    if (!uses_file_) return;
    waiting_.push_back(std::move(change));
    if (!fault_.empty()) return;
    try {
        store_waiting_changes();
    } catch (const DatabaseError& error) {
        note_failure(error);
        // Another copy's lock is usually gone by the first retry, and then needs no message.
        if (error.cause() != DatabaseError::Cause::locked) report_fault();
    }
}

void Store::read(const std::function<void(Database&)>& query) {
    if (file_ && fault_.empty()) {
        try {
            return query(*file_);
        } catch (const DatabaseError& error) {
            note_failure(error);
        }
    }
    query(memory_copy());
}

std::vector<Database::Row> Store::read(const char* sql,
                                       std::initializer_list<Database::Value> values) {
    std::vector<Database::Row> rows;
    read([&](Database& database) { rows = database.run(sql, values); });
    return rows;
}

void Store::retry() {
    if (!uses_file_ || (file_ && fault_.empty())) return;
    try {
        if (!file_) open();
        if (!uses_file_) return;
        store_waiting_changes();
    } catch (const DatabaseError& error) {
        note_failure(error);
        return report_fault();
    }
    if (std::exchange(is_fault_reported_, false)) notices_.emplace_back(saved_again_notice);
    fault_.clear();
    memory_.reset();
    ++outside_changes_;
}

void Store::delegate_checkpoints(std::function<void()> ask) {
    ask_for_checkpoint_ = std::move(ask);
    if (file_) file_->on_long_log(ask_for_checkpoint_);
}

void Store::checkpoint(const std::filesystem::path& folder) {
    try {
        Database(folder / profile_file_name).run("PRAGMA wal_checkpoint(PASSIVE)");
    } catch (const DatabaseError&) {
        return;  // The log still holds everything.
    }
}

std::int64_t Store::outside_changes() {
    if (!file_ || !fault_.empty()) return outside_changes_;
    try {
        const std::int64_t version = data_version_of(*file_);
        if (std::exchange(data_version_, version) != version) ++outside_changes_;
    } catch (const DatabaseError& error) {
        note_failure(error);
    }
    return outside_changes_;
}

void Store::open() {
    const auto try_to_open = [this] {
        Database database(folder_ / profile_file_name);
        database.set_lock_wait(fault_.empty() ? lock_wait_at_launch : lock_wait_in_play);
        if (schema_version_of(database) > profile_version)
            return give_up_on_file("the profile is from a newer release, and is left as it is");
        if (database.is_read_only())
            throw DatabaseError("the profile is read-only", DatabaseError::Cause::read_only);
        migrate(database);
        check_tables(database);
        // With a log, a save needs no wait for the disk, and a kill leaves the last good state.
        database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
        database.set_lock_wait(lock_wait_in_play);
        if (ask_for_checkpoint_) database.on_long_log(ask_for_checkpoint_);
        data_version_ = data_version_of(database);
        file_ = std::move(database);
    };
    std::error_code ignored;  // Opening the file then fails.
    create_directories(folder_, ignored);
    try {
        try_to_open();
    } catch (const DatabaseError& error) {
        if (!is_damage(error)) throw;
        set_aside_damaged_file();
        try_to_open();
    }
}

void Store::set_aside_damaged_file() {
    std::error_code error;
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || exists(aside, error); ++number)
        aside = folder_ / fmt::format("profile-damaged-{}.sqlite", number);
    for (const char* const suffix : {"", "-wal", "-shm", "-journal"}) {
        const std::filesystem::path part = folder_ / (std::string(profile_file_name) + suffix);
        if (exists(part, error)) rename(part, path_from(aside.string() + suffix), error);
        if (error) {
            throw DatabaseError("the profile is damaged, and cannot be moved: " + error.message(),
                                DatabaseError::Cause::read_only);
        }
    }
    notices_.push_back(
        fmt::format("The profile was damaged. It is kept as {}, and a new one begins",
                    aside.filename().string()));
}

void Store::store_waiting_changes() {
    if (!file_) return;
    file_->transact([this] {
        for (const Change& change : waiting_) change(*file_);
    });
    waiting_.clear();
}

void Store::note_failure(const DatabaseError& error) {
    using enum DatabaseError::Cause;
    fault_ = error.what();
    is_fault_passing_ = error.cause() != read_only && error.cause() != statement;
    // Opening the file anew sets a damaged one aside, and notices new permissions.
    if (error.cause() != locked && error.cause() != disk) file_.reset();
}

void Store::give_up_on_file(std::string cause) {
    memory_copy();
    uses_file_ = false;
    waiting_.clear();
    fault_ = std::move(cause);
    is_fault_reported_ = false;
    report_fault();
}

void Store::report_fault() {
    if (!std::exchange(is_fault_reported_, true))
        notices_.push_back("Progress is not being saved: " + fault_);
}

Database& Store::memory_copy() {
    if (memory_) return *memory_;
    Database copy = last_stored_state();
    copy.transact([&] {
        for (const Change& change : waiting_) change(copy);
    });
    return memory_.emplace(std::move(copy));
}

// An empty profile if the file cannot be read at all.
Database Store::last_stored_state() {
    if (folder_.empty()) return empty_profile();
    const std::filesystem::path file = folder_ / profile_file_name;
    // Reading with locks needs a file beside the profile, which a read-only folder may not have.
    for (const bool with_locks : {true, false}) {
        try {
            Database copy =
                (with_locks ? Database(file) : Database::without_locks(file)).copy_in_memory();
            if (schema_version_of(copy) > profile_version) break;
            migrate(copy);
            check_tables(copy);
            // A trigger of the player's own may be what refuses our changes.
            for (const Database::Row& trigger :
                 copy.run(R"(SELECT printf('DROP TRIGGER "%w"', name) FROM sqlite_master
                             WHERE type = 'trigger')"))
                copy.run_script(trigger[0].text.c_str());
            return copy;
        } catch (const DatabaseError&) {
            continue;
        }
    }
    return empty_profile();
}

}  // namespace perennial
