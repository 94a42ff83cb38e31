// All that the game remembers of its player: settings, runs, unfinished levels and history.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/play/any_playthrough.hpp"
#include "game/profile/run.hpp"
#include "game/profile/store.hpp"

namespace perennial {

class Profile {
public:
    explicit Profile(Store store) : store_(std::move(store)) {}

    std::vector<std::string> take_notices() { return store_.take_notices(); }

    bool is_muted() { return setting("muted") == "1"; }
    void set_muted(bool muted) { set("muted", muted ? "1" : "0"); }

    // The variant that the mode's card plays.
    int chosen_variant(const Mode& mode);
    std::optional<Run> run(const Mode& mode, int variant_index);
    // Also makes its variant the chosen one.
    void save(const Run& run);

    // The most levels won in one of the variant's runs that have ended.
    std::int64_t best_run(const Mode& mode, int variant_index);
    void note_end_of(const Run& run);

    // Where the player was last: the id of a run's mode, or empty after a level from a code.
    std::string last_mode() { return setting("last_mode"); }
    // The last level played outside a run.
    std::string last_code() { return setting("last_code"); }
    void note_playing(const Code& code, bool in_run);

    // Unfinished levels are kept by code, so each resumes wherever it is opened from.
    // Throws BadInput if what was saved cannot be read.
    std::optional<Replay> attempt(const Code& code);
    void save_attempt(const Replay& replay);
    // Moves the attempt into the history, and its run, if any, on to the next level.
    void finish(const AnyPlaythrough& play, const std::optional<Run>& next);

    // Each level counts once, with its best.
    std::int64_t stars(const Mode& mode);

    bool has_learnt(const Mode& mode, std::string_view lesson);
    void learn(const Mode& mode, std::string_view lesson);

private:
    std::string setting(std::string_view key);
    void set(std::string_view key, std::string_view value);

    Store store_;
};

}  // namespace perennial
