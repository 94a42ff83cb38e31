// Hop in the game.
#pragma once

#include "game/views/look.hpp"

namespace perennial::hop {

Look look();

}  // namespace perennial::hop
