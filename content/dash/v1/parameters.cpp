#include "content/dash/v1/parameters.hpp"

namespace perennial::dash::v1 {

// clang-format off
namespace {

constexpr Parameter par_parameter{"par",   "The fewest slides: this, or one more",   2, 30, { 3,  5,  7,  9, 11, 13, 15, 17, 19, 21}};
constexpr Parameter pace_parameter{"pace", "Tenths of a second allowed for a slide", 2, 50, {10,  9,  9,  8,  8,  7,  7,  6,  6,  6}};

}  // namespace

std::vector<Parameter> race_parameters() {
    return {
        par_parameter,
        {"width",     "Cells across, inside the wall",                     5, 31, { 9, 11, 13, 15, 17, 19, 21, 23, 24, 25}},
        {"height",    "Cells down, inside the wall",                       5, 15, { 6,  7,  8,  8,  9, 10, 10, 11, 11, 12}},
        {"decoys",    "Places to stop off the route, for each slide on it", 0,  5, { 2,  2,  2,  2,  3,  3,  3,  3,  3,  3}},
        pace_parameter,
    };
}

std::vector<Parameter> round_trip_parameters() {
    return {
        par_parameter,
        {"columns",   "Columns of pillars",                                2, 15, { 4,  4,  5,  6,  7,  8,  9, 10, 11, 12}},
        {"rows",      "Rows of pillars",                                   2,  7, { 2,  3,  3,  4,  4,  4,  5,  5,  5,  5}},
        {"share",     "Pillars that stand, in a hundred",                 20, 100, {60, 60, 65, 65, 70, 70, 70, 75, 75, 75}},
        pace_parameter,
    };
}

std::vector<Parameter> trail_parameters() {
    return {
        par_parameter,
        {"blocks",    "Blocks on the board",                               4, 40, {12, 14, 15, 16, 17, 18, 19, 20, 21, 22}},
        {"dead_ends", "Ways to go wrong, at least",                        0, 200, { 6, 12, 18, 25, 32, 40, 50, 60, 70, 80}},
        {"own_trail", "Whether the trail must stop the cube",              0,  1, { 0,  0,  1,  1,  1,  1,  1,  1,  1,  1}},
    };
}
// clang-format on

int draw_par(const GeneratorInput& input, Rng& rng) {
    return input["par"] + rng.below(2);
}

}  // namespace perennial::dash::v1
