// A card for each role, which says who has it. Apart, the partner's shows the password to be
// spoken.
#pragma once

#include <array>
#include <string_view>

#include "content/relay/state.hpp"
#include "game/views/view.hpp"

namespace perennial::relay {

inline constexpr std::array<std::string_view, 2> role_arts{"relay/agent", "relay/hacker"};

class RoleCards {
public:
    // Returns what is left for the board.
    Rect lay_out(const ViewRoom& room);
    void draw(Canvas& canvas, const Level& level, const State& state, Role selected) const;
    [[nodiscard]] Rect box_of(Role role) const { return cards_[static_cast<int>(role)]; }

private:
    std::array<Rect, 2> cards_{};
};

}  // namespace perennial::relay
