// The panels of a networked match: its lobby and its results.
#pragma once

#include <array>
#include <functional>

#include "game/screens/common/panel.hpp"
#include "game/session/network_match.hpp"

namespace perennial {

using SeatLooks = std::array<SeatLook, most_seats>;

struct LobbyActions {
    using Action = std::function<void()>;

    Action go_on;  // Starts the match, changes the ready mark, or goes back to play.
    Action rename;
    Action new_level;
    Action help;
    Action reveal;  // Empty unless the invitation is hidden.
    std::function<void(const std::string&)> copy;
    Action leave;
};

// It is also the menu during a match. Its seats are drawn as they are at each moment, so the match
// must outlive it.
PanelPlan lobby_panel(const ModeUi& mode_ui, const SeatLooks& looks, const NetworkMatch& match,
                      const LobbyActions& actions);

// The first answer is the main one.
PanelPlan standings_panel(const ModeUi& mode_ui, const SeatLooks& looks, const MatchSeats& seats,
                          const AnyPlaythrough& play, const std::vector<Labelled>& answers);

}  // namespace perennial
