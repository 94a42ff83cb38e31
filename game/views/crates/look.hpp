// Crates in the game.
#pragma once

#include "game/views/look.hpp"

namespace perennial::crates {

Look look();

}  // namespace perennial::crates
