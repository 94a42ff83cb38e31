// The little of SQLite that the profile needs, with ownership and exceptions.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;  // NOLINT(readability-identifier-naming): the name is SQLite's.

namespace perennial {

class DatabaseError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t {
        locked,     // By another program, which may let go.
        read_only,  // The file or its folder.
        damaged,    // The file's contents.
        statement,  // A table or column that the SQL names is missing, or refuses the change.
        disk,       // Full or failing.
    };

    DatabaseError(const std::string& message, Cause cause)
        : std::runtime_error(message), cause_(cause) {}

    [[nodiscard]] Cause cause() const { return cause_; }

private:
    Cause cause_;
};

// Every function throws DatabaseError.
class Database {
public:
    using Value = std::variant<std::int64_t, std::string_view>;
    struct Field {
        std::int64_t number = 0;
        std::string text;
        bool is_null = false;
    };
    using Row = std::vector<Field>;

    // Creates the file if there is none.
    explicit Database(const std::filesystem::path& file);
    static Database in_memory();
    // In memory, from the contents of a file.
    static Database from_bytes(std::string_view bytes);
    // Reads a file without locking it or creating anything beside it.
    static Database without_locks(const std::filesystem::path& file);

    [[nodiscard]] bool is_read_only() const;
    // How long a statement waits for another program's lock. At first it does not wait.
    void set_lock_wait(std::chrono::milliseconds wait);

    // A commit that finds the write-ahead log long then calls this instead of making a checkpoint.
    void on_long_log(std::function<void()> call);

    // One statement, with a value for each '?'.
    std::vector<Row> run(const char* sql, std::initializer_list<Value> values = {});
    void run_script(const char* sql);
    // Holds the write lock from the start, so what `work` reads stays true until it has written.
    // Whatever is thrown, nothing is changed.
    void transact(const std::function<void()>& work);

    [[nodiscard]] Database copy_in_memory();
    // The contents of a file that holds it.
    [[nodiscard]] std::string bytes();

private:
    Database(const std::string& name, int flags);
    void check(int result) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::unique_ptr<std::function<void()>> on_long_log_;  // SQLite has its address.
};

}  // namespace perennial
