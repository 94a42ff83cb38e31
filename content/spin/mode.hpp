// Spin: circle a core, dodge what it fires, and collect squares.
#pragma once

#include "engine/play/mode.hpp"

namespace perennial::spin {

Mode mode();

}  // namespace perennial::spin
