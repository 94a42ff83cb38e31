#include "game/session/level_loader.hpp"

#include "engine/core/errors.hpp"

namespace perennial {

bool play_out(std::optional<Resimulation>& replay, const TimeSlice& slice, PlayedOut& result) {
    if (!replay) return true;
    if (!replay->advance(slice)) return false;
    result.fault = replay->fault().value_or("");
    result.play = replay->take_playthrough();
    replay.reset();
    return true;
}

LevelLoader::LevelLoader(PlayRequest request, LevelCache& levels, Profile& profile)
    : levels_(&levels), profile_(&profile), prepared_{std::move(request)} {
    if (std::optional<Run>& run = prepared_.request.run) {
        run = profile.runs().latest(*run);
        prepared_.request.code = run->code();
    }
}

std::optional<PreparedLevel> LevelLoader::advance(const TimeSlice& slice) {
    if (!prepared_.loaded) {
        if (!find_level()) return std::nullopt;
        start_replays();
    }
    if (!play_out(resuming_, slice, prepared_.resumed) ||
        !play_out(replaying_, slice, prepared_.given))
        return std::nullopt;
    return std::move(prepared_);
}

// Where this build makes another level from a report's code, or none, the report's own is used.
bool LevelLoader::find_level() {
    std::shared_ptr<const LoadedLevel> loaded;
    try {
        loaded = levels_->ready(request().code);
    } catch (const BadInput&) {
        if (!turn_to_recorded_level()) throw;
        return find_level();
    }
    const std::optional<Replay>& watch = request().watch;
    if (loaded && watch && loaded->level().fingerprint().text() != watch->fingerprint &&
        turn_to_recorded_level())
        return find_level();
    prepared_.loaded = loaded;
    return loaded != nullptr;
}

bool LevelLoader::turn_to_recorded_level() {
    PlayRequest& wanted = prepared_.request;
    if (!wanted.report || !wanted.report->as_recorded || wanted.code == *wanted.report->as_recorded)
        return false;
    wanted.code = *wanted.report->as_recorded;
    return true;
}

void LevelLoader::start_replays() {
    if (request().is_verified) return;
    const AnyLevel& level = prepared_.loaded->level();
    if (const auto& given = request().watch ? request().watch : request().take_over)
        replaying_.emplace(level, *given);
    if (request().watch) return;
    try {
        if (const std::optional<Replay> saved = profile_->attempts().find(level.code())) {
            prepared_.saved = *saved;
            resuming_.emplace(level, *saved);
        }
    } catch (const BadInput& error) {
        prepared_.resumed.fault = error.what();
    }
}

}  // namespace perennial
