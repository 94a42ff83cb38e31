// What the commands need from the graphical half of the program. In a build without it, each of
// these throws BadInput that says so.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "engine/formats/level_file.hpp"
#include "engine/rules/any_level.hpp"
#include "game/net/match_request.hpp"
#include "game/sharing/deadline.hpp"
#include "game/sharing/qr_code.hpp"

namespace perennial {

namespace maps {
struct Map;
}

struct HostRequest {
    std::vector<std::string> followed{};  // The paths of a chat log and of a folder.
    std::optional<Deadline> deadline{};
};

// With nothing set, the home screen.
struct LaunchRequest {
    const Mode* mode = nullptr;  // Its endless run.
    std::optional<Code> code{};
    std::optional<Replay> replay{};  // Of that code, to watch.
    std::optional<ReportDetails> report{};
    std::vector<Replay> entries{};  // Of that code, to show as a board.
    std::optional<LevelFile> pack{};
    bool in_lab = false;               // Opens the mode, the code or the pack in the Lab.
    std::string title{};               // Of that code.
    std::vector<LevelFault> faults{};  // Of the file that it came from.
    // If one was clicked. It is opened where nothing above is set, and by a copy of the game that
    // is already running, if one is.
    std::string link{};
    std::optional<HostRequest> host{};  // Counts down to a contest on the code.
    std::optional<MatchRequest> match{};
};

// Returns when the player quits.
void open_game(Catalog catalog, const LaunchRequest& launch, std::ostream& notices);

// The folder in which the game is packaged with its version for browsers, if it is.
std::string installed_site();

// The bytes of a PNG of the level as it starts.
std::string picture_of(const Code& code);

// The same of a replay's last moment, and the bytes of a GIF of the ten seconds up to it. The rules
// must accept all its actions.
std::string picture_of(const std::shared_ptr<const AnyLevel>& level, const Replay& replay);
std::string clip_of(const std::shared_ptr<const AnyLevel>& level, const Replay& replay);

std::string picture_of(const QrCode& squares);

// The same of a whole map, with a whole number of pixels to each tile.
std::string picture_of(const maps::Map& map);

struct FrameTimes {
    std::string renderer;
    double launch_ms = 0;                 // Until the home screen is first shown.
    std::vector<double> next_level_ms{};  // Until a level that was made ahead is first shown.
    std::vector<double> frame_ms{};
    std::vector<double> bare_frame_ms{};  // Frames that are only cleared and presented.
};

// Plays some levels like this one, from seed 1 up, in a real window with a throwaway profile.
FrameTimes time_frames(Catalog catalog, const Code& recipe);

struct FreezeTimes {
    std::string name;
    std::vector<double> frame_ms{};
    std::vector<double> advance_ms{};  // Each frame's part before it is drawn.
};

// Times a real window's frames while a slow level, a hint, a huge pack or many results arrive.
std::vector<FreezeTimes> time_freezes(Catalog catalog);

}  // namespace perennial
