// The program's entry: parses the arguments, runs a command, and turns failures into exit codes.
#pragma once

#include <string>
#include <vector>

#include "game/cli/command.hpp"

namespace perennial {

// The arguments come without the program's name.
Exit run_command_line(std::vector<std::string> arguments, Catalog catalog, const Console& console);

}  // namespace perennial
