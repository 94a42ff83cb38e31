#include "tests/support/process.hpp"

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace perennial {

Process::Process(std::vector<std::string> command) {
    command.insert(command.begin(), "env");
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, scratch_.path("output").c_str(),
                                     O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    const int error = posix_spawnp(&id_, "env", &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::runtime_error("cannot start " + command[1]);
}

int Process::wait() {
    if (int status = 0; id_ != 0 && waitpid(id_, &status, 0) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    id_ = 0;
    return status_;
}

void Process::signal(int number) const {
    if (id_ != 0) kill(id_, number);
}

int Process::stop() {
    signal(SIGTERM);
    signal(SIGCONT);  // In case it has been paused.
    return wait();
}

bool eventually(const std::function<bool()>& holds) {
    for (int attempt = 0; attempt < 600; ++attempt) {
        if (holds()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    return false;
}

}  // namespace perennial
