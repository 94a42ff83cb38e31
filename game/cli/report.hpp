// Levels and solutions as the commands print them.
#pragma once

#include <string>

#include "engine/play/any_level.hpp"

namespace perennial {

// Empty for a figure that the level does not have.
std::string metric_text(const Metric& metric);

// Three lines: the code, the fingerprint and the metrics.
std::string heading_of(const AnyLevel& level);

// The level's record on one line.
std::string record_line(const AnyLevel& level);
// The same with `solution`, which is null when there is none, and `verdict`, which says why.
std::string record_line(const AnyLevel& level, const Solution<ActionNumber>& solution);

}  // namespace perennial
