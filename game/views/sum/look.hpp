// Sum in the game.
#pragma once

#include "game/views/look.hpp"

namespace perennial::sum {

Look look();

}  // namespace perennial::sum
