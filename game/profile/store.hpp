// The profile's file. A change that the file refuses waits in a queue and is tried again, and
// meanwhile reads see it in a copy in memory. docs/architecture.md, "Saving", gives the design.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/profile/database.hpp"

namespace perennial {

inline constexpr const char* profile_file_name = "profile.sqlite";

inline constexpr const char* saved_again_notice = "Progress is saved again";

class Store {
public:
    // Reads what it depends on and writes, in one transaction. It may run much later and more than
    // once, so it owns its data and has no effect but on the database that it is given.
    using Change = std::function<void(Database&)>;

    // Kept in memory only.
    Store();
    explicit Store(std::filesystem::path folder);

    void write(Change change);
    std::vector<Database::Row> read(const char* sql,
                                    std::initializer_list<Database::Value> values = {});
    // For reading that takes more than one statement. `query` may run twice.
    void read(const std::function<void(Database&)>& query);
    // Opens the file if it is not open, and stores the changes that wait.
    void retry();

    // A checkpoint moves the write-ahead log into the file, and waits for the disk. From now on no
    // write makes one: it calls `ask` instead, which must not throw.
    void delegate_checkpoints(std::function<void()> ask);
    // May be called on any thread, and holds up no store. One that fails is asked for again.
    static void checkpoint(const std::filesystem::path& folder);

    // Why changes do not reach the file. While this is empty, every change so far is in it.
    [[nodiscard]] const std::string& fault() const { return fault_; }
    // Whether changes wait on something that may soon pass, such as a lock or a full disk.
    [[nodiscard]] bool may_save_soon() const { return !waiting_.empty() && is_fault_passing_; }
    // Grows whenever reads may differ for a reason other than this store's own writes.
    std::int64_t outside_changes();

    // Grows with each call of `write`.
    [[nodiscard]] std::int64_t writes() const { return writes_; }

    // What the player should be told, each thing once.
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }
    // Empty for one in memory.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

private:
    void open();
    void set_aside_damaged_file();
    void store_waiting_changes();
    void note_failure(const DatabaseError& error);
    void give_up_on_file(std::string cause);
    void report_fault();
    Database& memory_copy();
    Database last_stored_state();

    std::filesystem::path folder_;
    bool uses_file_ = false;
    std::optional<Database> file_;
    std::function<void()> ask_for_checkpoint_;
    std::vector<Change> waiting_;
    std::optional<Database> memory_;  // The file with the waiting changes. Made when first read.

    std::string fault_;
    bool is_fault_passing_ = false;
    bool is_fault_reported_ = false;
    std::vector<std::string> notices_;
    std::int64_t writes_ = 0;
    std::int64_t data_version_ = 0;
    std::int64_t outside_changes_ = 0;
};

}  // namespace perennial
