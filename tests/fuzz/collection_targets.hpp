// The fuzz targets of the two readers of Sokoban collections.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace perennial::fuzz {

std::vector<std::string> xsb_samples();
std::vector<std::string> slc_samples();

// True if it gives a level.
bool read_any_xsb(std::string_view input);
bool read_any_slc(std::string_view input);

}  // namespace perennial::fuzz
