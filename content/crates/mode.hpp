// Crates: push every crate on to a goal.
#pragma once

#include "engine/play/mode.hpp"

namespace perennial::crates {

Mode mode();

}  // namespace perennial::crates
