// Changing a yard by hand.
#pragma once

#include "content/crates/yard.hpp"

namespace perennial::crates {

// With open ground round a small yard, to build on. Edits name cells of this, and keep its size.
Yard with_open_ground(const Yard& yard);

}  // namespace perennial::crates
