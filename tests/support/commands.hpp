// Runs the command line in this process.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "content/catalog.hpp"
#include "game/cli/command_line.hpp"

namespace perennial {

struct Ran {
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] std::string first_line() const { return out.substr(0, out.find('\n')); }
};

inline Ran run_program(const std::vector<std::string>& arguments, Catalog modes = catalog()) {
    std::ostringstream out;
    std::ostringstream err;
    const Exit status = run_command_line(arguments, modes, {&out, &err});
    return {static_cast<int>(status), out.str(), err.str()};
}

}  // namespace perennial
