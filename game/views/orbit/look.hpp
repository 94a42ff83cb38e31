// Orbit in the game.
#pragma once

#include "game/views/look.hpp"

namespace perennial::orbit {

Look look();

}  // namespace perennial::orbit
