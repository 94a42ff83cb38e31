// The editions of Crates. Append only: a row's place in its table is its version.
#pragma once

#include <array>

#include "content/crates/rules.hpp"
#include "content/crates/v1/generators.hpp"
#include "content/crates/v2/grown.hpp"
#include "content/first_day.hpp"
#include "engine/rules/edition.hpp"

namespace perennial::crates {

inline constexpr std::array<Edition<Rules>, 1> farthest_editions{{
    {.parameters = v1::farthest_parameters, .generate = v1::generate_farthest},
}};

inline constexpr std::array<Edition<Rules>, 2> grown_editions{{
    {.parameters = v1::grown_parameters, .generate = v1::generate_grown},
    {.parameters = v1::grown_parameters,
     .generate = v2::generate_grown,
     .first_day = second_editions_day},
}};

}  // namespace perennial::crates
