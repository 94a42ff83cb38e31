// Pairs in the game.
#pragma once

#include "game/views/look.hpp"

namespace perennial::pairs {

Look look();

}  // namespace perennial::pairs
