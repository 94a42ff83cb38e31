// Reads what a command prints as one JSON value a line.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "tests/support/commands.hpp"

namespace perennial {

inline std::vector<Json> json_lines(const Ran& ran) {
    std::vector<Json> values;
    std::istringstream lines(ran.out);
    for (std::string line; std::getline(lines, line);) values.push_back(Json::parse(line));
    return values;
}

}  // namespace perennial
