#include <iostream>

#include <unistd.h>

#include "content/catalog.hpp"
#include "game/cli/command_line.hpp"

int main(int argc, char** argv) {
    const perennial::Console console{&std::cout, &std::cerr, isatty(STDERR_FILENO) != 0};
    return static_cast<int>(
        perennial::run_command_line({argv + 1, argv + argc}, perennial::catalog(), console));
}
