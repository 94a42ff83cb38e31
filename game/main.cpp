#include <iostream>
#include <sstream>

#include <unistd.h>

#include "content/catalog.hpp"
#include "game/cli/command_line.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <windows.h>

// Its terminals leave the * in `verify *.json` to the program.
int _dowildcard = 1;
#endif

int main(int argc, char** argv) {
    // NOLINTNEXTLINE(misc-const-correctness): it changes on Windows.
    perennial::Console console{&std::cout, &std::cerr, isatty(STDERR_FILENO) != 0};
#ifdef _WIN32
    // The same bytes as on any other system.
    SetConsoleOutputCP(CP_UTF8);
    _setmode(STDOUT_FILENO, _O_BINARY);
    // Opened from Explorer there is no console, so a failure is told in a box.
    std::ostringstream unseen;
    if (GetStdHandle(STD_ERROR_HANDLE) == nullptr) console = {&unseen, &unseen};
#endif
    const perennial::Exit status =
        perennial::run_command_line({argv + 1, argv + argc}, perennial::catalog(), console);
#ifdef _WIN32
    if (status != perennial::Exit::success && !unseen.view().empty())
        MessageBoxA(nullptr, unseen.str().c_str(), "Perennial", MB_ICONWARNING);
#endif
    return static_cast<int>(status);
}
