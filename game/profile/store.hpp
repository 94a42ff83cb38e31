// The profile's file, and what happens when it cannot be used: the player is told and plays on,
// and nothing that was saved is overwritten.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "game/profile/database.hpp"

namespace perennial {

inline constexpr int profile_version = 1;
inline constexpr const char* profile_file_name = "profile.sqlite";

class Store {
public:
    // Kept in memory only.
    Store();
    explicit Store(const std::filesystem::path& folder);

    // All of the change or none. If the file refuses it, play goes on with a copy in memory.
    void write(const std::function<void(Database&)>& change);
    std::vector<Database::Row> read(const char* sql,
                                    std::initializer_list<Database::Value> values = {});

    // What the player should be told, each thing once.
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

    // Empty for one in memory.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

private:
    void open(const std::filesystem::path& file);
    void set_aside(const std::filesystem::path& file);
    void retreat_to_memory(const DatabaseError& error);

    std::filesystem::path folder_;
    Database database_;
    std::vector<std::string> notices_;
};

}  // namespace perennial
