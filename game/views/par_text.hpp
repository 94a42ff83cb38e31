// How a result stands to par, in words.
#pragma once

#include <string>

#include <fmt/core.h>

namespace perennial {

// "12 pushes, par 10". A par of 0 is unknown.
inline std::string against_par(const std::string& figure, int par) {
    return figure + ", par " + (par > 0 ? std::to_string(par) : "unknown");
}

// "Par 10", for a footnote.
inline std::string par_note(int par) {
    return par > 0 ? fmt::format("Par {}", par) : "No par is known";
}

}  // namespace perennial
