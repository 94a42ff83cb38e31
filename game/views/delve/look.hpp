// Delve in the game.
#pragma once

#include "game/views/look.hpp"

namespace perennial::delve {

Look look();

}  // namespace perennial::delve
