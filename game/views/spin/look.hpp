// Spin in the game.
#pragma once

#include "game/views/look.hpp"

namespace perennial::spin {

Look look();

}  // namespace perennial::spin
