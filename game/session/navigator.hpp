// Where screens ask to go. The screen changes once the present event has been handled.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/net/match_request.hpp"
#include "game/session/play_request.hpp"

namespace perennial {

// A level's leaderboard, with any entries that are to be added to it.
struct BoardRequest {
    Code code;
    std::string results{};
    std::vector<Replay> replays{};
};

struct LabRequest {
    Code code;
};

using Destination = std::variant<ScreenId, PlayRequest, BoardRequest, LabRequest, MatchRequest>;

class Navigator {
public:
    void go(ScreenId screen);
    void play(PlayRequest request);
    void open_board(BoardRequest request);
    void open_lab(const Code& code);
    void open_match(MatchRequest request);
    // Going back from the settings then returns to the level.
    void pause_for_settings(PlayRequest level);
    // To the level that was paused for the settings, or else home.
    void go_back();
    [[nodiscard]] bool has_paused_level() const { return paused_level_.has_value(); }

    std::optional<Destination> take_destination() { return std::exchange(destination_, {}); }

private:
    void head_for(Destination destination);

    std::optional<Destination> destination_;
    std::optional<PlayRequest> paused_level_;
};

}  // namespace perennial
