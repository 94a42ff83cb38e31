// All that the game remembers of its player: settings, runs, unfinished levels and history.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/play/pack.hpp"
#include "game/profile/history.hpp"
#include "game/profile/outbox.hpp"
#include "game/profile/run.hpp"
#include "game/profile/settings.hpp"

namespace perennial {

enum class PackRole : std::uint8_t {
    draft,   // Being made in the Lab.
    played,  // The last that was opened to play.
};

class Profile {
public:
    explicit Profile(Store store, std::function<Moment()> clock = utc_now);

    std::vector<std::string> take_notices() { return store_.take_notices(); }
    [[nodiscard]] Moment now() const { return clock_(); }
    History history() { return History(store_); }
    [[nodiscard]] Outbox outbox() const { return Outbox(store_.folder()); }

    [[nodiscard]] const Settings& settings() const { return settings_; }
    template <typename Value>
    void set(Value Settings::* setting, std::type_identity_t<Value> value) {
        const Settings before = settings_;
        settings_.*setting = std::move(value);
        write_settings(store_, before, settings_);
    }

    // What a screen wants to find again. Empty if nothing was kept.
    std::string recall(std::string_view key) { return read_value(store_, key); }
    void keep(std::string_view key, std::string_view value);

    // It has no levels if none was kept, or if this release cannot read it.
    Pack pack(PackRole role, Catalog catalog);
    void keep(PackRole role, const Pack& pack);

    // The variant that the mode's card plays.
    int chosen_variant(const Mode& mode);
    std::optional<Run> run(const Mode& mode, int variant_index);
    std::optional<Run> medley(Catalog catalog);
    // Also makes its variant the chosen one.
    void save(const Run& run);

    // The most levels won in one of the variant's runs that have ended.
    std::int64_t best_run(const Mode& mode, int variant_index);
    void note_end_of(const Run& run);

    // Where the player was last: the name of a run, or empty after a level from a code.
    std::string last_run() { return recall("last_run"); }
    // The last level played outside a run.
    std::string last_code() { return recall("last_code"); }
    void note_playing(const Code& code, const std::optional<Run>& run);

    // Unfinished levels are kept by code, so each resumes wherever it is opened from.
    // Throws BadInput if what was saved cannot be read.
    std::optional<Replay> attempt(const Code& code);
    void save_attempt(const Replay& replay);
    // Moves the attempt into the history, and its run, if any, on to the next level.
    void finish(const AnyPlaythrough& play, const std::optional<Run>& next);

    // Other people's results on a level, as JSON, in the order of their arrival.
    std::vector<std::string> entries(const Code& code);
    void add_entries(std::span<const Replay> replays);

    // Whether the player has watched the level being made, under any code.
    bool has_studied(const AnyLevel& level);
    void note_studied(const AnyLevel& level);

    bool has_learnt(const Mode& mode, std::string_view lesson);
    void learn(const Mode& mode, std::string_view lesson);

private:
    std::optional<Run> saved_run(Run run);

    Store store_;
    std::function<Moment()> clock_;
    Settings settings_;
};

}  // namespace perennial
