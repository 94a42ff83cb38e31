#include "game/profile/vigil.hpp"

#include <random>

namespace perennial {
namespace {

// SQLite is the one lock that works alike on every system.
constexpr const char* take_the_lock = R"(
    PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;
    BEGIN EXCLUSIVE; CREATE TABLE IF NOT EXISTS playing (code TEXT); COMMIT;
)";

}  // namespace

Vigil::Vigil(const std::filesystem::path& data_folder) {
    if (data_folder.empty()) return;
    const std::filesystem::path folder = data_folder / "running";
    std::error_code ignored;
    create_directory(folder, ignored);
    for (const auto& item : std::filesystem::directory_iterator(folder, ignored))
        look_into(item.path());
    file_ = folder / std::to_string(std::random_device()());
    try {
        held_.emplace(file_.string()).run_script(take_the_lock);
    } catch (const DatabaseError&) {
        end();
    }
}

void Vigil::look_into(const std::filesystem::path& file) {
    try {
        Database left(file.string());
        left.run_script(take_the_lock);
        crashed_in_ = std::max(crashed_in_, left.run("SELECT max(code) FROM playing")[0][0].text);
    } catch (const DatabaseError& error) {
        if (!error.is_damage()) return;  // Its game is running.
    }
    std::error_code ignored;
    remove(file, ignored);
}

void Vigil::note(const std::string& code) {
    try {
        if (held_) held_->run("REPLACE INTO playing (rowid, code) VALUES (1, ?)", {code});
    } catch (const DatabaseError&) {
        end();
    }
}

void Vigil::end() {
    held_.reset();
    std::error_code ignored;
    remove(file_, ignored);
}

}  // namespace perennial
