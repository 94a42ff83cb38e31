// Atom in the game.
#pragma once

#include "game/views/look.hpp"

namespace perennial::atom {

Look look();

}  // namespace perennial::atom
