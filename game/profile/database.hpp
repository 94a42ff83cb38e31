// The little of SQLite that the profile needs, with ownership and exceptions.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;  // NOLINT(readability-identifier-naming): the name is SQLite's.

namespace perennial {

class DatabaseError : public std::runtime_error {
public:
    DatabaseError(const std::string& message, bool damaged)
        : std::runtime_error(message), damaged_(damaged) {}

    // The file's contents are at fault, as opposed to its disk, its permissions or a lock.
    [[nodiscard]] bool is_damage() const { return damaged_; }

private:
    bool damaged_;
};

class Database {
public:
    using Value = std::variant<std::int64_t, std::string_view>;

    struct Field {
        std::int64_t number = 0;
        std::string text;
    };

    using Row = std::vector<Field>;

    // A path in UTF-8, or ":memory:".
    explicit Database(const std::string& path);

    // One statement, with a value for each '?'.
    std::vector<Row> run(const char* sql, std::initializer_list<Value> values = {});
    void run_script(const char* sql);

    // As it was at the last commit.
    [[nodiscard]] Database copy_in_memory();

private:
    void check(int result) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace perennial
