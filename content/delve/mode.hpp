// Delve: fight through a dungeon that is made as it is explored, or across a map.
#pragma once

#include "engine/play/mode.hpp"

namespace perennial::delve {

Mode mode();

}  // namespace perennial::delve
