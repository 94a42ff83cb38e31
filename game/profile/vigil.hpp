// Tells a crash from another copy of the game. Each copy holds a lock on a small file that names
// the level in play, and removes it on quitting; so one that is there and not locked was left by a
// crash.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "game/profile/database.hpp"

namespace perennial {

// Where its files cannot be written it does nothing: the profile has told the player already.
class Vigil {
public:
    explicit Vigil(const std::filesystem::path& data_folder);

    // The code that was in play when the game last crashed, if one was. Only the first asker is
    // told.
    std::string take_crash() { return std::exchange(crashed_in_, {}); }

    // Empty between levels.
    void note(const std::string& code);
    void end();

private:
    void look_into(const std::filesystem::path& file);

    std::filesystem::path file_;
    std::optional<Database> held_;
    std::string crashed_in_;
};

}  // namespace perennial
