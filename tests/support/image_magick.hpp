// Pictures as ImageMagick reads them.
#pragma once

#include <string>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace perennial {

inline std::string image_magick(std::vector<std::string> command) {
    Process process(std::move(command));
    CHECK(process.wait() == 0);
    return process.output();
}

// From 0 for the same picture to 1, with both brought to one size.
inline double picture_difference(const std::string& one, const std::string& other,
                                 const std::string& size = "192x108") {
    return std::stod(image_magick({"convert", one, other, "-resize", size + "!", "-compose",
                                   "difference", "-composite", "-format", "%[fx:mean]", "info:"}));
}

}  // namespace perennial
