// Dash: creatures on a hex board jump over each other until one is left.
#pragma once

#include "engine/play/mode.hpp"

namespace perennial::dash {

Mode mode();

}  // namespace perennial::dash
