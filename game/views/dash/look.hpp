// Dash in the game.
#pragma once

#include "game/views/look.hpp"

namespace perennial::dash {

Look look();

}  // namespace perennial::dash
