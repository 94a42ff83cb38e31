// Other programs, for tests that use the real one from outside.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "tests/support/places.hpp"

namespace perennial {

// Runs through env(1), so the command may begin with settings. Its two outputs go to one file.
class Process {
public:
    explicit Process(std::vector<std::string> command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { stop(); }

    // Both return the exit status, or -1 after a signal.
    int wait();
    int stop();
    void signal(int number) const;

    [[nodiscard]] std::string output() const { return bytes_in(scratch_.path("output")); }

private:
    Scratch scratch_;
    pid_t id_ = 0;
    int status_ = -1;
};

// Asks again and again, and gives up only after far longer than any machine should need.
bool eventually(const std::function<bool()>& holds);

}  // namespace perennial
